<!-- A maze with a program's variables painted on it, which tells of the cell under the pointer. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Picture } from '../../../drawing/picture';
  import { NO_CELL } from '../../../graph/graph';
  import Bubble from '../../parts/picture/Bubble.svelte';
  import CellPointer from '../../parts/picture/CellPointer.svelte';
  import MazeCanvas from '../../parts/picture/MazeCanvas.svelte';
  import ZoomButtons from '../../parts/picture/ZoomButtons.svelte';
  import type { Camera } from '../../parts/picture/camera.svelte';
  import { describeCell } from '../../parts/picture/describe';

  interface Props {
    picture?: Picture;
    camera: Camera;
    /** Beside the zoom buttons. */
    tools?: Snippet;
    /** In place of a picture. */
    children: Snippet;
  }
  const { picture: painted, camera, tools, children: placeholder }: Props = $props();

  let lastPointed = $state(NO_CELL);
  // The next example may be a smaller maze.
  const pointed = $derived(lastPointed < (painted?.frame.board.maze.size ?? 0) ? lastPointed : NO_CELL);
  const picture = $derived(painted && { ...painted, pointed });
  const pointedValues = $derived(
    [picture?.annotations?.labels.get(pointed), ...(picture?.annotations?.names.get(pointed) ?? [])]
      .filter(Boolean)
      .join(', '),
  );
</script>

<div class="maze">
  {#if picture}
    <MazeCanvas {picture} {camera}>
      {#snippet children(layout)}
        <CellPointer {camera} {picture} {layout} onpoint={(cell) => (lastPointed = cell)} />
        {#if pointed !== NO_CELL && layout.shows(pointed)}
          <Bubble {layout} cell={pointed}>
            <p class="tip">{describeCell(picture.frame, pointed)}{pointedValues && `; ${pointedValues}`}</p>
          </Bubble>
        {/if}
      {/snippet}
    </MazeCanvas>
    <div class="tools">
      {@render tools?.()}
      <div class="zoom"><ZoomButtons {camera} /></div>
    </div>
  {:else}
    {@render placeholder()}
  {/if}
</div>

<style>
  .maze {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 12rem;
  }

  .tools {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }

  .zoom {
    margin-left: auto;
  }
</style>
