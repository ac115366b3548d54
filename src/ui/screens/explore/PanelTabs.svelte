<script lang="ts">
  import { PANEL_NAMES, type PanelName } from '../../../links/explore-link';
  import Choice from '../../parts/controls/Choice.svelte';
  import type { Exploration } from './exploration.svelte';

  const { exploration, compact = false }: { exploration: Exploration; compact?: boolean } = $props();

  const TITLES: Record<PanelName, string> = {
    code: 'Listing',
    trace: 'Trace table',
    list: 'Adjacency',
    matrix: 'Matrix',
    counters: 'Counters',
  };
</script>

<Choice
  {compact}
  label="The panel shows"
  options={PANEL_NAMES.map((name) => [name, TITLES[name]] as const)}
  value={exploration.panel}
  onchange={(panel) => (exploration.panel = panel)}
/>
