<script lang="ts">
  import { untrack } from 'svelte';
  import { byId, GENERATORS } from '../../../algorithms/catalogue';
  import { either } from '../../../formats/fields';
  import type { Parameters } from '../../../links/parameters';
  import { giveaway, hasColours, lineUp, suspectPicture, SUSPECTS } from '../../../teaching/practice/line-up';
  import { MOVES, type PracticeChoice } from '../../../teaching/practice/practice-link';
  import { isMostlyRight } from '../../../teaching/practice/score';
  import MazeCanvas from '../../parts/picture/MazeCanvas.svelte';
  import PracticeFrame from './PracticeFrame.svelte';
  import Result from './Result.svelte';
  import { keepWork } from './keep-work.svelte';

  const props: { choice: PracticeChoice; parameters: Parameters } = $props();
  const { choice, parameters } = untrack(() => ({ ...props }));

  const { level } = choice;
  const rounds = lineUp(level, choice.seed);
  const nameOf = (id: string): string => byId(GENERATORS, id).name;

  /** The first answer given in each round. */
  const given = parameters.read('moves', MOVES, []).slice(0, rounds.length);
  let answers = $state.raw(given);
  const isReading = parameters.read('feedback', either('on', 'off'), false) && given.length > 0;
  let round = $state(given.length - Number(isReading));
  keepWork(
    choice,
    () => ({ moves: answers.join(','), feedback: round < answers.length ? 'on' : '' }),
    () => answers.length > 0,
  );

  const setup = $derived(rounds[Math.min(round, rounds.length - 1)]);
  const answer = $derived(round < answers.length ? SUSPECTS[answers[round]] : undefined);
  const score = $derived(answers.filter((each, index) => SUSPECTS[each] === rounds[index].generator).length);
  const picture = $derived(suspectPicture(setup, level));
</script>

<PracticeFrame {choice} problems={parameters.problems()}>
  {#snippet maze()}<MazeCanvas {picture} bare />{/snippet}

  {#if round === rounds.length}
    <Result
      {choice}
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
            {nameOf(answer)} would have {giveaway(answer, level)}.{/if}
          This is {nameOf(setup.generator)}, with {giveaway(setup.generator, level)}.
        </p>
      {/if}
    </div>
    {#if answer}<div class="row answers">
        <button class="button primary" onclick={() => round++}>Next</button>
      </div>{/if}
  {/if}
</PracticeFrame>
