<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { keepAddress } from '../address.svelte';
  import Alert from '../controls/Alert.svelte';
  import Keys from '../controls/Keys.svelte';
  import type { Shortcut } from '../controls/shortcuts';
  import TextView from '../panels/TextView.svelte';
  import { playerCommands } from '../playback/commands';
  import Transport from '../playback/Transport.svelte';
  import Screen from '../Screen.svelte';
  import { Exploration } from './exploration.svelte';
  import LiveBeads from './LiveBeads.svelte';
  import LiveMaze from './LiveMaze.svelte';
  import Sidebar from './Sidebar.svelte';
  import Toolbar from './Toolbar.svelte';
  import ViewMenu from './ViewMenu.svelte';

  const { query }: { query: string } = $props();

  const exploration = new Exploration(untrack(() => query));
  const { playback } = exploration;
  onDestroy(() => playback.stop());

  keepAddress(
    () => exploration.hash,
    () => playback.player.isPlaying,
  );

  const shortcuts: Shortcut[] = [
    ...Object.values(playerCommands(playback)),
    { name: 'New maze', keys: ['n'], run: () => exploration.newMaze() },
    {
      name: 'Picture or text',
      keys: ['t'],
      run: () => exploration.show({ figure: exploration.view.figure === 'text' ? 'picture' : 'text' }),
    },
  ];
</script>

<Screen title="Explore" section="/explore">
  <h1 class="visually-hidden">Explore</h1>
  {#snippet tools()}
    <ViewMenu {exploration} />
    <Keys
      {shortcuts}
      note="Tab to the maze and the arrow keys move a cursor over its cells. There S, G and R put the start, goal and root on the cursor, and Esc leaves. A notable moment is a dead end, a hunt, a finished layer, a tie or the end of a phase."
    />
  {/snippet}

  <Toolbar {exploration} />

  <Alert messages={exploration.linkProblems} ondismiss={() => exploration.dismissLinkProblems()} />
  <Alert messages={exploration.limitProblems} />
  <div class="columns">
    <div class="stage">
      {#if exploration.view.figure === 'text'}
        <TextView frame={playback.frame} />
      {:else if exploration.view.figure === 'beads'}
        <LiveBeads {exploration} />
      {:else}
        <LiveMaze {exploration} />
      {/if}
    </div>
    <Sidebar {exploration} />
  </div>

  {#snippet footer()}<Transport {playback} />{/snippet}
</Screen>

<style>
  .columns {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(23.5rem, 33vw, 30rem);
    gap: 1.25rem;
    min-height: 26rem;
    padding: 0.4rem var(--gutter) 0.6rem;
  }
  .stage {
    display: flex;
    flex-direction: column;
  }
  @media (max-width: 860px) {
    .columns {
      flex: none;
      grid-template: min(88vw, 56dvh) auto / minmax(0, 1fr);
      gap: 0.75rem;
    }
  }
</style>
