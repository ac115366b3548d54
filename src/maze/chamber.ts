import type { Cell } from '../graph/graph';
import type { SquareGrid } from './square-grid';

/** A straight wall across a chamber, and the chambers on its two sides. */
export interface Cut {
  /** The pairs of cells that the wall parts. */
  wall: [near: Cell, far: Cell][];
  near: Chamber;
  far: Chamber;
}

/** A rectangle of cells. */
export class Chamber {
  constructor(
    private readonly grid: SquareGrid,
    readonly topLeft: Cell = 0,
    readonly rows = grid.rows,
    readonly cols = grid.cols,
  ) {}

  get bottomRight(): Cell {
    return this.cellAt(this.rows - 1, this.cols - 1);
  }

  get isCorridor(): boolean {
    return this.rows === 1 || this.cols === 1;
  }

  /** Below so many of its rows. */
  cutAcross(rows: number): Cut {
    const { grid, topLeft, cols } = this;
    return {
      wall: Array.from({ length: cols }, (_, col) => [this.cellAt(rows - 1, col), this.cellAt(rows, col)]),
      near: new Chamber(grid, topLeft, rows, cols),
      far: new Chamber(grid, this.cellAt(rows, 0), this.rows - rows, cols),
    };
  }

  /** To the right of so many of its columns. */
  cutDown(cols: number): Cut {
    const { grid, topLeft, rows } = this;
    return {
      wall: Array.from({ length: rows }, (_, row) => [this.cellAt(row, cols - 1), this.cellAt(row, cols)]),
      near: new Chamber(grid, topLeft, rows, cols),
      far: new Chamber(grid, this.cellAt(0, cols), rows, this.cols - cols),
    };
  }

  private cellAt(row: number, col: number): Cell {
    return this.topLeft + row * this.grid.cols + col;
  }
}
