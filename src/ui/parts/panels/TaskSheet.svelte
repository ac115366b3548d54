<!-- The table that a task fills in, as far as the learner has got. -->
<script lang="ts">
  import { finish } from '../../../maze/job';
  import { tableSoFar, tabling } from '../../../run/trace-table';
  import type { Exercise } from '../../../teaching/practice/exercise';
  import { scrollToEnd } from '../controls/keep-in-sight';
  import AdjacencyList from './AdjacencyList.svelte';
  import AdjacencyMatrix from './AdjacencyMatrix.svelte';
  import TraceRows from './TraceRows.svelte';

  const { exercise }: { exercise: Exercise } = $props();

  const { task, frame, turn, moves } = $derived(exercise);
  const maze = $derived(frame.board.maze.finish());
  const written = $derived({ maze, cells: [...maze.grid.cells()], row: turn?.ring, filled: moves.length });
  const table = $derived(
    task.sheet === 'trace' && tableSoFar(finish(tabling(frame.timeline, frame.timeline.spans[0])), frame),
  );
</script>

<section class={['card', { grows: table }]} {@attach (card) => void (table && scrollToEnd(card))}>
  {#if table}<TraceRows {table} {maze} asked={turn?.asked} />
  {:else if task.sheet === 'list'}<AdjacencyList {...written} />
  {:else}<AdjacencyMatrix {...written} />{/if}
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    overflow: hidden;
    max-height: 55%;
    padding: 0.3rem 0;
  }

  /* Room for its rows to come, so that the graph above holds still. */
  .grows {
    height: 52%;
  }
</style>
