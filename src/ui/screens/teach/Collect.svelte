<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { counted } from '../../../algorithms/words';
  import { fileNameOf } from '../../../formats/writing';
  import { slugOf } from '../../../teaching/homework/assignment';
  import { classCsv, commonMistakes, type PupilReport } from '../../../teaching/homework/class-report';
  import { totalOf, type Mistake } from '../../../teaching/homework/mark';
  import { programOf } from '../../../teaching/homework/marking';
  import { writeSharedLink, writeStopLink } from '../../../teaching/lessons/lesson-link';
  import { plainText } from '../../../teaching/lessons/markdown';
  import Alert from '../../parts/controls/Alert.svelte';
  import FileButton from '../../parts/controls/FileButton.svelte';
  import Handover from '../../parts/controls/Handover.svelte';
  import Icon from '../../parts/controls/Icon.svelte';
  import Table from '../../parts/controls/Table.svelte';
  import WorkBar from '../../parts/controls/WorkBar.svelte';
  import Article from '../../parts/frame/Article.svelte';
  import Screen from '../../parts/frame/Screen.svelte';
  import { draftTitle } from '../../parts/lessons/lesson-drafts';
  import { shelf } from '../../parts/lessons/shelf.svelte';
  import ReplayDialog from './ReplayDialog.svelte';
  import { Collection } from './collection.svelte';

  const { query }: { query: string } = $props();

  const MOST_MISTAKES = 8;

  const collection = new Collection(untrack(() => query));
  onDestroy(() => collection.stop());
  const { report, work, programs, leftOut } = $derived(collection);
  const mistakes = $derived(report ? commonMistakes(report).slice(0, MOST_MISTAKES) : []);
  let shown = $state.raw<{ pupil: PupilReport; index: number }>();

  function scoreOf({ marks }: PupilReport): string {
    return `${totalOf(marks).percent}%${marks.some(({ awaitsRun }) => awaitsRun) ? ' so\u00a0far' : ''}`;
  }

  function drop(event: DragEvent): void {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    for (const file of Array.from(event.dataTransfer.files)) void collection.addFile(file);
  }

  /** A teacher's own lesson opens by a link that carries it. */
  function lessonFor({ slug, stop = 1 }: Mistake): { href: string; title: string } {
    const items = report?.assignment.items ?? [];
    const own = items.find((item) => item.kind === 'own' && slugOf(item) === slug);
    if (own?.kind === 'own')
      return { href: writeSharedLink(own.source, stop), title: draftTitle(own.source) };
    return { href: writeStopLink(slug, stop), title: plainText(shelf.find(slug)?.lesson.title ?? '') };
  }
</script>

<svelte:window ondropcapture={drop} />

<Screen title="Collect" section="/teach" long>
  <Alert messages={collection.problems} ondismiss={() => (collection.problems = [])} />
  <Article
    title={collection.assignment ? `Collect: ${collection.assignment.title}` : 'Collect'}
    width="84rem"
  >
    <textarea
      rows={report ? 3 : 8}
      wrap="off"
      spellcheck="false"
      aria-label="Hand-ins"
      value={collection.text}
      placeholder="Paste the hand-ins here, as many as you like, mail and all. Or drop their files on the page."
      oninput={({ currentTarget }) => collection.paste(currentTarget.value)}></textarea>
    <div class="row">
      <FileButton multiple label="Add files…" onpick={(file) => collection.addFile(file)} />
      {#if collection.text}<button class="button" onclick={() => collection.paste('')}>Clear</button>{/if}
      {#if programs.length > 0 && !work.isBusy}
        <button class="button primary" onclick={() => collection.runPrograms()}>
          Run {counted(programs.length, 'program')}
        </button>
        <span class="hint">They run as in Code, with no reach to the network or to your files.</span>
      {/if}
      <WorkBar {work} label={collection.doing} oncancel={report && (() => collection.stop())} />
    </div>
    {#if leftOut.length > 0}
      <div class="warning" role="alert">
        {#each leftOut as sentence, at (at)}<p>{sentence}</p>{/each}
      </div>
    {/if}
    {#if report}
      <div class="table">
        <Table
          label="Who did what"
          rows={report.pupils}
          columns={[
            counted(report.pupils.length, 'pupil'),
            'Done',
            'Score',
            ...report.labels.map(({ title }, index) => `${index + 1}. ${title}`),
          ]}
        >
          {#snippet entry(pupil, column)}
            {const index = $derived(column - 3)}
            {#if column === 0}<bdi>{pupil.name}</bdi>
            {:else if column === 1}{totalOf(pupil.marks).done}&nbsp;of&nbsp;{pupil.marks.length}
            {:else if column === 2}{scoreOf(pupil)}
            {:else if pupil.marks[index].status === 'not begun'}<span class="hint">Not&nbsp;begun</span>
            {:else}<button class="attempt" onclick={() => (shown = { pupil, index })}>
                {#if pupil.marks[index].status === 'done'}<Icon name="done" /><span class="visually-hidden">
                    Done:
                  </span>{/if}
                {pupil.marks[index].summary
                  .replace(/ right first time.*/, '')
                  .replace(' of ', '\u00a0of\u00a0')}
              </button>{/if}
          {/snippet}
        </Table>
      </div>
      <p class="hint">
        A tick is a finished part, with how much of it was right first time. A task in a lesson allows any
        number of tries. Choose an entry to replay it. The score is the mean over the parts.
        {#if programs.length > 0}A program counts as 0 until you run it, in the CSV too.{/if}
      </p>
      <Handover
        what="CSV"
        writing={classCsv(report)}
        file={{ name: `${fileNameOf(report.assignment.title)}.csv`, type: 'text/csv' }}
      />
      {#if mistakes.length > 0}
        <section>
          <h2>The commonest mistakes</h2>
          <ol>
            {#each mistakes as mistake, at (at)}
              {const lesson = $derived(lessonFor(mistake))}
              <li>
                <b title={mistake.names.join(', ')}>{counted(mistake.names.length, 'pupil')}.</b>
                {mistake.name.replace(/[^.?!]$/, '$&.')} See
                <a href={lesson.href}>{lesson.title}{mistake.stop ? `, stop ${mistake.stop}` : ''}</a>.
              </li>
            {/each}
          </ol>
        </section>
      {/if}
    {/if}
    <p class="hint">
      Every answer and move is judged again here. Even so, this is no secure grade: a pupil can look an answer
      up, begin again, or have help.
    </p>
  </Article>
</Screen>

{#if shown && report}
  {const item = $derived(report.assignment.items[shown.index])}
  <ReplayDialog
    title="{shown.pupil.name}: {report.labels[shown.index].title}"
    mark={shown.pupil.marks[shown.index]}
    program={programOf(item, shown.pupil.work)}
    onclose={() => (shown = undefined)}
  />
{/if}

<style>
  .table {
    --table-align: left;
    display: flex;
    max-height: 75vh;
  }

  bdi {
    display: block;
    min-width: 7rem;
    overflow-wrap: anywhere;
  }

  .attempt {
    display: inline-flex;
    align-items: center;
    gap: 0.25rem;
    min-height: 1.5rem;
    text-align: left;
    text-decoration: underline dotted;
  }

  .attempt :global(svg) {
    color: var(--start);
  }

  .warning {
    overflow-wrap: anywhere;
  }

  ol {
    display: grid;
    gap: 0.3rem;
    margin: 0.4rem 0 0;
    padding-left: 1.5rem;
  }
</style>
