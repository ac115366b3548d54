<!-- The setup, in the order in which a run uses it. -->
<script lang="ts">
  import GeneratorMenu from '../../parts/setup/GeneratorMenu.svelte';
  import MazeMenus from '../../parts/setup/MazeMenus.svelte';
  import PlacesMenu from '../../parts/setup/PlacesMenu.svelte';
  import type { Exploration } from './exploration.svelte';
  import SolverMenu from './SolverMenu.svelte';

  const { exploration }: { exploration: Exploration } = $props();
  const { setup } = $derived(exploration);
</script>

<div class="row toolbar">
  <GeneratorMenu {setup} onchange={(changes) => exploration.change(changes)} />
  <MazeMenus
    {setup}
    onchange={(changes) => exploration.change(changes)}
    ondecorate={(changes) => exploration.decorate(changes)}
  />
  <SolverMenu {exploration} />
  <PlacesMenu {setup} hasRoot onchange={(changes) => exploration.place(changes)} />
  <button class="button" data-heir onclick={() => exploration.edit()}>Edit</button>
</div>
