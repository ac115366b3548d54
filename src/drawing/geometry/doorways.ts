import { NO_CELL, type Cell } from '../../graph/graph';
import type { Point } from '../../graph/plane';
import { MOST_SIDES, type Side } from '../../maze/grid';
import { sideFacing } from './directions';
import type { GridGeometry, Wall } from './geometry';

/** Left rather than up, and up rather than down. */
const WAY_IN = { x: -1, y: -0.1 };
const WAY_OUT = { x: 1, y: 0.1 };

/** The gaps in the outer wall: one for the start, and one for each goal, that lies on the border. */
export function doorways(geometry: GridGeometry, start: Cell, isGoal: (cell: Cell) => boolean): Wall[] {
  const { grid } = geometry;
  const sideOut = (cell: Cell, way: Point): Side =>
    sideFacing(geometry, cell, way, (side) => grid.across(cell, side) === NO_CELL);
  return [...geometry.outerWalls()].filter(
    ({ cell, side }) =>
      (cell === start && side === sideOut(cell, WAY_IN)) || (isGoal(cell) && side === sideOut(cell, WAY_OUT)),
  );
}

/** A quick test of whether a wall is one of these. */
export function isAmong(walls: readonly Wall[]): (wall: Wall) => boolean {
  const keyOf = ({ cell, side }: Wall): number => cell * MOST_SIDES + side;
  const keys = new Set(walls.map(keyOf));
  return (wall) => keys.has(keyOf(wall));
}
