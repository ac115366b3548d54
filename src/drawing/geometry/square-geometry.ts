import type { Cell } from '../../graph/graph';
import type { Point } from '../../graph/plane';
import { EAST, NORTH, SOUTH, WEST, type SquareGrid } from '../../maze/square-grid';
import type { Box } from './boxes';
import type { GridGeometry, NearWall, Wall } from './geometry';
import { nearestSide, normalsFrom } from './regular';

const NORMALS = normalsFrom(0, 4);

export class SquareGeometry implements GridGeometry {
  readonly width: number;
  readonly height: number;
  readonly lattice = { first: { x: 0.5, y: 0.5 }, pitch: { x: 1, y: 1 } };
  readonly symbolScale = 1;

  constructor(readonly grid: SquareGrid) {
    this.width = grid.cols;
    this.height = grid.rows;
  }

  centre(cell: Cell): Point {
    return { x: this.grid.col(cell) + 0.5, y: this.grid.row(cell) + 0.5 };
  }

  corners(cell: Cell): Point[] {
    const x = this.grid.col(cell);
    const y = this.grid.row(cell);
    return [
      { x, y },
      { x: x + 1, y },
      { x: x + 1, y: y + 1 },
      { x, y: y + 1 },
    ];
  }

  /** A wall runs to the right, or down. */
  ends({ cell, side }: Wall): [Point, Point] {
    const x = this.grid.col(cell) + Number(side === EAST);
    const y = this.grid.row(cell) + Number(side === SOUTH);
    return [{ x, y }, side === NORTH || side === SOUTH ? { x: x + 1, y } : { x, y: y + 1 }];
  }

  cellAt({ x, y }: Point): Cell {
    return this.grid.cellAt(Math.floor(y), Math.floor(x));
  }

  wallNear(point: Point): NearWall | undefined {
    return nearestSide(this, point, () => NORMALS);
  }

  cellsIn({ x, y, width, height }: Box): Cell[] {
    const cells = [];
    for (let row = y; row < y + height; row++) {
      for (let col = x; col < x + width; col++) cells.push(row * this.width + col);
    }
    return cells;
  }

  isIn(cell: Cell, { x, y, width, height }: Box, margin: number): boolean {
    // Most cells of a long path are rejected by row, which needs no division.
    if (cell < (y - margin) * this.width || cell >= (y + height + margin) * this.width) return false;
    const col = this.grid.col(cell);
    return col >= x - margin && col < x + width + margin;
  }

  *innerWalls({ x, y, width, height }: Box): Iterable<Wall> {
    for (let row = y; row < Math.min(y + height, this.height - 1); row++) {
      for (let col = x; col < x + width; col++) yield { cell: row * this.width + col, side: SOUTH };
    }
    for (let col = x; col < Math.min(x + width, this.width - 1); col++) {
      for (let row = y; row < y + height; row++) yield { cell: row * this.width + col, side: EAST };
    }
  }

  *outerWalls(): Iterable<Wall> {
    const { cols, size } = this.grid;
    for (let cell = 0; cell < cols; cell++) yield { cell, side: NORTH };
    for (let cell = size - cols; cell < size; cell++) yield { cell, side: SOUTH };
    for (let cell = 0; cell < size; cell += cols) yield { cell, side: WEST };
    for (let cell = cols - 1; cell < size; cell += cols) yield { cell, side: EAST };
  }
}
