<!-- A trace table. A small maze has a column for each cell, as exams set it. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { kindOf } from '../../../drawing/kinds';
  import { traceHeadings, waitingInWords } from '../../../formats/writers/trace-text';
  import { NO_CELL, type Cell } from '../../../graph/graph';
  import { cellsOf, isBlocked, longestName } from '../../../maze/maze-or-graph';
  import { inColumns, type LabelChange, type TraceTable } from '../../../run/trace-table';
  import Table from '../controls/Table.svelte';

  interface Props {
    table: TraceTable;
    /** The first row to show. */
    from?: number;
    onseek?: (position: number) => void;
    /** In a task, the entries of the last row that are still to be given. The first is asked for now. */
    asked?: readonly Cell[];
  }

  const { table, from = 0, onseek, asked = [] }: Props = $props();

  const MAX_COLUMNS = 10;

  const { maze } = $derived(table);
  const grid = $derived(cellsOf(maze));
  const cells = $derived(range(maze.size).filter((cell) => !isBlocked(maze, cell)));
  const entries = $derived(
    cells.length <= MAX_COLUMNS && longestName(grid) <= 3 ? inColumns(table, cells) : undefined,
  );
  const headings = $derived(traceHeadings(table));
  // The labels of a priority queue give its order, so its column can go where room is short.
  const hasWaiting = $derived(
    !entries || !table.algorithm.rating || (cells.length <= 6 && !kindOf(grid).isNamedByUser),
  );
  const columns = $derived(
    entries
      ? [headings[0], ...cells.map((cell) => grid.nameOf(cell)), ...(hasWaiting ? ['Waiting'] : [])]
      : headings,
  );
  const rows = $derived(table.rows.map((row, index) => ({ ...row, index })).slice(from));
</script>

{#snippet label({ label, detail, was, parent }: LabelChange, isNew: boolean)}
  {#if isNew && was !== undefined}<span class="visually-hidden">from</span><s>{was}</s>&nbsp;<span
      class="visually-hidden"
    >
      to
    </span>{/if}<span class={{ new: isNew }}>
    {label}
  </span>{#if parent !== NO_CELL}<sub>
      <span class="visually-hidden">&nbsp;by way of&nbsp;</span>{grid.nameOf(parent)}
    </sub>{/if}{#if isNew && detail}<span class="detail">
      <span class="visually-hidden">&nbsp;as&nbsp;</span>{entries ? detail : `(${detail})`}
    </span>{/if}
{/snippet}

<div class={['rows', { columns: entries }]}>
  <Table
    label="Trace table"
    {columns}
    {rows}
    isLit={({ index }) => onseek !== undefined && index === table.rows.length - 1}
    onpick={onseek && (({ to }) => onseek(to))}
  >
    {#snippet entry({ taken, changes, waiting, index }, column)}
      {#if column === 0}
        {#if taken}{grid.nameOf(taken.cell)}{#if !entries}&nbsp;<span class="taken">
              {taken.label}
            </span>{/if}{:else}start{/if}
      {:else if hasWaiting && column === columns.length - 1}
        {const names = $derived(waitingInWords(table, waiting, !entries))}
        {#each names as words, place (place)}{place > 0 ? ' ' : ''}<span class="whole">
            {words}{place < names.length - 1 ? ',' : ''}
          </span>{/each}
      {:else if entries}
        {const cellEntry = $derived(entries[index][column - 1])}
        {const place = $derived(index === table.rows.length - 1 ? asked.indexOf(cells[column - 1]) : -1)}
        {const isLatest = $derived(cells[column - 1] === (changes.at(-1) ?? taken)?.cell)}
        {#if place >= 0}<b class={{ asked: place === 0 }}>?</b>
        {:else if cellEntry.state === 'unreached'}∞
        {:else if cellEntry.state === 'taken'}<span class="taken" data-newest={isLatest}>
            {cellEntry.change.label}
          </span>{#if changes.includes(cellEntry.change) && cellEntry.change.parent !== NO_CELL}<sub>
              {grid.nameOf(cellEntry.change.parent)}
            </sub>{/if}
        {:else if 'change' in cellEntry}<span class="whole" data-newest={isLatest}>
            {@render label(cellEntry.change, cellEntry.state === 'changed')}
          </span>{/if}
      {:else}
        {#each changes as change, place (change.cell)}{place > 0 ? ' ' : ''}<span class="whole">
            {grid.nameOf(change.cell)}: {@render label(change, true)}{place < changes.length - 1 ? ',' : ''}
          </span>{/each}
      {/if}
    {/snippet}
  </Table>
</div>

<style>
  .rows {
    --table-size: var(--text-body);
    --table-align: left;
    --table-padding: 0.25em 0.5em;

    display: flex;
    min-height: 0;
  }

  .rows > :global(.card) {
    border: 0;
    border-radius: 0;
  }

  .rows:not(.columns) :global(th:last-child) {
    width: 43%;
  }

  .columns {
    --table-align: center;
    --table-padding: 0.3em 0.25em;
  }

  /* A wide table scrolls sideways under the names of its rows. */
  .columns :global(tbody th),
  .columns :global(thead th:first-child) {
    position: sticky;
    left: 0;
    z-index: 1;
    box-shadow: inset -1px 0 var(--rule);
  }

  .columns :global(thead th:first-child) {
    z-index: 2;
  }

  .columns :global(tbody th:not(.lit)) {
    background: var(--card);
  }

  .whole {
    display: inline-block;
  }

  .columns .whole {
    white-space: nowrap;
  }

  .asked {
    padding: 0 0.4em;
    outline: 2px solid var(--focus);
  }

  .new {
    font-weight: 700;
  }

  .detail {
    display: inline-block;
    margin-left: 0.2em;
    color: var(--muted);
  }

  .columns .detail {
    display: block;
    margin: 0;
    font-size: max(var(--least-text), 0.8em);
  }

  .taken {
    padding: 0 0.25em;
    border: 1.5px solid;
  }

  s {
    color: var(--muted);
  }

  sub {
    position: relative;
    top: 0.3em;
    margin-left: 0.1em;
    color: var(--focus);
    font-size: max(var(--least-text), 0.8em);
    font-weight: 600;
    vertical-align: baseline;
  }
</style>
