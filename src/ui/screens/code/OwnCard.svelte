<!-- What to do with a program of one's own, and then what Run or Check has found. -->
<script lang="ts">
  import { scoreLine } from '../../../teaching/programs/check';
  import { INPUT_FILE, lacksInput } from '../../../teaching/programs/own/input';
  import { languageIn } from '../../../teaching/programs/own/recognise';
  import { LANGUAGES } from '../../../teaching/programs/protocol';
  import WorkBar from '../../parts/controls/WorkBar.svelte';
  import Prose from '../../parts/lessons/Prose.svelte';
  import VerdictCard from './VerdictCard.svelte';
  import AimChoice from './AimChoice.svelte';
  import FailingMaze from './FailingMaze.svelte';
  import Guesses from './Guesses.svelte';
  import LastPrinted from './LastPrinted.svelte';
  import type { OwnSession } from './own-session.svelte';
  import type { ScriptVerdict } from './script-tester';

  const { session }: { session: OwnSession } = $props();

  const { verdict, tester, guesses } = $derived(session);
  const { checked, fault, printed } = $derived(verdict ?? ({} as Partial<ScriptVerdict>));
  const isJudged = $derived(checked !== undefined && checked.total > 0);
  const hasStopped = $derived(checked ? !isJudged : fault !== undefined);

  const otherLanguage = $derived.by(() => {
    const language = verdict && hasStopped ? languageIn(verdict.source) : undefined;
    return language === session.language ? undefined : language;
  });
  const wantsInput = $derived(
    verdict &&
      !isJudged &&
      !otherLanguage &&
      lacksInput(verdict.source, verdict.input, verdict.run?.result.failure),
  );
  const heading = $derived.by(() => {
    if (!verdict) return undefined;
    if (otherLanguage) return `This looks like ${LANGUAGES[otherLanguage]}`;
    if (checked) return isJudged ? scoreLine(checked) : 'This program could not be checked';
    return fault ? 'The program stopped' : 'The program finished';
  });
  const tone = $derived(otherLanguage ? undefined : fault ? 'wrong' : isJudged ? 'right' : undefined);
  const isStale = $derived(
    verdict?.source !== session.source || verdict.input.text !== session.input.typed.input,
  );

  let showsGuesses = $state(false);
</script>

<div class="bounded">
  <VerdictCard {tone} {heading} {isStale}>
    {#snippet says()}
      {const line = $derived(fault?.line ?? checked?.line)}
      {const message = $derived(fault?.message ?? checked?.needs)}
      {#if message}<p>
          {#if otherLanguage}As {LANGUAGES[session.language]}, it does not run.{/if}
          {#if line}<b>Line {line}:</b>{/if}
          <Prose inline text={message.replace(/(\(\d+,) /g, '$1\u00a0')} />
          {#if fault?.best}At the last step, green dots show a correct route.{/if}
        </p>{/if}
      {#if wantsInput}<p>
          {verdict?.input.text.trim()
            ? `It reads more than ${INPUT_FILE} holds.`
            : `It seems to read input, and ${INPUT_FILE} is empty.`}
          <button class="link" onclick={() => (session.tab = 'input')}>Give it input</button>
        </p>{/if}
      {#if checked?.call || checked?.guesses.length}<p class={{ hint: fault }}>
          <Prose inline text={checked.call ?? ''} />
          {#if checked.guesses.length > 0}<button class="link" onclick={() => (showsGuesses = !showsGuesses)}>
              {showsGuesses ? 'Done' : 'Change'}
            </button>{/if}
        </p>{/if}
      {#if printed}
        <LastPrinted {printed} onmore={() => session.showOutput()} />
      {:else if !checked && !fault}
        <p>It printed nothing.</p>
      {/if}
    {/snippet}
    {#if tester.work.isBusy}
      <WorkBar work={tester.work} label={tester.label} />
    {:else if !verdict}
      <p>
        <b>Run</b> shows your program’s search, line by line. <b>Check</b> tries it on many mazes, to find one that
        it gets wrong.
      </p>
    {:else if otherLanguage}
      <div class="row">
        <button class="button" onclick={() => session.runAs(otherLanguage)}>
          Run it as {LANGUAGES[otherLanguage]}
        </button>
      </div>
    {:else if checked?.failure}
      <FailingMaze
        failure={checked.failure}
        isBrief={showsGuesses}
        onuse={(text) => session.replaceInput(text)}
      />
    {:else if !checked && !fault}
      <p class="hint">Play it line by line, or press Check to learn whether it is right.</p>
    {/if}
    {#if guesses && !otherLanguage}
      {#if showsGuesses}<Guesses {guesses} onchange={(id, value) => session.chooseGuess(id, value)} />{/if}
      <div class="row aims">
        <span class="hint" aria-hidden="true">It should find</span>
        <AimChoice {session} label="It should find" compact />
      </div>
    {/if}
  </VerdictCard>
</div>

<style>
  /* However much there is to say, the editor keeps its room. */
  .bounded > :global(section) {
    overflow-y: auto;
    max-height: max(12rem, var(--window-height) - 27.5rem);
  }

  @media (--stacked) {
    .bounded > :global(section) {
      max-height: none;
    }
  }

  .aims {
    gap: 0 0.4rem;
  }
</style>
