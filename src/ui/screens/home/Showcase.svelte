<!-- A maze carved, flooded and solved. It plays once and for under five seconds, so it needs no controls. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { pictureOf } from '../../../drawing/picture';
  import { DEFAULT_VIEW } from '../../../drawing/view';
  import { findBookmark } from '../../../run/moments';
  import { DEFAULT_SETUP } from '../../../run/setup';
  import { Timeline } from '../../../run/timeline';
  import MazeCanvas from '../../parts/picture/MazeCanvas.svelte';
  import { Playback } from '../../parts/playback/playback.svelte';

  const SECONDS = 4.5;
  const timeline = new Timeline({
    ...DEFAULT_SETUP,
    generator: 'hunt-and-kill',
    rows: 7,
    cols: 14,
    seed: 4,
    stopAtGoal: false,
  }).record();
  const solved = findBookmark(timeline, { phase: 'walk-back', offset: 'end' }) ?? 0;
  const playback = new Playback(timeline, prefersReducedMotion.current ? solved : 0, solved);
  onDestroy(() => playback.stop());
  if (!prefersReducedMotion.current) {
    playback.send({ type: 'SPEED', speed: solved / SECONDS });
    playback.send({ type: 'PLAY', way: 1 });
  }
</script>

<MazeCanvas picture={pictureOf(playback.frame, DEFAULT_VIEW)} bare />
