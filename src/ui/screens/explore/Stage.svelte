<script lang="ts">
  import { kindOf } from '../../../drawing/kinds';
  import TextView from '../../parts/panels/TextView.svelte';
  import { editorOf } from './Editors.svelte';
  import LiveBeads from './LiveBeads.svelte';
  import LiveMaze from './LiveMaze.svelte';
  import type { Exploration } from './exploration.svelte';

  const { exploration }: { exploration: Exploration } = $props();
  const { view, playback } = $derived(exploration);
  const { grid } = $derived(playback.timeline.plan);
</script>

<div>
  {#if exploration.isEditing}
    {@render editorOf(exploration).stage(exploration)}
  {:else if view.form === 'text' && kindOf(grid).forms.includes('text')}
    <TextView frame={playback.frameToRead} />
  {:else if view.form === 'beads'}
    <LiveBeads {exploration} />
  {:else}
    <LiveMaze {exploration} />
  {/if}
</div>

<style>
  div {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
</style>
