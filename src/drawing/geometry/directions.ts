// Which side of a cell, and which neighbour, lies in a direction.
import { greatest } from 'd3-array';
import { NO_CELL, type Cell } from '../../graph/graph';
import { apart, type Point } from '../../graph/plane';
import { NO_SIDE, type Side } from '../../maze/grid';
import type { GridGeometry, Wall } from './geometry';
import { alongWall, wallBetween } from './walls';

/** How squarely a cell's side faces that way: 1 head on, and -1 away. */
function facing(geometry: GridGeometry, wall: Wall, way: Point): number {
  if (apart(...geometry.ends(wall)) === 0) return -Infinity;
  const middle = alongWall(geometry, wall, 0.5);
  const centre = geometry.centre(wall.cell);
  const x = middle.x - centre.x;
  const y = middle.y - centre.y;
  return (x * way.x + y * way.y) / Math.hypot(x, y) / Math.hypot(way.x, way.y);
}

/** Of those of a cell's sides that pass the test, the one that best faces that way. */
export function sideFacing(
  geometry: GridGeometry,
  cell: Cell,
  way: Point,
  test: (side: Side) => boolean = () => true,
): Side {
  let best = NO_SIDE;
  let most = -Infinity;
  for (let side = 0; side < geometry.grid.sideCount; side++) {
    const score = test(side) ? facing(geometry, { cell, side }, way) : -Infinity;
    if (score <= most) continue;
    best = side;
    most = score;
  }
  return best;
}

/** The neighbour that an arrow key leads to, or NO_CELL. */
export function neighbourTowards(geometry: GridGeometry, cell: Cell, way: Point): Cell {
  const { grid } = geometry;
  if (grid.headingOf(0)) return grid.across(cell, sideFacing(geometry, cell, way));
  // Of two that lie equally well, the one in the same row wins, so that Left undoes Right.
  const score = (next: Cell): number =>
    facing(geometry, wallBetween(grid, cell, next), way) + (grid.row(next) === grid.row(cell) ? 0.01 : 0);
  const ahead = grid.neighbours(cell).filter((next) => score(next) > 0.3);
  return greatest(ahead, score) ?? NO_CELL;
}
