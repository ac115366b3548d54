<!-- The legend and zoom buttons. It has room for two lines, so the maze does not jump as the legend grows. -->
<script lang="ts">
  import type { Picture } from '../../../drawing/picture';
  import Legend from './Legend.svelte';
  import ZoomButtons from './ZoomButtons.svelte';
  import type { Camera } from './camera.svelte';

  const {
    picture,
    camera,
    hasLegend = true,
  }: { picture: Picture; camera?: Camera; hasLegend?: boolean } = $props();
</script>

<div class={{ zoomable: camera?.canZoom }}>
  {#if hasLegend}<Legend {picture} layout={camera?.layout} />{/if}
  {#if camera}<ZoomButtons {camera} />{/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1rem;
    min-height: 2.8em;
    font-size: var(--text-hint);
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
