<!-- Rows of figures under their headings. Each row's first entry names it. -->
<script lang="ts" generics="Row">
  import type { Snippet } from 'svelte';
  import Scroller from './Scroller.svelte';

  interface Props {
    label: string;
    columns: readonly string[];
    rows: readonly Row[];
    entry: Snippet<[row: Row, column: number]>;
    isLit?: (row: Row, column: number) => boolean;
    note?: string;
    /** Pointer only: the caller must offer the keyboard another way. */
    onpick?: (row: Row) => void;
  }
  const { label, columns, rows, entry, isLit, note, onpick }: Props = $props();
</script>

<Scroller {label}>
  <table aria-label={label}>
    {#if note}<caption class="hint">{note}</caption>{/if}
    <thead>
      <tr class="caption">
        {#each columns as column, index (index)}<th scope="col">{column}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row, place (place)}
        <tr class={{ pickable: onpick }} onclick={() => onpick?.(row)}>
          <th scope="row" class={{ lit: isLit?.(row, 0) }}>{@render entry(row, 0)}</th>
          {#each { length: columns.length - 1 }, index}
            <td class={{ lit: isLit?.(row, index + 1) }}>{@render entry(row, index + 1)}</td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</Scroller>

<style>
  table {
    align-self: start;
    width: 100%;
    border-collapse: collapse;
    font-size: var(--table-size, var(--text-hint));
    font-variant-numeric: tabular-nums;
  }
  caption {
    padding: 0.2rem 0.5rem;
    caption-side: bottom;
    font-size: max(var(--least-text), 0.93em);
  }
  th,
  td {
    padding: var(--table-padding, 0.3rem 0.5rem);
    text-align: var(--table-align, right);
  }
  th {
    font-weight: 600;
  }
  th:first-child {
    text-align: left;
  }
  thead th {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--card);
  }
  tbody tr {
    border-top: 1px solid var(--rule);
  }
  .pickable {
    cursor: pointer;
  }

  .pickable:hover {
    background: var(--paper);
  }

  .lit {
    background: var(--lit);
  }
</style>
