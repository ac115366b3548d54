<script lang="ts">
  import { isInBox } from '../../../drawing/geometry/boxes';
  import { boundsOf } from '../../../drawing/graph/geometry';
  import { pictureOf, withEnds, type Picture } from '../../../drawing/picture';
  import type { View } from '../../../drawing/view';
  import { NO_CELL } from '../../../graph/graph';
  import type { Frame } from '../../../run/cursor';
  import type { Hovered } from '../panels/adjacency';
  import CellPointer from '../picture/CellPointer.svelte';
  import MazeCanvas from '../picture/MazeCanvas.svelte';
  import MazeFooter from '../picture/MazeFooter.svelte';
  import type { Camera } from '../picture/camera.svelte';
  import type { GraphEditor } from './graph-editor.svelte';
  import { GraphStroke } from './graph-stroke';

  interface Props {
    editor: GraphEditor;
    frame: Frame;
    view: View;
    camera: Camera;
    pointing: Hovered;
  }

  const { editor, frame, view, camera, pointing }: Props = $props();

  /** The room round a graph to draw in. */
  const MARGIN = 2;

  const { grid } = $derived(frame.timeline.plan);
  let last = { sheet: { x: 0, y: 0, width: 0, height: 0 }, layoutCount: -1 };
  // The bounds stay fixed until a vertex leaves them, or the picture would slide under the pointer.
  const sheet = $derived.by(() => {
    const { layoutCount, isDragging } = editor;
    const { vertices } = editor.graph;
    const fits =
      layoutCount === last.layoutCount && vertices.every((vertex) => isInBox(vertex, last.sheet, -0.4));
    if (!fits && !isDragging)
      last = { sheet: boundsOf(vertices, vertices.length < 4 ? 1.5 * MARGIN : MARGIN), layoutCount };
    return last.sheet;
  });
  const { pointed, pointedEdge } = $derived(pointing);
  const { joining } = $derived(editor);
  const picture = $derived<Picture>({
    ...withEnds(pictureOf(frame, view)),
    sheet,
    rings:
      editor.tool === 'vertex' || joining !== NO_CELL ? [{ cell: editor.selected, symbol: 'pointed' }] : [],
    pointed: pointed < grid.size ? pointed : NO_CELL,
    pointedWall:
      joining !== NO_CELL && pointed !== NO_CELL && pointed !== joining ? [joining, pointed] : pointedEdge,
  });
</script>

<MazeCanvas {picture} {camera}>
  {#snippet children(layout)}
    <CellPointer
      {camera}
      {picture}
      {layout}
      onpoint={(cell) => (pointing.pointed = cell)}
      onpointedge={(edge) => (pointing.pointedEdge = edge)}
      onstroke={(point) => new GraphStroke(editor, layout, sheet, point)}
      onchoose={(cell) => editor.pick(cell)}
      onshift={(cell, direction) => editor.nudge(cell, direction)}
    />
  {/snippet}
</MazeCanvas>
<MazeFooter {picture} {camera} />
