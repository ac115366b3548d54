<!-- The trace table of a small search, up to one frame. -->
<script lang="ts">
  import type { Cell } from '../../../graph/graph';
  import { finish } from '../../../graph/job';
  import type { Frame } from '../../../run/cursor';
  import type { Span } from '../../../run/timeline';
  import { tableSoFar, makeTraceTable } from '../../../run/trace-table';
  import { scrollToEnd } from '../controls/keep-in-sight';
  import TraceRows from './TraceRows.svelte';

  interface Props {
    frame: Frame;
    search: Span;
    asked?: readonly Cell[];
    hidesWaiting?: boolean;
  }
  const { frame, search, asked, hidesWaiting }: Props = $props();

  const table = $derived(tableSoFar(finish(makeTraceTable(frame.timeline, search)), frame));
</script>

<section class="card stack" {@attach (card) => table && scrollToEnd(card)}>
  <TraceRows {table} {asked} {hidesWaiting} />
</section>

<style>
  section {
    overflow: hidden;

    /* Room for its rows to come, so that the graph above holds still. */
    height: 52%;
    padding: 0.3rem 0;
  }
</style>
