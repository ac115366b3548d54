<script lang="ts">
  import { range } from 'd3-array';
  import { tick, untrack } from 'svelte';
  import type { Picture } from '../../../drawing/picture';
  import { wholeNumber } from '../../../formats/fields';
  import { NO_CELL, type Cell } from '../../../graph/graph';
  import type { Parameters } from '../../../links/parameters';
  import { asKind } from '../../../teaching/homework/work';
  import { Exercise } from '../../../teaching/practice/exercise';
  import { writePracticeLink, type PracticeChoice } from '../../../teaching/practice/practice-link';
  import {
    applyMove,
    isHinted,
    readProgress,
    writeProgress,
    type Move,
    type Progress,
  } from '../../../teaching/practice/progress';
  import { scoreOf } from '../../../teaching/practice/score';
  import { listShown, pictureShown } from '../../../teaching/practice/shown';
  import type { Task } from '../../../teaching/practice/task';
  import NumberAnswer from '../../parts/controls/NumberAnswer.svelte';
  import { keepInSight } from '../../parts/controls/keep-in-sight';
  import type { ItemWork } from '../../parts/homework/homework.svelte';
  import { lessonStore } from '../../parts/lessons/lesson-store.svelte';
  import ListPanel from '../../parts/panels/ListPanel.svelte';
  import TaskSheet from '../../parts/panels/TaskSheet.svelte';
  import CellPointer from '../../parts/picture/CellPointer.svelte';
  import Legend from '../../parts/picture/Legend.svelte';
  import MazeCanvas from '../../parts/picture/MazeCanvas.svelte';
  import { MazeBounds } from '../../parts/picture/maze-bounds.svelte';
  import { keepAddress } from '../../platform/keep-address.svelte';
  import PracticeFrame from './PracticeFrame.svelte';
  import Result from './Result.svelte';

  const props: { choice: PracticeChoice; task: Task; parameters: Parameters; page?: ItemWork } = $props();
  const { choice, task, parameters, page } = untrack(() => ({ ...props }));

  // An assignment stores every move, wrong ones too. Outside one, the address holds the progress.
  let allMoves = asKind('task', page?.part)?.moves ?? [];
  const first = Exercise.begin(task, choice.level, choice.seed);
  const linked = page ? undefined : readProgress(first, parameters);
  let progress = $state.raw(
    linked?.progress ?? allMoves.reduce<Progress>(applyMove, { exercise: first, slips: [] }),
  );
  keepAddress(() => writePracticeLink(choice, page ? {} : writeProgress(progress)));

  const { exercise, slips, wrong, shown } = $derived(progress);
  const { turn, frame, moves } = $derived(exercise);
  const score = $derived(scoreOf(moves.length, slips, task));
  const list = $derived(listShown(exercise));
  const mazeBounds = new MazeBounds();
  let pointed = $state(NO_CELL);
  let pointer = $state<CellPointer>();
  let field = $state<NumberAnswer>();
  let isOnKeyboard = false;
  let typed = $state('');
  $effect(() => field?.focus());

  const picture = $derived.by((): Picture => {
    const wantsCell = turn?.wants === 'cell';
    return {
      ...pictureShown(exercise, wrong && wantsCell ? [{ cell: wrong.move, symbol: 'wrong' }] : []),
      pointed: wantsCell ? pointed : NO_CELL,
    };
  });

  function play(move: Move): void {
    if (move === 'undo' && !exercise.previous) return;
    progress = applyMove(progress, move);
    allMoves = [...allMoves, move];
    page?.update(() => ({ kind: 'task', at: 0, seed: choice.seed, moves: allMoves }));
  }

  function choose(cell: Cell, byKeyboard: boolean): void {
    isOnKeyboard = byKeyboard;
    if (turn?.wants === 'cell') play(cell);
    else field?.focus(`First type the ${turn?.row ? 'row' : 'number'}.`);
  }

  function press(move: 'help' | 'undo'): void {
    field?.dropProblem();
    play(move);
  }

  async function submitNumber(number: number): Promise<void> {
    play(number);
    // A wrong row stays in the field, to be corrected.
    if (!wrong || !turn?.row) typed = '';
    await tick();
    if (isOnKeyboard && turn?.wants === 'cell') pointer?.focus();
  }
</script>

<PracticeFrame {choice} problems={linked?.problems ?? []}>
  {#snippet maze()}
    <div class="picture">
      <MazeCanvas {picture} {mazeBounds}>
        {#snippet children(layout)}
          <CellPointer
            bind:this={pointer}
            {picture}
            {layout}
            onpoint={(cell) => (pointed = cell)}
            onchoose={choose}
            goesToCurrent
          />
        {/snippet}
      </MazeCanvas>
    </div>
    {#if task.sheet}<TaskSheet {exercise} />{:else}<Legend
        {picture}
        layout={mazeBounds.layout}
        discreet
      />{/if}
    {#if list}<div>
        <ListPanel
          {frame}
          style={list}
          {pointed}
          onpoint={(cell) => (pointed = cell)}
          onchoose={(cell) => choose(cell, false)}
        />
      </div>{/if}
  {/snippet}

  {#if turn}
    <p
      class="prompt"
      role="status"
      aria-label="Your move"
      {@attach (prompt) => void (moves.length > 0 && keepInSight(prompt))}
    >
      {turn.prompt}
    </p>
    {#if turn.wants === 'number'}
      <NumberAnswer
        bind:this={field}
        bind:typed
        field={turn.row?.field ?? wholeNumber(0, 9999)}
        isRow={turn.row !== undefined}
        onanswer={submitNumber}
      />
    {:else if turn.wants === 'cell' && task.sheet}
      <div class="row answers">
        {#each range(frame.board.maze.size) as cell (cell)}<button
            class="button"
            data-focus-fallback
            onclick={() => choose(cell, false)}
          >
            {frame.timeline.plan.grid.nameOf(cell)}
          </button>{/each}
      </div>
    {:else if turn.wants !== 'cell'}
      <div class="row answers">
        {#each turn.wants as option, index (option)}<button class="button" onclick={() => play(index)}>
            {option}
          </button>{/each}
      </div>
    {/if}
    <div class="row">
      <button class="button" onclick={() => press('help')}>
        {isHinted(progress) ? 'Show me' : 'Hint'}
      </button>
      <button class="button" data-repeats aria-disabled={moves.length === 0} onclick={() => press('undo')}>
        Undo
      </button>
      <span class="hint">Move {moves.length + 1}</span>
    </div>
    {#if wrong}{#key wrong}<p class="feedback wrong" role="alert" {@attach keepInSight}>
          <b>{wrong.name}.</b>
          {wrong.why}
        </p>{/key}{/if}
    <div aria-live="polite">
      {#if isHinted(progress)}<p class="feedback" {@attach keepInSight}><b>Hint.</b> {turn.hint}</p>
      {:else if shown}<p class="feedback">
          <b>Shown.</b> The last move was: {shown}.
        </p>{/if}
    </div>
    {#if moves.length === 0 && !wrong}
      <p class="hint">{task.about}</p>
    {/if}
  {:else}
    <p>{exercise.closing}</p>
    <Result
      {choice}
      isSuccess={score.isSuccess}
      lines={[score.headline, ...score.mistakes.map(({ name, count }) => `${name}: ${count}`), score.help]}
    >
      {#if score.mistakes.length > 0}
        <ul>
          {#each score.mistakes as { name, count, lesson } (name)}
            <li>
              {name}: {count === 1 ? 'once' : `${count}\u00a0times`}. See
              <a href="#/lesson/{lesson}">{lessonStore.find(lesson)?.lesson.title}</a>.
            </li>
          {/each}
        </ul>
      {/if}
      <p class="hint">{score.help}</p>
    </Result>
  {/if}
</PracticeFrame>

<style>
  /* A graph that was any lower would have no room for its weights. Its table scrolls instead. */
  .picture {
    display: flex;
    flex: 1;
    min-height: 10rem;
  }
  .prompt {
    min-height: 3.9em;
  }
  ul {
    margin: 0;
    padding-left: 1.2rem;
    font-size: var(--text-body);
  }
</style>
