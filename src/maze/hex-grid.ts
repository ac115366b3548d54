import type { Cell } from '../graph/graph';
import { RectangularGrid, type Side } from './grid';

/** Clockwise from the top: the columns that each side leads across, and the half rows that it leads down. */
const ACROSS = [0, 1, 1, 0, -1, -1];
const DOWN = [-2, -1, 1, 2, 1, -1];

/** Hexagons with flat tops. The odd columns stand half a cell lower. */
export class HexGrid extends RectangularGrid {
  readonly shape = 'hex';

  constructor(rows: number, cols: number) {
    super(rows, cols, 6);
  }

  across(cell: Cell, side: Side): Cell {
    return this.cellAt((this.halfRow(cell) + DOWN[side]) >> 1, this.col(cell) + ACROSS[side]);
  }

  lineBetween(one: Cell, other: Cell): number {
    const across = this.col(one) - this.col(other);
    const down = this.halfRow(one) - this.halfRow(other);
    return Math.sqrt(3 * across ** 2 + down ** 2) / 2;
  }

  /** How far down a cell lies, in halves of a row. */
  halfRow(cell: Cell): number {
    return 2 * this.row(cell) + (this.col(cell) % 2);
  }
}
