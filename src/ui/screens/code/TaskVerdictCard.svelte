<!-- The task's brief, until there is a verdict on the program. -->
<script lang="ts">
  import { isGraph } from '../../../maze/maze-or-graph';
  import { plainText } from '../../../teaching/lessons/markdown';
  import { scoreLine } from '../../../teaching/programs/check';
  import { briefOf, isCarving, signatureOf } from '../../../teaching/programs/tasks';
  import WorkBar from '../../parts/controls/WorkBar.svelte';
  import Prose from '../../parts/lessons/Prose.svelte';
  import { lessonStore } from '../../parts/lessons/lesson-store.svelte';
  import SearchComparison from './SearchComparison.svelte';
  import TaskHelp from './TaskHelp.svelte';
  import VerdictCard from './VerdictCard.svelte';
  import type { TaskSession } from './task-session.svelte';
  import type { TaskVerdict } from './task-tester';

  const { session, onseek }: { session: TaskSession; onseek: (position: number) => void } = $props();

  const { draft, verdict, task, language, playback, tester, lacksFunction } = $derived(session);
  const { checked, fault, tracedFailure } = $derived(verdict ?? ({} as Partial<TaskVerdict>));
  const slip = $derived(tracedFailure?.diagnosis);
  const lesson = $derived(slip && lessonStore.find(slip.lesson));
  const hasMaze = $derived(playback.run !== undefined);
  const heading = $derived.by(() => {
    if (!verdict) return undefined;
    if (lacksFunction) return 'This program is not written for this task';
    if (checked && (checked.failure || !fault)) return scoreLine(checked);
    if (!fault) return 'Right on this maze';
    return fault.line === undefined ? 'Wrong on this maze' : 'The program stopped';
  });
  const tone = $derived(!verdict || lacksFunction ? undefined : fault ? 'wrong' : 'right');
</script>

<VerdictCard {tone} {heading} isStale={verdict?.source !== session.source}>
  {#snippet says()}
    {#if lacksFunction}
      <p>
        For this task it must define a function called <code>{signatureOf(task)}</code>.
        <b>Your own program</b>
        runs it as it is{draft.page ? ', but that does not count for your assignment' : ''}.
      </p>
      {#if fault?.line}<p class="hint">
          Here it stopped at line {fault.line}: <Prose inline text={fault.message} />
        </p>{/if}
    {:else}
      {#if fault}
        <p>
          {#if checked && !checked.failure}
            {scoreLine(checked)}, but not on the one on screen.
          {:else if checked && hasMaze && fault.kind !== 'no heuristic'}
            Here is one that it gets wrong.
          {/if}
          {#if fault.line}<b>Line {fault.line}:</b>{/if}
          <Prose inline text={fault.message} />
          {#if fault.best && hasMaze}At the last step, {task.entry === 'solve'
              ? 'a right route'
              : 'that route'} is dotted.{/if}
          {checked?.untried}
        </p>
        {#if slip}<p><Prose inline text={slip.message} /></p>{/if}
      {:else if !checked}
        <p>Play it line by line, or press Check to try it on many mazes.</p>
      {/if}
      {#if verdict?.note && fault?.line === undefined}<p class="hint">{verdict.note}</p>{/if}
    {/if}
  {/snippet}
  {#if draft.page}<p class="hint">
      {draft.isBestElsewhere
        ? 'Your best score stands, but its program is only on the computer where you checked it.'
        : 'Your assignment keeps the best program that you have checked.'}
      {#if draft.best && draft.best !== session.source}<button
          class="button"
          onclick={() => session.replaceDraft(draft.best ?? session.source)}
        >
          Open that program
        </button>{/if}
    </p>{/if}
  {#if tester.work.isBusy}
    <WorkBar work={tester.work} label={tester.label} />
  {:else if !verdict}
    <Prose text={briefOf(task, language)} />
    {#if session.setup.axes === 'numbers' && !isGraph(session.setup.drawn)}<p class="hint">
        Cells are shown as (row, column). To the program each is a name, and
        <code>{isCarving(task) ? 'grid' : 'maze'}.position(cell)</code> gives that pair.
      </p>{/if}
    {#if !draft.page}<p class="hint">
        Have you written a search already?
        <button class="link" onclick={() => session.goToOwnProgram()}>Debug your own program</button>
      </p>{/if}
  {:else if lacksFunction}
    <div class="row">
      <button class="button" onclick={() => session.carryOver()}>Run it as your own program</button>
    </div>
  {:else if tracedFailure && hasMaze}
    <div class="row">
      {#if tracedFailure.position < tracedFailure.trace.length}
        <button class="button" onclick={() => onseek(tracedFailure.position)}>
          Go to {fault?.kind === 'loop' ? 'the loop' : 'the wrong number'}
        </button>
      {/if}
      {#if slip && slip.position < tracedFailure.trace.length}<button
          class="button"
          onclick={() => onseek(slip.position)}
        >
          Go to the mistake
        </button>{/if}
      {#if lesson}<a class="button" href="#/lesson/{lesson.slug}/1">
          Lesson: {plainText(lesson.lesson.title)}
        </a>{/if}
    </div>
  {:else if checked?.comparison && !fault && task.solver}
    <SearchComparison {task} comparison={checked.comparison} />
  {/if}
  {#if !tester.work.isBusy}<TaskHelp {task} {language} hasBrief={verdict !== undefined} />{/if}
</VerdictCard>
