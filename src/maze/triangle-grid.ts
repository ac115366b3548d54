import type { Cell } from '../graph/graph';
import { RuledTiling } from './tiling';
import type { Side } from './topology';

/** Triangles that point up and down by turns. Clockwise, a cell's sides begin with its right one. */
export class TriangleGrid extends RuledTiling {
  readonly shape = 'triangle';

  constructor(rows: number, cols: number) {
    super(rows, cols, 3);
  }

  across(cell: Cell, side: Side): Cell {
    const [row, col, isUp] = [this.row(cell), this.col(cell), this.pointsUp(cell)];
    if (side === 0) return this.cellAt(row, col + 1);
    return side === (isUp ? 2 : 1) ? this.cellAt(row, col - 1) : this.cellAt(isUp ? row + 1 : row - 1, col);
  }

  lineBetween(one: Cell, other: Cell): number {
    const [across, down] = [this.col(one) - this.col(other), this.thirdRow(one) - this.thirdRow(other)];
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
