<!-- The table that a task fills in, as far as the learner has got. -->
<script lang="ts">
  import { range } from 'd3-array';
  import type { Exercise } from '../../../teaching/practice/exercise';
  import AdjacencyList from './AdjacencyList.svelte';
  import AdjacencyMatrix from './AdjacencyMatrix.svelte';
  import TraceSheet from './TraceSheet.svelte';

  const { exercise }: { exercise: Exercise } = $props();

  const { task, frame, turn, moves } = $derived(exercise);
  const maze = $derived(frame.board.copyOfMaze());
  const tableProps = $derived({ maze, cells: range(maze.size), row: turn?.ring, filled: moves.length });
</script>

{#if task.sheet === 'trace'}
  <TraceSheet {frame} search={frame.timeline.spans[0]} asked={turn?.asked} />
{:else}
  <section class="card stack">
    {#if task.sheet === 'list'}<AdjacencyList {...tableProps} />{:else}<AdjacencyMatrix
        {...tableProps}
      />{/if}
  </section>
{/if}

<style>
  section {
    overflow: hidden;
    max-height: 55%;
    padding: 0.3rem 0;
  }
</style>
