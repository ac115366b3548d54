<script lang="ts">
  import EditedMaze from '../../parts/editor/EditedMaze.svelte';
  import TextView from '../../parts/panels/TextView.svelte';
  import type { Exploration } from './exploration.svelte';
  import LiveBeads from './LiveBeads.svelte';
  import LiveMaze from './LiveMaze.svelte';

  const { exploration }: { exploration: Exploration } = $props();
  const { view, playback } = $derived(exploration);
</script>

<div>
  {#if exploration.isEditing}
    <EditedMaze editor={exploration.editor} frame={playback.frame} camera={exploration.camera} {view} />
  {:else if view.form === 'text'}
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
