<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../../parts/controls/Icon.svelte';
  import MazeMenu from '../../parts/setup/MazeMenu.svelte';
  import EndPickers from './EndPickers.svelte';
  import SolverMenu from './SolverMenu.svelte';
  import type { Exploration } from './exploration.svelte';

  const { exploration, children }: { exploration: Exploration; children: Snippet } = $props();
</script>

<div class="row toolbar">
  {#if exploration.lessonLink}
    <a class="button" href={exploration.lessonLink}><Icon name="back" /> Back to the lesson</a>
  {:else}
    <a class="button" href="#/examples">Examples</a>
  {/if}
  <MazeMenu
    setup={exploration.setup}
    hasRoot={exploration.showsFloods}
    onsolve={(solver) => exploration.solveWith({ solver })}
    ondrawgraph={() => exploration.drawGraph()}
    onchange={(changes) => exploration.change(changes)}
    ondecorate={(changes) => exploration.changeLoopsOrCosts(changes)}
    onplace={(changes) => exploration.place(changes)}
  />
  <SolverMenu {exploration} />
  {#if exploration.kind.isNamedByUser}<EndPickers {exploration} />{/if}
  <button
    class="button"
    aria-pressed={exploration.isWalking}
    onclick={() => (exploration.isWalking ? (exploration.mode = 'watch') : exploration.walk())}
  >
    Walk
  </button>
  <button class="button edit" data-focus-fallback onclick={() => exploration.edit()}>Edit</button>
  {@render children()}
</div>

<style>
  @media (min-width: 601px) {
    .edit {
      margin-right: auto;
    }
  }
</style>
