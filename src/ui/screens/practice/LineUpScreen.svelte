<script lang="ts">
  import { untrack } from 'svelte';
  import { byId, GENERATORS } from '../../../algorithms/catalogue';
  import { pictureOf, withMarkers } from '../../../drawing/picture';
  import { DEFAULT_VIEW } from '../../../drawing/view';
  import { either } from '../../../formats/fields';
  import type { Parameters } from '../../../links/parameters';
  import { Cursor } from '../../../run/cursor';
  import { Timeline } from '../../../run/timeline';
  import { fingerprint, hasColours, lineUp, SUSPECTS } from '../../../teaching/practice/line-up';
  import { MOVES, writePracticeLink, type Assignment } from '../../../teaching/practice/practice-link';
  import { isMostlyRight } from '../../../teaching/practice/score';
  import MazeCanvas from '../../parts/picture/MazeCanvas.svelte';
  import { keepAddress } from '../../platform/keep-address.svelte';
  import PracticeFrame from './PracticeFrame.svelte';
  import Result from './Result.svelte';

  const props: { assignment: Assignment; parameters: Parameters } = $props();
  const { assignment, parameters } = untrack(() => ({ ...props }));

  const { level } = assignment;
  const rounds = lineUp(level, assignment.seed);
  const nameOf = (id: string): string => byId(GENERATORS, id).name;

  /** The first answer given in each round. */
  const given = parameters.read('moves', MOVES, []).slice(0, rounds.length);
  let answers = $state.raw(given);
  const isReading = parameters.read('feedback', either('on', 'off'), false) && given.length > 0;
  let round = $state(given.length - Number(isReading));
  keepAddress(() =>
    writePracticeLink(assignment, {
      moves: answers.join(','),
      feedback: round < answers.length ? 'on' : '',
    }),
  );

  const setup = $derived(rounds[Math.min(round, rounds.length - 1)]);
  const answer = $derived(round < answers.length ? SUSPECTS[answers[round]] : undefined);
  const score = $derived(answers.filter((each, index) => SUSPECTS[each] === rounds[index].generator).length);
  const picture = $derived.by(() => {
    const timeline = new Timeline(setup).record();
    const frame = new Cursor(timeline).seek(timeline.spans[1].end);
    return withMarkers(
      pictureOf(frame, { ...DEFAULT_VIEW, ramp: hasColours(level) ? 'magma' : 'none', numbers: false }),
      () => false,
    );
  });
</script>

<PracticeFrame {assignment} problems={parameters.problems()}>
  {#snippet maze()}<MazeCanvas {picture} bare />{/snippet}

  {#if round === rounds.length}
    <Result
      {assignment}
      isSuccess={isMostlyRight(score, rounds.length)}
      lines={[`${score} of ${rounds.length} named correctly.`]}
    >
      <a href="#/lesson/seeing-bias">Seeing bias</a>
    </Result>
  {:else}
    <p class="prompt">Picture {round + 1} of {rounds.length}. Which generator made it?</p>
    {#if hasColours(level)}<p class="hint">The colours show distance from the centre, dark for far.</p>{/if}
    <div class="row answers">
      {#each SUSPECTS as id, index (id)}
        <button
          class="button"
          aria-pressed={answer !== undefined && id === setup.generator}
          onclick={() => !answer && (answers = [...answers, index])}
        >
          {nameOf(id)}
        </button>
      {/each}
    </div>
    <div aria-live="polite">
      {#if answer}
        <p class={['feedback', answer === setup.generator ? 'right' : 'wrong']}>
          {#if answer === setup.generator}<b>Yes.</b>{:else}<b>No.</b>
            {nameOf(answer)} would have {fingerprint(answer, level)}.{/if}
          This is {nameOf(setup.generator)}, with {fingerprint(setup.generator, level)}.
        </p>
      {/if}
    </div>
    {#if answer}<div class="row answers">
        <button class="button primary" onclick={() => round++}>Next</button>
      </div>{/if}
  {/if}
</PracticeFrame>
