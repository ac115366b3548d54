<!-- The trace table of the search on show, as far as it has got. -->
<script lang="ts">
  import { flushSync } from 'svelte';
  import { byId, SOLVERS } from '../../../algorithms/catalogue';
  import { formatNumber } from '../../../algorithms/words';
  import { pictureOf } from '../../../drawing/picture';
  import type { View } from '../../../drawing/view';
  import { traceTableWriter } from '../../../formats/writers/trace-text';
  import { writeToString } from '../../../formats/writers/text-writer';
  import type { Job } from '../../../graph/job';
  import { edgeTableSoFar, makeEdgeTable, type EdgeTable } from '../../../run/edge-table';
  import type { Span } from '../../../run/timeline';
  import {
    whyNoTable,
    searchAt,
    tableSoFar,
    makeTraceTable,
    type TraceTable,
  } from '../../../run/trace-table';
  import { awaited } from '../../platform/work.svelte';
  import Handover from '../controls/Handover.svelte';
  import WorkBar from '../controls/WorkBar.svelte';
  import { scrollToEnd } from '../controls/keep-in-sight';
  import { onResize } from '../controls/on-resize';
  import { svgWriter } from '../files/snapshot';
  import type { Playback } from '../playback/playback.svelte';
  import EdgeRows from './EdgeRows.svelte';
  import TraceRows from './TraceRows.svelte';
  import { traceKey } from './trace-key';

  interface Props {
    playback: Playback;
    view: View;
    /** Without its buttons. */
    bare?: boolean;
    /** On screen, where the queue is shown beside it and room is short. */
    hidesWaiting?: boolean;
  }

  const { playback, view, bare = false, hidesWaiting }: Props = $props();

  /** More would be slow to lay out at every step. */
  const MAX_ROWS_SHOWN = 100;
  const MAX_ROWS_PRINTED = 1000;

  const { timeline, isRecording } = $derived(playback);
  const search = $derived(searchAt(playback.frameToRead));
  const problem = $derived(
    whyNoTable(timeline.plan.grid, search?.algorithm ?? byId(SOLVERS, timeline.setup.solver)),
  );

  function* makeTable(span?: Span): Job<{ span?: Span; table?: TraceTable | EdgeTable }> {
    if (span?.subject === 'tree') return { span, table: makeEdgeTable(timeline, span) };
    return { span, table: span && (yield* makeTraceTable(timeline, span)) };
  }

  const tableJob = awaited(() => makeTable(problem || isRecording ? undefined : search));
  const fullTable = $derived(tableJob.result?.span === search ? tableJob.result?.table : undefined);
  const table = $derived.by(() => {
    const frame = playback.frameToRead;
    return fullTable?.kind === 'edges'
      ? edgeTableSoFar(fullTable, frame)
      : fullTable && tableSoFar(fullTable, frame);
  });
  const key = $derived(table?.kind === 'cells' ? traceKey(table, bare) : '');

  let isPrinting = $state(false);

  function firstRows<Table extends TraceTable | EdgeTable>(table: Table): Table {
    return { ...table, rows: table.rows.slice(0, MAX_ROWS_PRINTED) };
  }

  /** When printing, the sheet replaces the whole screen. */
  function moveToBody(sheet: Element): () => void {
    document.body.prepend(sheet);
    return () => sheet.remove();
  }
</script>

{#snippet rows(table: TraceTable | EdgeTable, from = 0, onseek?: (position: number) => void)}
  {#if table.kind === 'edges'}<EdgeRows {table} {from} {onseek} />{:else}<TraceRows
      {table}
      {from}
      {onseek}
      hidesWaiting={onseek && hidesWaiting}
    />{/if}
{/snippet}

<svelte:window
  onbeforeprint={() => flushSync(() => (isPrinting = true))}
  onafterprint={() => (isPrinting = false)}
/>

<div class="panel stack" {@attach (panel) => table && scrollToEnd(panel)} {@attach onResize(scrollToEnd)}>
  {#if problem}
    <p>{problem}</p>
  {:else if !search}
    <p>The table is filled in when the search starts.</p>
    <div class="row">
      <button class="button" onclick={() => playback.goTo({ phase: 'solve', offset: 1 })}>
        Go to the search
      </button>
    </div>
  {:else if table}
    {const from = $derived(Math.max(0, table.rows.length - MAX_ROWS_SHOWN))}
    {@render rows(table, from, (position) => playback.goTo(position))}
    <p class={['hint', { bare }]}>
      {key}
      {#if from > 0}These are the last {MAX_ROWS_SHOWN} rows.{:else if !bare}Choose a row to see its step.{/if}
    </p>
    {#if !bare}
      <div class="row">
        <Handover what="table" writing={traceTableWriter(table)} />
        <button class="button" onclick={() => print()}>Print</button>
      </div>
    {/if}
    {#if isPrinting}
      <div>
        <article class="printed" data-theme="light" {@attach moveToBody}>
          <h1>{table.algorithm.name}: trace table</h1>
          <!-- eslint-disable-next-line svelte/no-at-html-tags -- the SVG pen escapes all that it writes -->
          {@html writeToString(svgWriter(pictureOf(playback.frame, view), false))}
          {@render rows(firstRows(table))}
          <p>
            {key}
            {table.rows.length > MAX_ROWS_PRINTED
              ? `These are the first ${formatNumber(MAX_ROWS_PRINTED)} rows.`
              : ''}
          </p>
        </article>
      </div>
    {/if}
  {:else}
    <WorkBar work={tableJob.work} label="Making the table" />
  {/if}
</div>

<style>
  .panel {
    gap: 0.4rem;
  }

  .panel > :is(p, .row) {
    flex: none;
    padding: 0 0.85rem;
  }

  .panel > .row :global(.button) {
    min-height: 1.75rem;
    font-size: var(--text-hint);
  }

  @media (--small) {
    .bare {
      display: none;
    }
  }

  .printed {
    display: none;
  }

  @media print {
    .printed {
      display: block;
      color: #000;
    }

    :global(.printed ~ *) {
      display: none !important;
    }

    .printed > :global(svg) {
      width: 100%;
      height: 9cm;
      margin: 3mm 0;
    }

    .printed :global(div) {
      overflow: visible;
      display: block;
    }
  }
</style>
