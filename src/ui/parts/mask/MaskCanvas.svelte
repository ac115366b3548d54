<!-- A mask to paint on. A stroke does to every cell what it did to the first. -->
<script lang="ts">
  import { noAnnotations } from '../../../drawing/annotations';
  import type { Layout } from '../../../drawing/geometry/layout';
  import { geometryOf } from '../../../drawing/geometry/tilings';
  import { cellsAlong } from '../../../drawing/geometry/tracks';
  import { pictureOf, withMarkers, type Picture } from '../../../drawing/picture';
  import { DEFAULT_VIEW } from '../../../drawing/view';
  import { NO_CELL, type Cell } from '../../../graph/graph';
  import type { Point } from '../../../graph/plane';
  import type { Shape } from '../../../maze/grid';
  import { MazeDraft } from '../../../maze/maze';
  import { gridOn, componentsOnShape } from '../../../maze/shapes';
  import type { Drag } from '../../../player/pointer-machine';
  import { Cursor } from '../../../run/cursor';
  import { DEFAULT_SETUP, withFields } from '../../../run/setup';
  import { Timeline } from '../../../run/timeline';
  import CellPointer from '../picture/CellPointer.svelte';
  import MazeCanvas from '../picture/MazeCanvas.svelte';
  import { maskEditor } from './mask-editor.svelte';

  const { shape }: { shape: Shape } = $props();

  const { mask } = $derived(maskEditor);
  let pointed = $state(NO_CELL);

  const picture = $derived.by((): Picture => {
    const maze = new MazeDraft(gridOn({ shape, rows: mask.rows, cols: mask.cols }));
    const { largest } = componentsOnShape(shape, mask);
    const annotations = noAnnotations();
    maze.openAll();
    mask.isOut.forEach((isOut, cell) => {
      if (isOut) maze.block(cell);
      else if (largest.isOut[cell]) annotations.rings.add(cell);
    });
    const frame = new Cursor(new Timeline(withFields(DEFAULT_SETUP, { drawn: maze.finish() }))).seek(0);
    return { ...withMarkers(pictureOf(frame, DEFAULT_VIEW), () => false), annotations };
  });

  function paint(cells: readonly Cell[], isOut: boolean): void {
    if (cells.every((cell) => mask.isOut[cell] === Number(isOut))) return;
    const painted = mask.isOut.slice();
    for (const cell of cells) painted[cell] = Number(isOut);
    maskEditor.commit({ ...mask, isOut: painted });
  }

  function beginStroke(layout: Layout, origin: Point): Drag {
    const isOut = !mask.isOut[layout.cellAt(origin)];
    let last = layout.unplace(origin);
    const moveTo = (point: Point): void => {
      const from = last;
      last = layout.unplace(point);
      paint(cellsAlong(geometryOf(picture.frame.board.walls.grid), from, last), isOut);
    };
    maskEditor.history.beginStroke();
    moveTo(origin);
    return { moveTo, end() {} };
  }

  function toggle(cell: Cell): void {
    maskEditor.history.beginStroke();
    paint([cell], !mask.isOut[cell]);
  }
</script>

<MazeCanvas picture={{ ...picture, pointed }}>
  {#snippet children(layout)}
    <CellPointer
      {picture}
      {layout}
      onpoint={(cell) => (pointed = cell)}
      onstroke={(point) => beginStroke(layout, point)}
      onchoose={toggle}
    />
  {/snippet}
</MazeCanvas>
