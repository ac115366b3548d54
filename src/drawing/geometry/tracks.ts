// The cells and walls under a drag. The path is sampled in small steps, so that a fast drag leaves no gap.

import { leastIndex } from 'd3-array';
import { NO_CELL, type Cell } from '../../graph/graph';
import { distanceBetween, interpolate, type Point } from '../../graph/plane';
import type { GridGeometry } from './geometry';

const SAMPLE_STEP = 0.05;
const SAME_POINT = 1e-6;

function pointsAlong(from: Point, to: Point): Point[] {
  const count = Math.ceil(distanceBetween(from, to) / SAMPLE_STEP) || 1;
  return Array.from({ length: count + 1 }, (_, index) => interpolate(from, to, index / count));
}

/** A point just past the edge of the picture counts as on it. */
function cellUnder(geometry: GridGeometry, { x, y }: Point): Cell {
  const clamp = (place: number, length: number): number => Math.max(0, Math.min(length - SAME_POINT, place));
  return geometry.cellAt({ x: clamp(x, geometry.width), y: clamp(y, geometry.height) });
}

/** In order. Where the drag crosses a corner diagonally, a cell that touches both sides is inserted. */
export function cellsAlong(geometry: GridGeometry, from: Point, to: Point): Cell[] {
  const { grid } = geometry;
  const cells: Cell[] = [];
  for (const point of pointsAlong(from, to)) {
    const cell = cellUnder(geometry, point);
    const last = cells.at(-1);
    if (cell === NO_CELL || cell === last) continue;
    if (last !== undefined && !grid.touches(last, cell)) {
      const bridge = grid.neighbours(last).find((next) => grid.touches(next, cell));
      if (bridge !== undefined) cells.push(bridge);
    }
    cells.push(cell);
  }
  return cells;
}

/** The inner walls along the corners nearest to the drag, each as the two cells that it separates. */
export function wallsAlong(geometry: GridGeometry, from: Point, to: Point): [Cell, Cell][] {
  const walls: [Cell, Cell][] = [];
  let lastCorner: Point | undefined;
  for (const point of pointsAlong(from, to)) {
    const cell = cellUnder(geometry, point);
    if (cell === NO_CELL) continue;
    const corners = geometry.corners(cell);
    const count = corners.length;
    const last = lastCorner;
    const before = corners.findIndex((corner) => last && distanceBetween(corner, last) < SAME_POINT);
    const now = leastIndex(corners, (corner) => distanceBetween(corner, point)) ?? 0;
    lastCorner = corners[now];
    if (before < 0) continue;
    // The shorter way round the cell.
    const ahead = (now - before + count) % count;
    const [first, sides] = 2 * ahead <= count ? [before, ahead] : [now, count - ahead];
    for (let side = first; side < first + sides; side++)
      walls.push([cell, geometry.grid.across(cell, side % count)]);
  }
  return walls.filter(([, next]) => next !== NO_CELL);
}
