<!-- A search's trace table, or a spanning tree's. -->
<script lang="ts">
  import type { EdgeTable } from '../../../run/edge-table';
  import type { TraceTable } from '../../../run/trace-table';
  import EdgeRows from './EdgeRows.svelte';
  import TraceRows from './TraceRows.svelte';

  interface Props {
    table: TraceTable | EdgeTable;
    from?: number;
    onseek?: (position: number) => void;
    hidesWaiting?: boolean;
  }
  const { table, from = 0, onseek, hidesWaiting }: Props = $props();
</script>

{#if table.kind === 'edges'}
  <EdgeRows {table} {from} {onseek} />
{:else}
  <TraceRows {table} {from} {onseek} {hidesWaiting} />
{/if}
