import type { Layout } from '../../../drawing/geometry/layout';
import type { Marker, Picture } from '../../../drawing/picture';
import { NO_CELL, type Cell } from '../../../graph/graph';
import type { Point } from '../../../graph/plane';

/** Up to here a run is recorded within a frame, so it can follow a drag. Larger ones wait for the drop. */
const MOST_CELLS_TO_FOLLOW = 2500;

export function markerAt(markers: readonly Marker[], layout: Layout, point: Point): Marker | undefined {
  return markers.findLast(({ cell }) => {
    const { x, y } = layout.centre(cell);
    return Math.max(Math.abs(x - point.x), Math.abs(y - point.y)) <= layout.markerSize / 2;
  });
}

/** A start, goal or root, from the press on it to its drop. */
export class MarkerDrag {
  hasMoved = false;
  private target: Cell;

  constructor(
    private marker: Marker,
    /** The cell under the pointer. A marker can be larger than its cell, so at first this may be another. */
    private over: Cell,
    private readonly onmove: (marker: Marker, to: Cell) => void,
  ) {
    this.target = marker.cell;
  }

  /** The marker waits where it is while the pointer crosses a wall, or another marker of its kind. */
  moveOver(cell: Cell, { frame, markers }: Picture): void {
    if (cell === NO_CELL || cell === this.over) return;
    const { maze } = frame.board;
    this.over = cell;
    this.hasMoved = true;
    const isTaken = markers.some((other) => other.role === this.marker.role && other.cell === cell);
    if (cell === this.marker.cell || (!isTaken && !maze.isBlocked(cell))) this.target = cell;
    if (maze.grid.size <= MOST_CELLS_TO_FOLLOW) this.drop();
  }

  drop(): void {
    if (this.target === this.marker.cell) return;
    this.onmove(this.marker, this.target);
    this.marker = { ...this.marker, cell: this.target };
  }
}
