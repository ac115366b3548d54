<!-- The table that a task fills in, as far as the learner has got, or the key to its boxes. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { boxLegend } from '../../../drawing/paper/vertex-boxes';
  import { asGraph } from '../../../maze/maze-or-graph';
  import { edgeTableSoFar, makeEdgeTable } from '../../../run/edge-table';
  import type { Exercise } from '../../../teaching/practice/exercise';
  import { scrollToEnd } from '../controls/keep-in-sight';
  import AdjacencyList from './AdjacencyList.svelte';
  import AdjacencyMatrix from './AdjacencyMatrix.svelte';
  import EdgeRows from './EdgeRows.svelte';
  import TraceSheet from './TraceSheet.svelte';

  const { exercise }: { exercise: Exercise } = $props();

  const { task, frame, turn, moves } = $derived(exercise);
  const search = $derived(frame.timeline.spans[0]);
  const maze = $derived(frame.board.copyOfMaze());
  const tableProps = $derived({ maze, cells: range(maze.size), row: turn?.ring, filled: moves.length });
</script>

{#if task.sheet === 'trace'}
  <!-- A priority queue is listed in order, which would give the answer away. -->
  <TraceSheet {frame} {search} asked={turn?.asked} hidesWaiting={search.algorithm.rating !== undefined} />
{:else if task.sheet === 'boxes'}
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- the SVG pen escapes all that it writes -->
  <div class="legend">{@html boxLegend(asGraph(maze))}</div>
{:else if task.sheet === 'edges'}
  {const table = $derived(edgeTableSoFar(makeEdgeTable(frame.timeline, search), frame))}
  {#if table.rows.length > 0}
    <section class="card stack" {@attach (card) => table && scrollToEnd(card)}>
      <EdgeRows {table} hidesTotal={turn !== undefined} />
    </section>
  {/if}
{:else}
  <section class="card stack">
    {#if task.sheet === 'list'}<AdjacencyList {...tableProps} />{:else}<AdjacencyMatrix
        {...tableProps}
      />{/if}
  </section>
{/if}

<style>
  .legend > :global(svg) {
    display: block;
    width: auto;
    height: 4.5rem;
  }

  section {
    overflow: hidden;
    max-height: 55%;
    padding: 0.3rem 0;
  }
</style>
