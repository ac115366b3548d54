<!-- The maze in the chosen form, or in its editor. -->
<script lang="ts">
  import EditedGraph from '../../parts/editor/EditedGraph.svelte';
  import EditedMaze from '../../parts/editor/EditedMaze.svelte';
  import TextView from '../../parts/panels/TextView.svelte';
  import LiveBeads from './LiveBeads.svelte';
  import LiveMaze from './LiveMaze.svelte';
  import MovesSign from '../../parts/picture/MovesSign.svelte';
  import WalkStage from './WalkStage.svelte';
  import type { Exploration } from './exploration.svelte';

  const { exploration }: { exploration: Exploration } = $props();
  const { view, playback, camera, kind, isEditing } = $derived(exploration);
</script>

<div class="stack" data-keeps-menu>
  <MovesSign diagonals={exploration.setup.diagonals} />
  {#if isEditing && kind.editor === 'graph'}
    <EditedGraph
      editor={exploration.graphEditor}
      frame={playback.frame}
      {camera}
      {view}
      pointing={exploration}
    />
  {:else if isEditing}
    <EditedMaze
      editor={exploration.editor}
      frame={playback.frame}
      {camera}
      {view}
      pointing={exploration}
      showsEnds
    />
  {:else if exploration.isWalking}
    <WalkStage {exploration} />
  {:else if view.form === 'text' && kind.forms.includes('text')}
    <TextView frame={playback.frameToRead} />
  {:else if view.form === 'beads' && kind.forms.includes('beads')}
    <LiveBeads {exploration} />
  {:else}
    <LiveMaze {exploration} />
  {/if}
</div>

<style>
  div {
    flex: 1;
  }
</style>
