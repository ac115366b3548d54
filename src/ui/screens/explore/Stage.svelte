<script lang="ts">
  import { hasText } from '../../../formats/writers/write-maze';
  import { isGraph } from '../../../maze/named-graph';
  import EditedGraph from '../../parts/editor/EditedGraph.svelte';
  import EditedMaze from '../../parts/editor/EditedMaze.svelte';
  import TextView from '../../parts/panels/TextView.svelte';
  import LiveBeads from './LiveBeads.svelte';
  import LiveMaze from './LiveMaze.svelte';
  import type { Exploration } from './exploration.svelte';

  const { exploration }: { exploration: Exploration } = $props();
  const { view, playback } = $derived(exploration);
  const { grid } = $derived(playback.timeline.plan);
</script>

<div>
  {#if exploration.isEditing && isGraph(grid)}
    <EditedGraph
      editor={exploration.graphEditor}
      frame={playback.frame}
      camera={exploration.camera}
      {view}
      bind:pointed={exploration.pointed}
      bind:edge={exploration.pointedEdge}
    />
  {:else if exploration.isEditing}
    <EditedMaze
      editor={exploration.editor}
      showsEnds
      frame={playback.frame}
      camera={exploration.camera}
      {view}
      bind:pointed={exploration.pointed}
      bind:wall={exploration.pointedEdge}
    />
  {:else if view.form === 'text' && hasText(grid)}
    <TextView frame={playback.frameToRead} />
  {:else if view.form === 'beads'}
    <LiveBeads {exploration} />
  {:else}
    <LiveMaze {exploration} />
  {/if}
</div>

<style>
  div {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
</style>
