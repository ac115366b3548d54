<!-- One pupil's attempt at one part, an answer or a move at a time. -->
<script lang="ts">
  import { NO_CELL } from '../../../graph/graph';
  import type { Job } from '../../../graph/job';
  import type { Item } from '../../../teaching/homework/assignment';
  import { countedProgram, type Results } from '../../../teaching/homework/class-report';
  import type { Replayed } from '../../../teaching/homework/mark';
  import { replayOfResult } from '../../../teaching/homework/mark-program';
  import { replaying } from '../../../teaching/homework/marking';
  import type { Part } from '../../../teaching/homework/work';
  import { listShown } from '../../../teaching/practice/shown';
  import { writeCodeLink } from '../../../teaching/programs/code-link';
  import Dialog from '../../parts/controls/Dialog.svelte';
  import Scroller from '../../parts/controls/Scroller.svelte';
  import WorkBar from '../../parts/controls/WorkBar.svelte';
  import Prose from '../../parts/lessons/Prose.svelte';
  import ListPanel from '../../parts/panels/ListPanel.svelte';
  import TaskSheet from '../../parts/panels/TaskSheet.svelte';
  import TraceSheet from '../../parts/panels/TraceSheet.svelte';
  import MazeCanvas from '../../parts/picture/MazeCanvas.svelte';
  import { awaited } from '../../platform/work.svelte';

  interface Props {
    title: string;
    summary: string;
    item: Item;
    part?: Part;
    results: Results;
    onclose: () => void;
  }

  const { title, summary, item, part, results, onclose }: Props = $props();

  const program = $derived(countedProgram(item, part, results));
  function* gathering(): Job<Replayed[]> {
    const result = program && results(program);
    return result ? replayOfResult(result) : (yield* replaying(item, part)).replay;
  }
  const gathered = awaited(gathering);

  let at = $state(0);
  let pointed = $state(NO_CELL);
  const replay = $derived(gathered.result ?? []);
  const now = $derived(replay.at(at));
  const nextSlip = $derived(replay.findIndex(({ isRight }, index) => index > at && isRight === false));
  const picture = $derived(now?.picture());
  const list = $derived(now?.exercise && listShown(now.exercise));
</script>

<Dialog {title} width="58rem" {onclose}>
  <p class="hint">{summary}.{now || program || !gathered.result ? '' : ' There is no answer to replay.'}</p>
  <WorkBar work={gathered.work} label="Replaying" />
  {#if now && picture}
    <div class="replay">
      <div class={['picture', { tall: now.exercise?.task.sheet ?? now.traced }]}>
        <MazeCanvas picture={{ ...picture, pointed }} />
        {#if now.exercise?.task.sheet}<TaskSheet exercise={now.exercise} />{/if}
        {#if now.traced}<TraceSheet frame={picture.frame} search={now.traced} />{/if}
      </div>
      <div class="words" aria-live="polite">
        {#if replay.length > 1}<p class="caption">{at + 1} of {replay.length}</p>{/if}
        <p><Prose inline text={now.asked} /></p>
        <p class={['did', { right: now.isRight, wrong: now.isRight === false }]}>
          {now.isRight === undefined ? '' : now.isRight ? 'Right:' : 'Wrong:'}
          {now.did}
        </p>
        <p><Prose inline text={now.said} /></p>
      </div>
    </div>
    {#if list}
      <ListPanel frame={picture.frame} style={list} {pointed} onpoint={(cell) => (pointed = cell)} />
    {/if}
    {#if replay.length > 1}
      <div class="row" data-repeats>
        <button class="button" aria-disabled={at === 0} onclick={() => (at = Math.max(0, at - 1))}>
          Previous
        </button>
        <button
          class="button primary"
          aria-disabled={at === replay.length - 1}
          onclick={() => (at = Math.min(replay.length - 1, at + 1))}
        >
          Next
        </button>
        <button class="button" aria-disabled={nextSlip < 0} onclick={() => (at = Math.max(at, nextSlip))}>
          Next mistake
        </button>
      </div>
    {/if}
  {/if}
  {#if program}
    <div class="source"><Scroller label="The program"><pre>{program.source}</pre></Scroller></div>
    <div class="row"><a class="button" href={writeCodeLink(program)}>Open it in Code</a></div>
  {/if}
</Dialog>

<style>
  .replay {
    display: flex;
    gap: 1rem;
  }

  .picture {
    display: flex;
    flex: 3 1 0;
    flex-direction: column;
    min-width: 0;
    height: min(22rem, 42vh);
  }

  .tall {
    height: min(30rem, 58vh);
  }

  .words {
    display: grid;
    flex: 2 1 0;
    align-content: start;
    gap: 0.5rem;
    font-size: var(--text-large);
    overflow-wrap: anywhere;
  }

  @media (--phone) {
    /* The picture gives way to the words, so that the buttons below hold still. */
    .replay {
      flex-direction: column;
      height: 64vh;
    }

    .picture {
      min-height: 0;
    }

    .words {
      flex: none;
      font-size: var(--text-body);
    }
  }

  .did {
    font-weight: 650;
  }

  .right {
    color: var(--start);
  }

  .wrong {
    color: var(--goal);
  }

  .source {
    display: flex;
    max-height: 16rem;
  }

  pre {
    padding: 0.5rem;
    font-family: var(--mono);
    font-size: var(--text-hint);
  }
</style>
