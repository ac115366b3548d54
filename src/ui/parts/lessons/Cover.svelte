<script lang="ts">
  import type { CoverPicture } from '../../../teaching/lessons/preview';
  import Beads from '../beads/Beads.svelte';
  import MazeCanvas from '../picture/MazeCanvas.svelte';

  const { cover }: { cover?: CoverPicture } = $props();
</script>

{#if cover?.isBeads}
  <Beads picture={cover.picture} />
{:else if cover}
  <MazeCanvas picture={cover.picture} bare />
{/if}
