// Which side of a cell, and which neighbour, lies in a direction.
import { greatest } from 'd3-array';
import { NO_CELL, type Cell } from '../../graph/graph';
import { distanceBetween, type Point } from '../../graph/plane';
import { NO_SIDE, type Side } from '../../maze/grid';
import type { GridGeometry, Wall } from './geometry';
import { alongWall, wallBetween } from './walls';

/** The cosine of the angle between a direction and the way out through a wall. */
function facing(geometry: GridGeometry, wall: Wall, direction: Point): number {
  if (distanceBetween(...geometry.ends(wall)) === 0) return -Infinity;
  const middle = alongWall(geometry, wall, 0.5);
  const centre = geometry.centre(wall.cell);
  const x = middle.x - centre.x;
  const y = middle.y - centre.y;
  return (x * direction.x + y * direction.y) / Math.hypot(x, y) / Math.hypot(direction.x, direction.y);
}

/** The side that best faces the direction, among those that pass the test. */
export function sideFacing(
  geometry: GridGeometry,
  cell: Cell,
  direction: Point,
  test: (side: Side) => boolean = () => true,
): Side {
  let best = NO_SIDE;
  let bestScore = -Infinity;
  for (let side = 0; side < geometry.grid.sideCount; side++) {
    const score = test(side) ? facing(geometry, { cell, side }, direction) : -Infinity;
    if (score <= bestScore) continue;
    best = side;
    bestScore = score;
  }
  return best;
}

/** The neighbour that an arrow key leads to, or NO_CELL. */
export function neighbourTowards(geometry: GridGeometry, cell: Cell, direction: Point): Cell {
  const { grid } = geometry;
  if (grid.headingOf(0)) return grid.across(cell, sideFacing(geometry, cell, direction));
  // A tie goes to the neighbour in the same row, so that Left undoes Right.
  const score = (next: Cell): number =>
    facing(geometry, wallBetween(grid, cell, next), direction) +
    (grid.row(next) === grid.row(cell) ? 0.01 : 0);
  const ahead = grid.neighbours(cell).filter((next) => score(next) > 0.3);
  return greatest(ahead, score) ?? NO_CELL;
}
