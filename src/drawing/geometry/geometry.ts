import type { Cell } from '../../graph/graph';
import type { Point } from '../../graph/plane';
import type { Side, Grid } from '../../maze/grid';
import type { Box, Size } from './boxes';

export interface Wall {
  cell: Cell;
  side: Side;
}

export interface NearWall extends Wall {
  /** From the point to the wall. */
  gap: number;
}

/** Where a maze's cells or a graph's vertices lie. A cell is about 1 unit across, and (0, 0) is the top left. */
export interface Geometry extends Size {
  centre(cell: Cell): Point;
  /** NO_CELL where there is none. */
  cellAt(point: Point): Cell;
  /** The cells that a box of whole numbers touches. */
  cellsIn(box: Box): Cell[];
  isIn(cell: Cell, box: Box, margin: number): boolean;
}

/** A maze's cells also have corners and walls. */
export interface GridGeometry extends Geometry {
  readonly grid: Grid;
  /** The centre of the first cell, and the distance between columns and between rows. A circle has none. */
  readonly lattice?: { first: Point; pitch: Point };
  /** The centre of a circle. A wall whose ends are equally far from it is an arc. */
  readonly hub?: Point;
  /** How large a symbol can be in a cell, as a share of what a square has room for. */
  readonly symbolScale: number;
  /** Clockwise. Side n runs from corner n to the next, and a side that the cell lacks has no length. */
  corners(cell: Cell): Point[];
  ends(wall: Wall): [Point, Point];
  /** The side of the point's cell that is nearest to it. Undefined outside the grid. */
  wallNear(point: Point): NearWall | undefined;
  /** Each wall between two cells in the box, once. Collinear walls are consecutive. */
  innerWalls(box: Box): Iterable<Wall>;
  /** As `innerWalls`, for the whole border. */
  outerWalls(): Iterable<Wall>;
}
