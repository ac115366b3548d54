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
  import TraceRows from './TraceRows.svelte';

  interface Props {
    playback: Playback;
    view: View;
    /** Without its buttons. */
    bare?: boolean;
  }

  const { playback, view, bare = false }: Props = $props();

  /** More would be slow to lay out at every step. */
  const MAX_ROWS_SHOWN = 100;
  const MAX_ROWS_PRINTED = 1000;

  const { timeline, isRecording } = $derived(playback);
  const search = $derived(searchAt(playback.frameToRead));
  const problem = $derived(
    whyNoTable(timeline.plan.grid, search?.algorithm ?? byId(SOLVERS, timeline.setup.solver)),
  );

  function* makeTable(span?: Span): Job<{ span?: Span; table?: TraceTable }> {
    return { span, table: span && (yield* makeTraceTable(timeline, span)) };
  }

  const tableJob = awaited(() => makeTable(problem || isRecording ? undefined : search));
  const fullTable = $derived(tableJob.result?.span === search ? tableJob.result?.table : undefined);
  const table = $derived(fullTable && tableSoFar(fullTable, playback.frameToRead));
  const numbers = $derived(table?.algorithm.rating?.name ?? table?.algorithm.numbers ?? 'distance');
  const key = $derived(`Numbers: ${numbers}. Boxed: taken. In blue: where it came from.`);

  let isPrinting = $state(false);

  /** When printing, the sheet replaces the whole screen. */
  function moveToBody(sheet: Element): () => void {
    document.body.prepend(sheet);
    return () => sheet.remove();
  }
</script>

<svelte:window
  onbeforeprint={() => flushSync(() => (isPrinting = true))}
  onafterprint={() => (isPrinting = false)}
/>

<div class="panel stack" {@attach (panel) => table && scrollToEnd(panel)} {@attach onResize(scrollToEnd)}>
  {#if problem}
    <p>{problem}</p>
  {:else if !search}
    <p>The table begins with the search.</p>
    <div class="row">
      <button class="button" onclick={() => playback.goTo({ phase: 'solve', offset: 1 })}>
        Go to the search
      </button>
    </div>
  {:else if table}
    {const from = $derived(Math.max(0, table.rows.length - MAX_ROWS_SHOWN))}
    <TraceRows {table} {from} onseek={(position) => playback.goTo(position)} />
    <p class={['hint', { bare }]}>
      {key}
      {#if from > 0}These are the last {MAX_ROWS_SHOWN} rows.{:else if !bare}Choose a row to go back to it.{/if}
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
          <TraceRows table={{ ...table, rows: table.rows.slice(0, MAX_ROWS_PRINTED) }} />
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
    min-height: 1.9rem;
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
