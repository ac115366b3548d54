// What squares, hexagons and triangles share: every side is 0.5 from the centre of its cell.
import { NO_CELL, type Cell } from '../../graph/graph';
import type { Point } from '../../graph/plane';
import type { GridGeometry, NearWall } from './geometry';

export function clockwiseFromTop(turn: number, length = 1, { x, y }: Point = { x: 0, y: 0 }): Point {
  return { x: x + length * Math.sin(2 * Math.PI * turn), y: y - length * Math.cos(2 * Math.PI * turn) };
}

/** The unit normals of a regular polygon, clockwise. The first is `turn` of a full turn from the top. */
export function normalsFrom(turn: number, count: number): Point[] {
  return Array.from({ length: count }, (_, side) => clockwiseFromTop(turn + side / count));
}

export function nearestSide(
  geometry: GridGeometry,
  point: Point,
  normalsOf: (cell: Cell) => readonly Point[],
): NearWall | undefined {
  const cell = geometry.cellAt(point);
  if (cell === NO_CELL) return undefined;
  const centre = geometry.centre(cell);
  const normals = normalsOf(cell);
  const nearest = { cell, side: 0, gap: Infinity };
  for (let side = 0; side < normals.length; side++) {
    const gap = 0.5 - (point.x - centre.x) * normals[side].x - (point.y - centre.y) * normals[side].y;
    if (gap >= nearest.gap) continue;
    nearest.side = side;
    nearest.gap = gap;
  }
  return nearest;
}
