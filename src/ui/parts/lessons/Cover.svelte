<script lang="ts">
  import { findingCover, picturingCover } from '../../../teaching/lessons/preview';
  import { awaited } from '../../platform/work.svelte';
  import Beads from '../beads/Beads.svelte';
  import MazeCanvas from '../picture/MazeCanvas.svelte';
  import type { Entry } from './shelf.svelte';

  const { entry }: { entry: Entry } = $props();

  function* picturing(shown: Entry): ReturnType<typeof picturingCover> {
    return yield* picturingCover(shown.preview.cover ?? (yield* findingCover(shown.lesson)));
  }
  const cover = awaited(() => picturing(entry));
</script>

{#if cover.result?.isBeads}
  <Beads picture={cover.result.picture} />
{:else if cover.result}
  <MazeCanvas picture={cover.result.picture} bare />
{/if}
