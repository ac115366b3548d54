import { NO_CELL, type Cell } from '../../graph/graph';
import type { Point } from '../../graph/plane';
import { MAX_SIDES_OF_CELL, type Side } from '../../maze/grid';
import { sideFacing } from './directions';
import type { GridGeometry, Wall } from './geometry';

/** A start's doorway faces left, or failing that up. A goal's faces right, or down. */
const START_DIRECTION = { x: -1, y: -0.1 };
const GOAL_DIRECTION = { x: 1, y: 0.1 };

/** The gaps in the outer wall: one for the start, and one for each goal, that lies on the border. */
export function doorways(geometry: GridGeometry, start: Cell, isGoal: (cell: Cell) => boolean): Wall[] {
  const { grid } = geometry;
  const sideOut = (cell: Cell, direction: Point): Side =>
    sideFacing(geometry, cell, direction, (side) => grid.across(cell, side) === NO_CELL);
  return [...geometry.outerWalls()].filter(
    ({ cell, side }) =>
      (cell === start && side === sideOut(cell, START_DIRECTION)) ||
      (isGoal(cell) && side === sideOut(cell, GOAL_DIRECTION)),
  );
}

export function isAmong(walls: readonly Wall[]): (wall: Wall) => boolean {
  const keyOf = ({ cell, side }: Wall): number => cell * MAX_SIDES_OF_CELL + side;
  const keys = new Set(walls.map(keyOf));
  return (wall) => keys.has(keyOf(wall));
}
