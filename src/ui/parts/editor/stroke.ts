import type { Point } from '../../../drawing/geometry';
import type { Layout } from '../../../drawing/layout';
import { spotsBetween, wallBetween, type Spot } from '../../../maze/edits';
import type { Cell } from '../../../maze/topology';
import type { Editor } from './editor.svelte';

/** A hand that means to click still moves a little: this share of a cell. */
const SLIP = 0.45;

/** Turns one press, drag and release of the pointer into edits. */
export class Stroke {
  private last: Spot;
  private isDrag = false;

  constructor(
    private readonly editor: Editor,
    private readonly layout: Layout,
    private readonly origin: Point,
  ) {
    editor.beginStroke();
    this.last = this.spotAt(origin);
    if (!editor.picksWalls) editor.strokeCells([this.cellOf(this.last)]);
  }

  moveTo(point: Point): void {
    const { editor, layout, origin } = this;
    const isSlip = !this.isDrag && Math.hypot(point.x - origin.x, point.y - origin.y) < SLIP * layout.size;
    const path = [this.last, ...spotsBetween(this.last, this.spotAt(point))];
    if (isSlip || path.length === 1) return;
    this.isDrag = true;
    this.last = path[path.length - 1];

    if (!editor.picksWalls) return editor.strokeCells(path.map((spot) => this.cellOf(spot)));
    const walls = path
      .slice(1)
      .map((spot, index): [Cell, Cell] | undefined =>
        editor.tool === 'wall'
          ? wallBetween(layout.grid, path[index], spot)
          : [this.cellOf(path[index]), this.cellOf(spot)],
      );
    editor.strokeWalls(
      walls.filter((wall) => wall !== undefined),
      true,
    );
  }

  end(): void {
    const wall = this.layout.wallAt(this.origin);
    if (this.editor.picksWalls && !this.isDrag && wall) this.editor.strokeWalls([wall], false);
  }

  /** The nearest post for the wall tool, and the nearest cell for the others. */
  private spotAt({ x, y }: Point): Spot {
    const { grid, left, top, size } = this.layout;
    const onPosts = this.editor.tool === 'wall';
    const nearest = (offset: number, count: number): number =>
      Math.max(0, Math.min(onPosts ? count : count - 1, Math.floor(offset / size + (onPosts ? 0.5 : 0))));
    return { row: nearest(y - top, grid.rows), col: nearest(x - left, grid.cols) };
  }

  private cellOf({ row, col }: Spot): Cell {
    return this.layout.grid.cellAt(row, col);
  }
}
