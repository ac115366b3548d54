<script lang="ts">
  import { termsOf } from '../../../algorithms/terms';
  import Tick from '../../parts/controls/Tick.svelte';
  import type { Exploration } from './exploration.svelte';

  const { exploration }: { exploration: Exploration } = $props();

  const { grid, kind, view } = $derived(exploration);
  const arrows = $derived(
    kind.hasWalls && view.form !== 'graph' ? 'Arrows to the previous cell' : 'Edges from the previous vertex',
  );
  const labels = $derived({ numbers: 'Numbers', arrows, walls: 'Walls' });
  const marks = $derived(
    (['numbers', 'arrows', 'walls'] as const).filter((mark) => mark !== 'walls' || kind.hasWalls),
  );
</script>

<div class="ticks" role="group" aria-label="On the maze">
  <span class="caption" aria-hidden="true">Draw these on the {termsOf(grid).maze}, if there is room</span>
  {#each marks as mark (mark)}
    <Tick
      label={labels[mark]}
      isOn={exploration.view[mark]}
      onchange={(isOn) => exploration.show({ [mark]: isOn })}
    />
  {/each}
  {#if !kind.isNamedByUser}
    <Tick
      label="Name cells as (row, column), counting from 0"
      isOn={exploration.setup.axes === 'numbers'}
      onchange={(isOn) => exploration.change({ axes: isOn ? 'numbers' : 'letters' })}
    />
  {/if}
</div>
