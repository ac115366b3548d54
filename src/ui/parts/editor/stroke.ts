import { pairs } from 'd3-array';
import type { GridGeometry } from '../../../drawing/geometry/geometry';
import type { Layout } from '../../../drawing/geometry/layout';
import { cellsAlong, wallsAlong } from '../../../drawing/geometry/tracks';
import { distanceBetween, type Point } from '../../../graph/plane';
import type { Drag } from '../../../player/pointer-machine';
import type { Editor } from './editor.svelte';

/** How far a pointer may move during a click, as a share of a cell. */
const CLICK_TOLERANCE = 0.45;

/** Turns one press, drag and release of the pointer into edits. */
export class Stroke implements Drag {
  /** In the geometry's own units. */
  private last: Point;
  private isDrag = false;

  constructor(
    private readonly editor: Editor,
    private readonly geometry: GridGeometry,
    private readonly layout: Layout,
    private readonly origin: Point,
  ) {
    editor.beginStroke();
    this.last = layout.unplace(origin);
    if (!editor.picksWalls) editor.strokeCells(cellsAlong(geometry, this.last, this.last));
  }

  moveTo(point: Point): void {
    const { editor, geometry, layout } = this;
    if (!this.isDrag && distanceBetween(point, this.origin) < CLICK_TOLERANCE * layout.size) return;
    const way = [this.last, layout.unplace(point)] as const;
    this.last = way[1];
    const cells = cellsAlong(geometry, ...way);
    const walls =
      editor.tool === 'wall'
        ? wallsAlong(geometry, ...way)
        : pairs(cells).filter((pair) => geometry.grid.touches(...pair));
    if (walls.length === 0) return;
    this.isDrag = true;
    if (editor.picksWalls) editor.strokeWalls(walls, true);
    else editor.strokeCells(cells);
  }

  end(): void {
    const wall = this.layout.nearestEdge(this.origin);
    if (this.editor.picksWalls && !this.isDrag && wall) this.editor.strokeWalls([wall], false);
  }
}
