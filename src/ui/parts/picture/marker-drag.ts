import type { Layout } from '../../../drawing/geometry/layout';
import type { Marker, Picture } from '../../../drawing/picture';
import { NO_CELL, type Cell } from '../../../graph/graph';
import type { Point } from '../../../graph/plane';
import { isBlocked } from '../../../maze/maze-or-graph';
import type { Drag } from '../../../player/pointer-machine';

/** A run up to this size is recorded within a frame, so it follows a drag. Larger ones wait for the drop. */
const MAX_CELLS_TO_FOLLOW = 2500;

export function markerAt(markers: readonly Marker[], layout: Layout, point: Point): Marker | undefined {
  return markers.findLast(({ cell }) => {
    const { x, y } = layout.centre(cell);
    if (layout.cellAt(point) === cell) return true;
    return Math.max(Math.abs(x - point.x), Math.abs(y - point.y)) <= layout.markerSize / 2;
  });
}

/** A start, goal or root, from the press on it to its drop. */
export class MarkerDrag implements Drag {
  hasMoved = false;
  private target: Cell;
  /** The cell under the pointer. A marker can be larger than its cell, so at first this may be another. */
  private over: Cell;

  constructor(
    private marker: Marker,
    origin: Point,
    /** Both change as the run follows the marker. */
    private readonly shown: () => { picture: Picture; layout: Layout },
    private readonly onmove: (marker: Marker, to: Cell) => void,
  ) {
    this.target = marker.cell;
    this.over = shown().layout.cellAt(origin);
  }

  /** The marker waits where it is while the pointer crosses a blocked cell, or another marker of its kind. */
  moveTo(point: Point): void {
    const { picture, layout } = this.shown();
    const { frame, markers } = picture;
    const cell = layout.cellAt(point);
    if (cell === NO_CELL || cell === this.over) return;
    this.over = cell;
    this.hasMoved = true;
    const isTaken = markers.some((other) => other.role === this.marker.role && other.cell === cell);
    const isFree = !isTaken && !isBlocked(frame.board.maze, cell);
    if (isFree || cell === this.marker.cell) this.target = cell;
    if (frame.timeline.plan.grid.size <= MAX_CELLS_TO_FOLLOW) this.end();
  }

  end(): void {
    if (this.target === this.marker.cell) return;
    this.onmove(this.marker, this.target);
    this.marker = { ...this.marker, cell: this.target };
  }
}
