<!-- A table, a page at a time: a map can have ten thousand rows. -->
<script lang="ts">
  import { numeral } from '../../../algorithms/words';
  import type { CsvValue } from '../../../formats/csv';
  import type { Table } from '../../../teaching/lab/tables';
  import Scroller from '../../parts/controls/Scroller.svelte';

  const { label, table }: { label: string; table: Table } = $props();

  const PAGE = 200;
  const total = $derived(table.rows.length);
  let turnedTo = $state(0);
  // The table changes whenever a generator ends, and the reader keeps their place if it is still there.
  const first = $derived(turnedTo < total ? turnedTo : 0);
  const end = $derived(Math.min(first + PAGE, total));

  const turnTo = (row: number): void => void (turnedTo = row);
  const shown = (value: CsvValue): string => (typeof value === 'number' ? numeral(value) : value);
</script>

{#key first}
  <div class="sheet">
    <Scroller {label}>
      <table>
        <thead>
          <tr>
            {#each table.columns as column (column)}<th scope="col">{column}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each table.rows.slice(first, end) as row, place (place)}
            <tr>
              {#each row as entry, index (index)}
                <td>
                  {#if typeof entry === 'object'}<a href={entry.href}>{shown(entry.value)}</a>{:else}{shown(
                      entry,
                    )}{/if}
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </Scroller>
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
  table {
    align-self: start;
  }
  th {
    position: sticky;
    top: 0;
    background: var(--card);
  }
</style>
