<!-- A table, a page at a time: a map can have ten thousand rows. -->
<script lang="ts">
  import { numeral } from '../../../algorithms/words';
  import type { CsvValue } from '../../../formats/writers/csv';
  import type { DataSet } from '../../../teaching/lab/tables';
  import Table from '../../parts/controls/Table.svelte';

  const { label, table }: { label: string; table: DataSet } = $props();

  const PAGE = 200;
  const total = $derived(table.count);
  let turnedTo = $state(0);
  // The table changes whenever a generator ends, and the reader keeps their place if it is still there.
  const first = $derived(turnedTo < total ? turnedTo : 0);
  const end = $derived(Math.min(first + PAGE, total));

  const turnTo = (row: number): void => void (turnedTo = row);
  const shown = (value: CsvValue): string => (typeof value === 'number' ? numeral(value) : value);
</script>

{#key first}
  <div class="sheet">
    <Table
      {label}
      columns={table.columns}
      rows={Array.from({ length: end - first }, (_, index) => table.rowAt(first + index))}
    >
      {#snippet entry(row, column)}{const given = $derived(row[column])}{#if typeof given === 'object'}<a
            href={given.href}
          >
            {shown(given.value)}
          </a>{:else}{shown(given)}{/if}{/snippet}
    </Table>
  </div>
{/key}
{#if total > PAGE}
  <div class="row" data-repeats>
    <button class="button" disabled={first === 0} onclick={() => turnTo(first - PAGE)}> Previous </button>
    <button class="button" disabled={end === total} onclick={() => turnTo(end)}>Next</button>
    <span class="hint">Rows {numeral(first + 1)} to {numeral(end)} of {numeral(total)}</span>
  </div>
{/if}

<style>
  .sheet {
    flex: 1 0 16rem;
    display: flex;
    /* Its rows scroll, and do not stretch the page. */
    contain: size;
  }
</style>
