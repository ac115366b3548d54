import type { Cell } from '../graph/graph';
import { RectangularGrid, type Side } from './grid';

/** Triangles that point up and down by turns. Clockwise, a cell's sides begin with its right one. */
export class TriangleGrid extends RectangularGrid {
  readonly shape = 'triangle';

  constructor(rows: number, cols: number) {
    super(rows, cols, 3);
  }

  across(cell: Cell, side: Side): Cell {
    const row = this.row(cell);
    const col = this.col(cell);
    const isUp = this.pointsUp(cell);
    if (side === 0) return this.cellAt(row, col + 1);
    return side === (isUp ? 2 : 1) ? this.cellAt(row, col - 1) : this.cellAt(isUp ? row + 1 : row - 1, col);
  }

  lineBetween(one: Cell, other: Cell): number {
    const across = this.col(one) - this.col(other);
    const down = this.thirdRow(one) - this.thirdRow(other);
    return Math.sqrt(3 * across ** 2 + down ** 2) / 2;
  }

  pointsUp(cell: Cell): boolean {
    return (this.row(cell) + this.col(cell)) % 2 === 0;
  }

  /** How far down a cell's centre lies, in thirds of a row. */
  thirdRow(cell: Cell): number {
    return 3 * this.row(cell) + (this.pointsUp(cell) ? 2 : 1);
  }
}
