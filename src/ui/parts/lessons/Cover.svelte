<!-- The picture that stands for a lesson: one of its stops, as that stop ends. -->
<script lang="ts">
  import type { Lesson } from '../../../teaching/lessons/lesson';
  import { Staging } from '../../../teaching/lessons/staging';
  import Beads from '../beads/Beads.svelte';
  import MazeCanvas from '../picture/MazeCanvas.svelte';
  import { stopPicture } from './stop-picture';

  const { lesson }: { lesson: Lesson } = $props();

  const stop = $derived(lesson.stops[lesson.cover]);
  const picture = $derived(
    stopPicture(stop, new Staging({ ...stop, mazes: stop.mazes.slice(0, 1) }).frame(stop.play ?? stop.at)),
  );
</script>

{#if stop.view.form === 'beads'}<Beads {picture} />{:else}<MazeCanvas {picture} bare />{/if}
