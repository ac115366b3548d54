import { NO_CELL, type Cell } from '../graph/graph';
import { columnName } from '../graph/letters';

/** One of a cell's sides, from 0. A neighbour lies across each, but for those on the border. */
export type Side = number;
export const NO_SIDE: Side = -1;
export const MAX_SIDES_OF_CELL = 6;

/** The number of a pair of neighbours. In a maze, an edge is a wall or a passage. */
export type Edge = number;

const around = new Int32Array(MAX_SIDES_OF_CELL);

export type Shape = 'square' | 'hex' | 'triangle' | 'polar';

/**
 * Cells that tile a plane, in rows, and which of them touch. It knows nothing of walls. Each shape says only what
 * lies across a side, and how far apart two cells are. A cell's sides are in clockwise order.
 */
export abstract class Grid {
  abstract readonly shape: Shape;
  abstract readonly size: number;
  /** The most sides that a cell has. */
  abstract readonly sideCount: number;
  abstract readonly rows: number;
  /** The length of the longest row. */
  abstract readonly cols: number;

  /** The neighbour across a side, or NO_CELL. */
  abstract across(cell: Cell, side: Side): Cell;
  /** The straight line between two cells, where a move is 1 long. */
  abstract lineBetween(one: Cell, other: Cell): number;

  /** Where each side faces, as in "north". It is empty without a compass. */
  readonly headings: readonly string[] = [];

  headingOf(side: Side): string | undefined {
    return this.headings[side];
  }

  /** The cell at a corner or at the centre. Each is 0, 0.5 or 1, from the left and from the top. */
  landmark(across: number, down: number): Cell {
    const row = Math.min(this.rows - 1, Math.floor(down * this.rows));
    return this.cellAt(row, Math.min(this.cols - 1, Math.floor(across * this.cols)));
  }

  /** Whether a way in by one side and out by another runs straight through the cell. */
  areOpposite(_cell: Cell, side: Side, other: Side): boolean {
    return 2 * Math.abs(side - other) === this.sideCount;
  }

  equals(other: object): boolean {
    const isSameKind = other instanceof Grid && other.constructor === this.constructor;
    return isSameKind && other.rows === this.rows && other.cols === this.cols;
  }

  /** The side by which one cell touches another, or NO_SIDE. */
  sideTowards(from: Cell, to: Cell): Side {
    if (from >>> 0 >= this.size || to >>> 0 >= this.size) return NO_SIDE;
    for (let side = 0; side < this.sideCount; side++) if (this.across(from, side) === to) return side;
    return NO_SIDE;
  }

  /** Every edge's number is below this. */
  get edgeLimit(): number {
    return this.size * this.sideCount;
  }

  /** For a side that has a neighbour. An edge is numbered as a side of its lower numbered cell. */
  edgeAt(cell: Cell, side: Side): Edge {
    const next = this.beyond(cell, side);
    return next > cell ? cell * this.sideCount + side : next * this.sideCount + this.sideBack(cell, side);
  }

  /** The lower numbered cell comes first. */
  ends(edge: Edge): [Cell, Cell] {
    const cell = Math.floor(edge / this.sideCount);
    return [cell, this.beyond(cell, edge % this.sideCount)];
  }

  row(cell: Cell): number {
    return (cell / this.cols) | 0;
  }

  /** For the row after the last, this is `size`. */
  firstInRow(row: number): Cell {
    return row * this.cols;
  }

  /** As on a chessboard, with row 1 at the top. */
  nameOf(cell: Cell): string {
    return columnName(this.col(cell)) + (this.row(cell) + 1);
  }

  /** NO_CELL where no cell has that name. */
  cellNamed(name: string): Cell {
    const match = /^([a-z]{1,3})(\d{1,4})$/.exec(name);
    if (!match) return NO_CELL;
    const col = [...match[1]].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 96, 0) - 1;
    return this.cellAt(Number(match[2]) - 1, col);
  }

  /** No route between the two cells takes fewer moves than this. */
  movesApart(one: Cell, other: Cell): number {
    return Math.ceil(this.lineBetween(one, other));
  }

  /** As `across`, for a caller who knows that there is a neighbour. */
  beyond(cell: Cell, side: Side): Cell {
    return this.across(cell, side);
  }

  /** The neighbour's own side of the same edge. */
  sideBack(cell: Cell, side: Side): Side {
    return this.sideTowards(this.beyond(cell, side), cell);
  }

  col(cell: Cell): number {
    return cell - this.firstInRow(this.row(cell));
  }

  /** The cell in that row and column, or NO_CELL where there is none. */
  cellAt(row: number, col: number): Cell {
    if (row < 0 || row >= this.rows || col < 0) return NO_CELL;
    const cell = this.firstInRow(row) + col;
    return cell < this.firstInRow(row + 1) ? cell : NO_CELL;
  }

  touches(one: Cell, other: Cell): boolean {
    return this.sideTowards(one, other) !== NO_SIDE;
  }

  /** As `neighbours`, into an array of the caller's, for code that runs millions of times. Gives their number. */
  listNeighbours(cell: Cell, into: Int32Array): number {
    let count = 0;
    for (let side = 0; side < this.sideCount; side++) {
      const next = this.across(cell, side);
      if (next !== NO_CELL) into[count++] = next;
    }
    return count;
  }

  someNeighbour(cell: Cell, test: (neighbour: Cell) => boolean): boolean {
    for (let index = this.listNeighbours(cell, around) - 1; index >= 0; index--)
      if (test(around[index])) return true;
    return false;
  }

  /** In the order of its sides. */
  neighbours(cell: Cell): Cell[] {
    const neighbours = [];
    for (let side = 0; side < this.sideCount; side++) {
      const next = this.across(cell, side);
      if (next !== NO_CELL) neighbours.push(next);
    }
    return neighbours;
  }

  /** In reading order. */
  cells(): Int32Array {
    const cells = new Int32Array(this.size);
    for (let cell = 0; cell < this.size; cell++) cells[cell] = cell;
    return cells;
  }

  /** In the order of their lower numbered cells, and then of its sides. */
  edges(): Int32Array {
    const edges = new Int32Array(this.edgeLimit);
    let count = 0;
    for (let cell = 0; cell < this.size; cell++) {
      for (let side = 0; side < this.sideCount; side++)
        if (this.across(cell, side) > cell) edges[count++] = this.edgeAt(cell, side);
    }
    return edges.subarray(0, count);
  }
}

/** A grid whose rows are all of one length. */
export abstract class RectangularGrid extends Grid {
  readonly size: number;

  constructor(
    readonly rows: number,
    readonly cols: number,
    readonly sideCount: number,
  ) {
    super();
    this.size = rows * cols;
  }
}
