<script lang="ts">
  import Tick from '../../parts/controls/Tick.svelte';
  import type { Exploration } from './exploration.svelte';

  const { exploration }: { exploration: Exploration } = $props();

  const MARKS = [
    ['numbers', 'Numbers'],
    ['arrows', 'Came-from arrows'],
    ['walls', 'Walls'],
  ] as const;
</script>

<div class="ticks" role="group" aria-label="On the maze">
  <span class="caption" aria-hidden="true">On the maze, where they fit</span>
  {#each MARKS as [mark, label] (mark)}
    <Tick {label} isOn={exploration.view[mark]} onchange={(isOn) => exploration.show({ [mark]: isOn })} />
  {/each}
</div>
