<!-- An assignment as a pupil has it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { counted } from '../../../algorithms/words';
  import { asRefusal } from '../../../formats/input-error';
  import { fileNameOf, wholeText } from '../../../formats/writing';
  import type { Job } from '../../../maze/job';
  import { idOf, itemKey, seedFor, slugOf, type Item } from '../../../teaching/homework/assignment';
  import { readAssignment } from '../../../teaching/homework/assignment-link';
  import { writeHandIn } from '../../../teaching/homework/hand-in';
  import { totalOf, type Mark } from '../../../teaching/homework/mark';
  import { labellingAll, type ItemLabel } from '../../../teaching/homework/marking';
  import type { PupilWork } from '../../../teaching/homework/work';
  import { writeStopLink } from '../../../teaching/lessons/lesson-link';
  import { writePracticeLink } from '../../../teaching/practice/practice-link';
  import { writeCodeLink } from '../../../teaching/programs/code-link';
  import Alert from '../../parts/controls/Alert.svelte';
  import Handover from '../../parts/controls/Handover.svelte';
  import Icon from '../../parts/controls/Icon.svelte';
  import WorkBar from '../../parts/controls/WorkBar.svelte';
  import Article from '../../parts/frame/Article.svelte';
  import Screen from '../../parts/frame/Screen.svelte';
  import { homework } from '../../parts/homework/homework.svelte';
  import { keepAddress } from '../../platform/keep-address.svelte';
  import { packagedAssignment } from '../../platform/page-source';
  import { awaited } from '../../platform/work.svelte';
  import NameForm from './NameForm.svelte';

  const { query }: { query: string } = $props();

  const { assignment, problems } = readAssignment(untrack(() => query));
  keepAddress(() => `#/assignment?${query}`);
  if (assignment.items.length === 0 && problems.length === 0)
    problems.push('This link has no parts. Is it cut short?');
  const isOpen = $derived(
    problems.length === 0 &&
      homework.assignment !== undefined &&
      idOf(homework.assignment) === idOf(assignment),
  );

  function* reading(): Job<ItemLabel[] | string> {
    try {
      return yield* labellingAll(assignment);
    } catch (error) {
      return `A lesson of this assignment has a fault. ${asRefusal(error).message}`;
    }
  }
  const read = awaited(reading);
  const labels = $derived(Array.isArray(read.result) && problems.length === 0 ? read.result : undefined);

  function* judging(work?: PupilWork): Job<Mark[] | undefined> {
    return work && (yield* homework.marking());
  }
  const judged = awaited(() => judging(isOpen && labels ? homework.work : undefined));
  const marks = $derived(isOpen ? judged.result : undefined);
  const upNext = $derived(marks?.findIndex(({ status }) => status !== 'done'));

  function linkTo(item: Item, { openStops }: Mark): string {
    if (item.kind === 'practice') return writePracticeLink({ ...item, seed: seedFor(homework.name, item) });
    if (item.kind !== 'code') return writeStopLink(slugOf(item), openStops?.at(0) ?? 1);
    return writeCodeLink({
      task: item.task,
      language: homework.work[itemKey(item)]?.[0] === 'javascript' ? 'javascript' : 'python',
    });
  }

  const VERBS = { 'not begun': 'Begin', begun: 'Go on', done: 'Look again' };
</script>

<Screen title={assignment.title} section="/assignment" long>
  <Alert messages={[...problems, ...(typeof read.result === 'string' ? [read.result] : [])]} />
  <Article title={assignment.title} width="48rem">
    {#if isOpen}
      <p class="row">
        <span>
          <b><bdi>{homework.name}</bdi></b>{marks
            ? `: ${totalOf(marks).done} of ${counted(marks.length, 'part')} done`
            : ''}
        </span>
        {#if !homework.lms}<button class="button" onclick={() => homework.leave()}>
            Put it away, or change the name
          </button>{/if}
      </p>
    {:else if labels}<NameForm {assignment} />{/if}
    {#if labels}
      <ol class="plain-list card">
        {#each labels as { title, kind }, index (index)}
          {const mark = $derived(marks?.[index])}
          <li>
            <span class={['number', { done: mark?.status === 'done' }]}>
              {#if mark?.status === 'done'}<Icon name="done" /><span class="visually-hidden">
                  Done:
                </span>{:else}{index + 1}{/if}
            </span>
            <span class="name">
              <b>{title}</b><br /><span class="hint">{kind}{mark?.summary ? ` · ${mark.summary}` : ''}</span>
            </span>
            {#if mark}<a
                class={['button', { primary: index === upNext }]}
                href={linkTo(assignment.items[index], mark)}
                aria-label="{VERBS[mark.status]}: {title}, part {index + 1}"
              >
                {VERBS[mark.status]}
              </a>{/if}
          </li>
        {/each}
      </ol>
    {/if}
    <WorkBar work={labels ? judged.work : read.work} label="Opening the assignment" />
    {#if marks && homework.lms}
      {#if homework.isReported}<p>
          Your course site keeps your work, and has your score: {totalOf(marks).percent}%. There is nothing to
          hand in.
        </p>
      {:else}<p class="warning" role="alert">
          Your course site did not take your last step. Keep this page open, and tell your teacher.
        </p>{/if}
    {:else if marks}
      <section>
        <h2>Hand it in</h2>
        {#if packagedAssignment}<p class="warning">
            No course site answered, so your work is kept in this browser alone.
          </p>{/if}
        <p>
          {upNext === -1 ? 'All is done.' : 'You can hand in what you have so far.'} Send your teacher the text
          or the file. It holds your name, answers and moves.
        </p>
        {#key homework.work}<Handover
            what="hand-in"
            writing={wholeText(writeHandIn(assignment, homework.name, homework.work))}
            file={{ name: `${fileNameOf(`${homework.name} ${assignment.title}`)}.txt`, type: 'text/plain' }}
          />{/key}
        <p class={homework.isStored ? 'hint' : 'warning'}>
          {homework.isStored
            ? 'This browser keeps your work. To go on elsewhere, take your hand-in with you.'
            : 'This browser cannot keep your work. Before you close the page, save your hand-in: you can go on from it.'}
          It is not a secure grade.
        </p>
      </section>
    {/if}
  </Article>
</Screen>

<style>
  p.row {
    justify-content: space-between;
    overflow-wrap: anywhere;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    padding: 0.4rem 0.6rem;
    line-height: 1.25;
  }

  li + li {
    border-top: 1px solid var(--rule);
  }

  .number {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.9rem;
    height: 1.9rem;
    border: 1px solid var(--edge);
    border-radius: 50%;
    font-weight: 600;
  }

  .done {
    border-color: var(--start);
    background: var(--start);
    color: var(--card);
  }

  .name {
    flex: 1;
    overflow-wrap: anywhere;
  }

  section {
    display: grid;
    gap: 0.5rem;
  }
</style>
