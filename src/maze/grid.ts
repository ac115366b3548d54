/** A cell's number: `row * cols + col`, from 0. */
export type Cell = number;
export const NO_CELL: Cell = -1;

export type Direction = 0 | 1 | 2 | 3;
export const NORTH = 0;
export const EAST = 1;
export const SOUTH = 2;
export const WEST = 3;
export const DIRECTIONS: readonly Direction[] = [NORTH, EAST, SOUTH, WEST];
export const DIRECTION_NAMES = ['north', 'east', 'south', 'west'] as const;

export function opposite(direction: Direction): Direction {
  return (direction ^ 2) as Direction;
}

/** Where cells lie and which of them touch. It knows nothing of walls. */
export class Grid {
  readonly size: number;
  private readonly offsets: Int32Array;

  constructor(
    readonly rows: number,
    readonly cols: number,
  ) {
    this.size = rows * cols;
    this.offsets = Int32Array.of(-cols, 1, cols, -1);
  }

  row(cell: Cell): number {
    return (cell / this.cols) | 0;
  }

  col(cell: Cell): number {
    return cell % this.cols;
  }

  /** The cell in that row and column, or NO_CELL outside the grid. */
  cellAt(row: number, col: number): Cell {
    const inside = row >= 0 && row < this.rows && col >= 0 && col < this.cols;
    return inside ? row * this.cols + col : NO_CELL;
  }

  /** The next cell in that direction, or NO_CELL past the border. */
  neighbour(cell: Cell, direction: Direction): Cell {
    switch (direction) {
      case NORTH:
        return cell >= this.cols ? cell - this.cols : NO_CELL;
      case EAST:
        return (cell + 1) % this.cols > 0 ? cell + 1 : NO_CELL;
      case SOUTH:
        return cell + this.cols < this.size ? cell + this.cols : NO_CELL;
      case WEST:
        return cell % this.cols > 0 ? cell - 1 : NO_CELL;
    }
  }

  /** As `neighbour`, for a caller who knows that there is one. */
  beyond(cell: Cell, direction: Direction): Cell {
    return cell + this.offsets[direction];
  }

  /** As `neighbours`, into an array of the caller's, for code that runs millions of times. Gives their number. */
  listNeighbours(cell: Cell, into: Int32Array): number {
    const { cols } = this;
    const col = cell % cols;
    let count = 0;
    if (cell >= cols) into[count++] = cell - cols;
    if (col < cols - 1) into[count++] = cell + 1;
    if (cell + cols < this.size) into[count++] = cell + cols;
    if (col > 0) into[count++] = cell - 1;
    return count;
  }

  neighbours(cell: Cell): Cell[] {
    const neighbours = [];
    for (const direction of DIRECTIONS) {
      const next = this.neighbour(cell, direction);
      if (next !== NO_CELL) neighbours.push(next);
    }
    return neighbours;
  }

  /** The moves between two cells if there were no walls. */
  movesApart(one: Cell, other: Cell): number {
    return Math.abs(this.row(one) - this.row(other)) + Math.abs(this.col(one) - this.col(other));
  }

  /** The way from a cell to one of its neighbours. */
  directionTo(from: Cell, to: Cell): Direction {
    // No branches, since a random way is one that the processor cannot predict.
    const isUpright = Number(Math.abs(to - from) === this.cols);
    const isBackwards = (to - from) >>> 31;
    return ((EAST + isUpright) ^ (2 * isBackwards)) as Direction;
  }
}
