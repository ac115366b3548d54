<script lang="ts">
  import { termsOf } from '../../../algorithms/terms';
  import { gridOf } from '../../../run/setup';
  import Tick from '../../parts/controls/Tick.svelte';
  import type { Exploration } from './exploration.svelte';

  const { exploration }: { exploration: Exploration } = $props();

  const MARKS = [
    ['numbers', 'Numbers'],
    ['arrows', 'Came-from arrows'],
    ['walls', 'Walls'],
  ] as const;
  const grid = $derived(gridOf(exploration.setup));
</script>

<div class="ticks" role="group" aria-label="On the maze">
  <span class="caption" aria-hidden="true">On the {termsOf(grid).maze}, where they fit</span>
  {#each grid.isPlane ? MARKS : MARKS.slice(0, -1) as [mark, label] (mark)}
    <Tick {label} isOn={exploration.view[mark]} onchange={(isOn) => exploration.show({ [mark]: isOn })} />
  {/each}
</div>
