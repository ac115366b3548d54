<!-- Shows what was read from a file or a paste, before it replaces anything. -->
<script lang="ts">
  import { counted, listed } from '../../../algorithms/words';
  import { pictureOf } from '../../../drawing/picture';
  import { DEFAULT_VIEW } from '../../../drawing/view';
  import { quoted } from '../../../formats/fields';
  import type { ReadMaze } from '../../../formats/read-maze';
  import { Cursor } from '../../../run/cursor';
  import { Timeline } from '../../../run/timeline';
  import Dialog from '../controls/Dialog.svelte';
  import FileButton from '../controls/FileButton.svelte';
  import WorkBar from '../controls/WorkBar.svelte';
  import MazeCanvas from '../picture/MazeCanvas.svelte';
  import { opener, type Opening } from './opener.svelte';

  const { opening }: { opening: Opening } = $props();

  /** A longer text would make the box slow to lay out. */
  const LONGEST_SHOWN_TEXT = 200_000;
  const MOST_GOALS_NAMED = 6;

  const { name, text = '', read, refusal, isLesson } = $derived(opening);
  const close = (): void => opener.close();
  const picture = $derived(
    read &&
      pictureOf(new Cursor(new Timeline({ ...opener.setupOf(read), solver: 'bfs' })).seek(0), DEFAULT_VIEW),
  );

  function factsOf({ family, maze: { grid }, start, goals }: ReadMaze): [string, string][] {
    const named =
      goals.length > MOST_GOALS_NAMED
        ? counted(goals.length, 'cell')
        : listed(goals.map((goal) => grid.nameOf(goal)));
    return [
      ['Read as', family],
      ['Size', `${counted(grid.rows, 'row')}, ${counted(grid.cols, 'column')}`],
      ['Start', grid.nameOf(start)],
      goals.length > 1 ? ['Goals', `${named}; the nearest counts`] : ['Goal', named],
    ];
  }
</script>

<Dialog
  title={name ? `${quoted(name)}${refusal ? ' cannot be opened' : ''}` : 'Open a maze'}
  width="51rem"
  onclose={close}
>
  <div class="body">
    {#if !name && text.length <= LONGEST_SHOWN_TEXT}
      <textarea
        rows={read ? 5 : 12}
        wrap="off"
        spellcheck="false"
        aria-label="Paste a maze"
        placeholder="Paste a maze here: +---+ art, box drawing, # tiles, 0s and 1s, a Pacman layout, JSON, and more."
        value={text}
        oninput={({ currentTarget }) => opener.openText(currentTarget.value)}
        {@attach (area) => void requestAnimationFrame(() => area.focus())}></textarea>
    {/if}
    {#if refusal}
      <p role="alert">{refusal}</p>
      <p class="hint">Nothing here has changed.</p>
    {:else if read && picture}
      <div class="read">
        <div class="picture"><MazeCanvas {picture} /></div>
        <div class="facts">
          <dl>
            {#each factsOf(read) as [term, value] (term)}
              <dt class="hint">{term}</dt>
              <dd>{value}</dd>
            {/each}
          </dl>
          <p class="hint">{read.rule}</p>
          {#each read.warnings as warning, index (index)}<p class="warning">{warning}</p>{/each}
        </div>
      </div>
    {/if}
    <WorkBar work={opener.work} label={isLesson ? 'Checking the lesson' : 'Reading the maze'} />
    <div class="row">
      {#if read}<button class="button primary" onclick={() => opener.accept(read)}>Use this maze</button>{/if}
      <FileButton
        label={name ? 'Choose another file' : 'Choose a file'}
        onpick={(file) => opener.openFile(file, isLesson)}
      />
      <button class="button" onclick={close}>Cancel</button>
    </div>
  </div>
</Dialog>

<style>
  .body,
  .facts {
    display: grid;
    align-content: start;
    gap: 0.6rem;
    overflow-wrap: anywhere;
  }
  .body {
    grid-template-columns: minmax(0, 1fr);
  }
  .read {
    display: flex;
    flex-wrap: wrap;
    gap: 1rem;
  }
  .picture {
    display: flex;
    flex: 3 1 16rem;
    height: min(20rem, 42vh);
  }
  .facts {
    flex: 2 1 14rem;
  }
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    align-items: baseline;
    gap: 0.2rem 0.75rem;
  }
  dd {
    font-weight: 600;
  }
  [role='alert'] {
    padding: 0.4rem 0.7rem;
    border-left: 0.25rem solid var(--goal);
    background: var(--alarm);
  }
</style>
