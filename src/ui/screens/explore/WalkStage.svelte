<!-- The maze in Explore while it is walked. Reaching the goal starts the search. -->
<script lang="ts">
  import { pictureOf } from '../../../drawing/picture';
  import MazeFooter from '../../parts/picture/MazeFooter.svelte';
  import WalkedMaze from '../../parts/walk/WalkedMaze.svelte';
  import type { Exploration } from './exploration.svelte';

  const { exploration }: { exploration: Exploration } = $props();
  const { walker, playback, camera } = $derived(exploration);
  // The walk is drawn where the arrows would be.
  const view = $derived({ ...exploration.view, arrows: false });
</script>

<WalkedMaze
  {walker}
  picture={pictureOf(playback.frame, view)}
  {camera}
  mazeBounds={exploration.mazeBounds}
  onarrive={() => walker.watchSearch()}
/>
<MazeFooter
  picture={{ ...pictureOf(playback.frameToRead, view), walked: walker.walk?.cells }}
  {camera}
  hasLegend={exploration.presentation.shows('legend')}
/>
