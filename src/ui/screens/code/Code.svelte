<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { withFields } from '../../../run/setup';
  import { writeCodeLink } from '../../../teaching/programs/code-link';
  import { languageOf } from '../../../teaching/programs/program-file';
  import { isCarving } from '../../../teaching/programs/tasks';
  import TextEditor from '../../parts/code-tools/TextEditor.svelte';
  import Alert from '../../parts/controls/Alert.svelte';
  import Keys from '../../parts/controls/Keys.svelte';
  import Tick from '../../parts/controls/Tick.svelte';
  import Share from '../../parts/files/Share.svelte';
  import { opener } from '../../parts/files/opener.svelte';
  import Screen from '../../parts/frame/Screen.svelte';
  import { cameraShortcuts } from '../../parts/picture/camera-keys';
  import { Camera } from '../../parts/picture/camera.svelte';
  import Transport from '../../parts/playback/Transport.svelte';
  import { playerCommands } from '../../parts/playback/commands';
  import MazeMenu from '../../parts/setup/MazeMenu.svelte';
  import { keepAddress } from '../../platform/keep-address.svelte';
  import { isTooBigForLink } from '../../platform/long-address';
  import { watchMedia } from '../../platform/watch-media.svelte';
  import { MEDIA } from '../../style/media';
  import CodeFileMenu from './CodeFileMenu.svelte';
  import ProgramMaze from './ProgramMaze.svelte';
  import TaskMenu from './TaskMenu.svelte';
  import Variables from './Variables.svelte';
  import VerdictCard from './VerdictCard.svelte';
  import { CodeSession } from './session.svelte';

  const { query }: { query: string } = $props();

  const session = new CodeSession(untrack(() => query));
  const { playback, tester } = session;
  const camera = new Camera();
  const isStacked = watchMedia(MEDIA.stacked);
  const { task, language, source, verdict } = $derived(session);

  keepAddress(
    () => session.hash(),
    undefined,
    () => session.ownSetup,
  );
  onDestroy(() => session.destroy());
  // In an effect, since after Back this screen is made before the last one is destroyed.
  $effect(() => {
    opener.taker = (setup) => session.useMaze(withFields(setup, { axes: session.setup.axes }));
    return () => (opener.taker = undefined);
  });

  const checkedMazeName = $derived(verdict?.checked?.failure ? 'the failing one' : 'from Check');
  const lit = $derived.by(() => {
    const { snapshot, player, run } = playback;
    const faultLine =
      verdict?.source === source && player.position === player.length ? verdict.fault?.line : undefined;
    if (faultLine) return { line: faultLine, isWrong: true };
    return snapshot?.line && run?.program.source === source
      ? { line: snapshot.line, isWrong: false }
      : undefined;
  });
  const narration = $derived.by(() => {
    const line = playback.player.isMoving ? undefined : playback.snapshot?.line;
    return line ? `Line ${line}: ${playback.run?.program.source.split('\n')[line - 1]?.trim()}` : '';
  });

  let sharesProgram = $state(false);
  let mazeColumn: HTMLElement;

  function goTo(position: number): void {
    playback.goTo(position);
    // On a phone the maze is below the verdict.
    mazeColumn.scrollIntoView({ block: 'nearest' });
  }

  function links(): { hash: string; why?: string } {
    const hash = sharesProgram
      ? session.hash(source)
      : writeCodeLink({ task, language, setup: session.ownSetup });
    return {
      hash,
      why: isTooBigForLink(hash)
        ? 'This is too big for a link. Share the program or the maze as a file instead.'
        : undefined,
    };
  }

  function runOnShortcut(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || document.querySelector('dialog[open]'))
      return;
    event.preventDefault();
    if (event.shiftKey) session.check();
    else session.run();
  }

  /** A file that is not a program opens as a maze or a lesson, as on every screen. */
  function openDroppedFile(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    if (languageOf(file.name)) void session.openFile(file);
    else opener.openFile(file);
  }

  const shortcuts = [
    ...Object.values(playerCommands(playback)).filter(({ name }) => !/moment|phase/.test(name)),
    ...cameraShortcuts(camera).filter(({ keys }) => keys[0] !== 'f'),
  ];
</script>

<svelte:window onkeydown={runOnShortcut} ondropcapture={openDroppedFile} />

<Screen title="Code" section="/code">
  {#snippet tools()}
    <Keys
      {shortcuts}
      note="Ctrl+Enter runs the program, and Ctrl+Shift+Enter checks it. While you type, Tab indents, and Esc and then Tab leaves the editor."
    />
  {/snippet}
  <h1 class="visually-hidden">Code</h1>
  <div class="row toolbar">
    <TaskMenu {session} />
    <button class="button primary" title="Ctrl+Enter" onclick={() => session.run()}>Run</button>
    <button class="button" title="Ctrl+Shift+Enter" onclick={() => session.check()}>Check</button>
    <div class="gap">
      {#if tester.work.isBusy}<button class="button" onclick={() => tester.stop()}>Stop</button>{/if}
    </div>
    <MazeMenu
      setup={session.setup}
      isGrid={isCarving(task)}
      hasGenerator={!isCarving(task)}
      drawnName={session.isMazeFromCheck ? checkedMazeName : undefined}
      onchange={(changes) => session.changeMaze(changes)}
    />
    <CodeFileMenu {session} />
    <Share {links}>
      {#snippet children(refresh)}
        <Tick
          label="With this program"
          isOn={sharesProgram}
          onchange={(isOn) => {
            sharesProgram = isOn;
            refresh();
          }}
        />
      {/snippet}
    </Share>
  </div>
  <Alert messages={session.problems} ondismiss={() => (session.problems = [])} />
  <div class="workspace">
    <div class="column">
      {#if session.linked !== undefined}
        <div class="row warning">
          <p>
            This program came with the link.{session.isLinkedEdited
              ? ' Your changes go with this tab, unless you make it your draft.'
              : ''}
          </p>
          <button class="button" onclick={() => session.goToDraft()}>Show my draft</button>
          <button class="button" onclick={() => session.replaceDraft(source)}>Make this my draft</button>
        </div>
      {:else if !session.draft.isStored}
        <p class="warning">This browser cannot keep your draft, so a reload loses it. File can save it.</p>
      {/if}
      {#if session.draft.justReplaced !== undefined}
        <div class="row warning">
          <p role="status">Your draft has been replaced.</p>
          <button class="button" onclick={() => session.draft.undoReplacement()}>Undo</button>
        </div>
      {/if}
      <!-- A linked program has an editor of its own, or Undo would write it over the draft. -->
      {#key `${session.draft.key} ${session.linked === undefined}`}<TextEditor
          {source}
          {language}
          {lit}
          onchange={(text) => session.edit(text)}
        />{/key}
      <VerdictCard {session} onseek={goTo} />
    </div>
    <div class="column" bind:this={mazeColumn}>
      <p
        class={{ 'visually-hidden': !isStacked.current, narration: isStacked.current }}
        role="status"
        aria-label="Narration"
      >
        {narration}
      </p>
      <ProgramMaze {playback} {camera} given={session} />
      <Variables {playback} />
    </div>
  </div>

  {#snippet footer()}<Transport {playback} />{/snippet}
</Screen>

<style>
  .gap {
    margin-right: auto;
  }

  .workspace {
    display: grid;
    flex: 1;
    grid-template: minmax(min-content, 1fr) / minmax(0, 1.2fr) minmax(0, 1fr);
    gap: 1.2rem;
    padding: 0.6rem var(--gutter);
  }

  .column {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
  }

  .narration {
    min-height: 2.6em;
    padding: 0 0.4rem;
    background: var(--lit);
    font-family: var(--mono);
    font-size: var(--text-hint);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  .narration:empty {
    background: none;
  }

  .warning {
    gap: 0.2rem 0.4rem;
  }

  .warning .button {
    min-height: 1.75rem;
    padding: 0 0.45rem;
    font-size: inherit;
  }

  @media (--stacked) {
    .workspace {
      grid-template: minmax(24rem, auto) 32rem / minmax(0, 1fr);
      gap: 0.5rem;
    }

    .column:first-child > :global(.editor) {
      min-height: 17rem;
    }
  }
</style>
