import { greatest } from 'd3-array';
import { NO_CELL, type Cell } from '../../graph/graph';
import { apart, type Point } from '../../graph/plane';
import { NO_SIDE, type Side, type Topology } from '../../maze/topology';
import type { Box, Size } from './boxes';
import { alongWall, wallBetween } from './walls';

/** One side of one cell. */
export interface Wall {
  cell: Cell;
  side: Side;
}

export interface NearWall extends Wall {
  /** From the point to the wall. */
  gap: number;
}

/** Where a grid's cells lie. A cell is about 1 across, and (0, 0) is the top left of the whole. */
export interface Geometry extends Size {
  readonly grid: Topology;
  /** The centre of the first cell, and the way from one column and one row to the next, where it has such. */
  readonly ruling?: { first: Point; pitch: Point };
  /** The point that its rings go round. A wall whose ends are equally far from it is an arc. */
  readonly hub?: Point;
  /** How large a symbol can be in a cell, as a share of what a square has room for. */
  readonly roominess: number;
  centre(cell: Cell): Point;
  /** Clockwise. Side n runs from corner n to the next, and a side that the cell lacks has no length. */
  corners(cell: Cell): Point[];
  /** The two ends of a wall. */
  ends(wall: Wall): [Point, Point];
  /** NO_CELL outside the grid. */
  cellAt(point: Point): Cell;
  /** The side of the point's cell that is nearest to it. Undefined outside the grid. */
  wallNear(point: Point): NearWall | undefined;
  /** The cells that a box of whole numbers touches. */
  cellsIn(box: Box): Cell[];
  isIn(cell: Cell, box: Box, margin: number): boolean;
  /** Each wall between two cells in the box, once. Walls in one line follow one another. */
  innerWalls(box: Box): Iterable<Wall>;
  /** As `innerWalls`, for the whole border. */
  outerWalls(): Iterable<Wall>;
}

/** How squarely a cell's side faces that way: 1 head on, and -1 away. */
function facing(geometry: Geometry, wall: Wall, way: Point): number {
  if (apart(...geometry.ends(wall)) === 0) return -Infinity;
  const [middle, centre] = [alongWall(geometry, wall, 0.5), geometry.centre(wall.cell)];
  const [x, y] = [middle.x - centre.x, middle.y - centre.y];
  return (x * way.x + y * way.y) / Math.hypot(x, y) / Math.hypot(way.x, way.y);
}

/** Of those of a cell's sides that pass the test, the one that best faces that way. */
export function sideFacing(
  geometry: Geometry,
  cell: Cell,
  way: Point,
  test: (side: Side) => boolean = () => true,
): Side {
  let [best, most] = [NO_SIDE, -Infinity];
  for (let side = 0; side < geometry.grid.sideCount; side++) {
    const score = test(side) ? facing(geometry, { cell, side }, way) : -Infinity;
    if (score > most) [best, most] = [side, score];
  }
  return best;
}

/** Where an arrow key leads: to a neighbour, or in a graph to the nearest vertex that way. NO_CELL where there is none. */
export function cellTowards(geometry: Geometry, cell: Cell, way: Point): Cell {
  const { grid } = geometry;
  if (grid.headingOf(0)) return grid.across(cell, sideFacing(geometry, cell, way));
  if (grid.isPlane) {
    // Of two that lie equally well, the one in the same row, or Left would not undo Right.
    const score = (next: Cell): number =>
      facing(geometry, wallBetween(grid, cell, next), way) + (grid.row(next) === grid.row(cell) ? 0.01 : 0);
    return (
      greatest(
        grid.neighbours(cell).filter((next) => score(next) > 0.3),
        score,
      ) ?? NO_CELL
    );
  }
  const from = geometry.centre(cell);
  const effort = (other: Cell): number => {
    const to = geometry.centre(other);
    const ahead = (to.x - from.x) * way.x + (to.y - from.y) * way.y;
    return ahead > 0 ? apart(from, to) ** 3 / ahead ** 2 : Infinity;
  };
  const best = grid.cells().reduce((one, other) => (effort(other) < effort(one) ? other : one), cell);
  return best === cell ? NO_CELL : best;
}
