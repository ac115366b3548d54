import { SquareGrid } from '../maze/square-grid';
import { NO_SIDE, type Cell, type Side, type Topology } from '../maze/topology';
import { SquareGeometry } from './square-geometry';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Box = Point & Size;

/** One side of one cell. */
export interface Wall {
  cell: Cell;
  side: Side;
}

/** Where a grid's cells lie. A cell is about 1 across, and (0, 0) is the top left of the whole. */
export interface Geometry extends Size {
  readonly grid: Topology;
  /** Whether its cells can be painted straight into pixels, as squares can. */
  readonly hasBitmap: boolean;
  centre(cell: Cell): Point;
  corners(cell: Cell): Point[];
  /** The two ends of a wall. */
  ends(wall: Wall): [Point, Point];
  /** NO_CELL outside the grid. */
  cellAt(point: Point): Cell;
  /** The cells that a box of whole numbers touches. */
  cellsIn(box: Box): Cell[];
  isIn(cell: Cell, box: Box, margin: number): boolean;
  /** Each wall between two cells in the box, once. Walls in one line follow one another. */
  innerWalls(box: Box): Iterable<Wall>;
  /** As `innerWalls`, for the whole border. */
  outerWalls(): Iterable<Wall>;
}

export function geometryOf(grid: Topology): Geometry {
  if (grid instanceof SquareGrid) return new SquareGeometry(grid);
  throw new Error('This kind of grid cannot be drawn.');
}

export function wholeOf({ width, height }: Size): Box {
  return { x: 0, y: 0, width, height };
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** How squarely a cell's side faces that way: 1 head on, and -1 away. */
function facing(geometry: Geometry, wall: Wall, way: Point): number {
  const [middle, centre] = [between(...geometry.ends(wall), 0.5), geometry.centre(wall.cell)];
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
