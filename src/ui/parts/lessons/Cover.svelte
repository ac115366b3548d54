<!-- The picture that stands for a lesson: one of its stops, as that stop ends. -->
<script lang="ts">
  import type { Picture } from '../../../drawing/picture';
  import type { Job } from '../../../graph/job';
  import type { Lesson, Stop } from '../../../teaching/lessons/lesson';
  import { Staging } from '../../../teaching/lessons/staging';
  import { stopPicture } from '../../../teaching/lessons/stop-picture';
  import { awaited } from '../../platform/work.svelte';
  import Beads from '../beads/Beads.svelte';
  import MazeCanvas from '../picture/MazeCanvas.svelte';

  const { lesson }: { lesson: Lesson } = $props();

  const stop = $derived(lesson.stops[lesson.cover]);

  function* picturing(shown: Stop): Job<Picture> {
    const staging = yield* Staging.recording({ ...shown, mazes: shown.mazes.slice(0, 1) });
    const moment = shown.play ?? shown.at;
    yield* staging.finding(moment);
    return stopPicture(shown, staging.frame(moment));
  }
  const cover = awaited(() => picturing(stop));
  const picture = $derived(cover.result);
</script>

{#if picture && stop.view.form === 'beads'}<Beads {picture} />{:else if picture}<MazeCanvas
    {picture}
    bare
  />{/if}
