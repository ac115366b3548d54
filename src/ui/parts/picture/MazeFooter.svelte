<!-- What stands under a maze that can be zoomed. It has room for two lines, so the maze does not jump as the legend grows. -->
<script lang="ts">
  import { numberSize } from '../../../drawing/labels';
  import type { Picture } from '../../../drawing/picture';
  import type { Camera } from './camera.svelte';
  import Legend from './Legend.svelte';
  import ZoomButtons from './ZoomButtons.svelte';

  const { picture, camera }: { picture: Picture; camera?: Camera } = $props();

  /** What is too small to see from here. */
  const unseen = $derived.by(() => {
    const { board, span } = picture.frame;
    if (!camera?.layout || !camera.isUseful) return undefined;
    if (camera.layout.detail === 'field') return 'walls';
    if (board.maze.hasCosts && span.subject !== 'diameter' && camera.layout.detail !== 'drawing')
      return 'costs';
    return picture.numbers && board.hasDistances && numberSize(picture, camera.layout) === 0
      ? 'numbers'
      : undefined;
  });
</script>

<div class={{ zoomable: camera?.isUseful }}>
  <Legend {picture} {unseen} />
  {#if camera}<ZoomButtons {camera} />{/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1rem;
    min-height: 2.6rem;
  }
  div > :global(ul) {
    flex: 1;
  }
  @media (--small) {
    div {
      gap: 0.4rem;
      min-height: 0;
    }
    .zoomable {
      min-height: 3.2rem;
    }
  }
</style>
