import { NO_CELL, NO_SIDE, Topology, type Cell, type Edge, type Side } from './topology';

export const NORTH: Side = 0;
export const EAST: Side = 1;
export const SOUTH: Side = 2;
export const WEST: Side = 3;
export const COMPASS = ['north', 'east', 'south', 'west'] as const;

/** a, b, ... z, aa, ab, ... */
export function columnName(col: number): string {
  const letter = String.fromCharCode(97 + (col % 26));
  return col < 26 ? letter : columnName(Math.floor(col / 26) - 1) + letter;
}

/** Full rows and columns of squares. Its neighbours are worked out, which is quicker than looking them up. */
export class SquareGrid extends Topology {
  readonly size: number;
  readonly sideCount = COMPASS.length;
  readonly edgeLimit: number;
  readonly isPlane = true;
  private readonly offsets: Int32Array;

  constructor(
    readonly rows: number,
    readonly cols: number,
  ) {
    super();
    this.size = rows * cols;
    this.edgeLimit = 2 * this.size;
    this.offsets = Int32Array.of(-cols, 1, cols, -1);
  }

  across(cell: Cell, side: Side): Cell {
    if (side === NORTH) return cell >= this.cols ? cell - this.cols : NO_CELL;
    if (side === EAST) return (cell + 1) % this.cols > 0 ? cell + 1 : NO_CELL;
    if (side === SOUTH) return cell + this.cols < this.size ? cell + this.cols : NO_CELL;
    return cell % this.cols > 0 ? cell - 1 : NO_CELL;
  }

  override equals(other: Topology): boolean {
    return other instanceof SquareGrid && other.rows === this.rows && other.cols === this.cols;
  }

  override beyond(cell: Cell, side: Side): Cell {
    return cell + this.offsets[side];
  }

  sideTowards(from: Cell, to: Cell): Side {
    // No branch on the way, since a random way is one that the processor cannot predict.
    const isBackwards = (to - from) >>> 31;
    const isUpright = Number(Math.abs(to - from) === this.cols);
    const side = (EAST + isUpright) ^ (2 * isBackwards);
    const later = to + isBackwards;
    const isInside = from >>> 0 < this.size && to >>> 0 < this.size;
    const staysInRow = isUpright + (later % this.cols) > 0;
    return to - from === this.offsets[side] && isInside && staysInRow ? side : NO_SIDE;
  }

  override sideBack(_cell: Cell, side: Side): Side {
    return side ^ 2;
  }

  /** Edge 2n is east of cell n, and edge 2n + 1 is south of it. */
  edgeAt(cell: Cell, side: Side): Edge {
    return 2 * Math.min(cell, this.beyond(cell, side)) + 1 - (side % 2);
  }

  ends(edge: Edge): [Cell, Cell] {
    return [edge >> 1, this.beyond(edge >> 1, EAST + (edge % 2))];
  }

  row(cell: Cell): number {
    return (cell / this.cols) | 0;
  }

  override col(cell: Cell): number {
    return cell % this.cols;
  }

  firstInRow(row: number): Cell {
    return row * this.cols;
  }

  override listNeighbours(cell: Cell, into: Int32Array): number {
    const { cols } = this;
    const col = cell % cols;
    let count = 0;
    if (cell >= cols) into[count++] = cell - cols;
    if (col < cols - 1) into[count++] = cell + 1;
    if (cell + cols < this.size) into[count++] = cell + cols;
    if (col > 0) into[count++] = cell - 1;
    return count;
  }

  /** As on a chessboard, with row 1 at the top. */
  nameOf(cell: Cell): string {
    return columnName(this.col(cell)) + (this.row(cell) + 1);
  }

  cellNamed(name: string): Cell {
    const match = /^([a-z]{1,3})(\d{1,4})$/.exec(name);
    if (!match) return NO_CELL;
    const col = [...match[1]].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 96, 0) - 1;
    return this.cellAt(Number(match[2]) - 1, col);
  }

  movesApart(one: Cell, other: Cell): number {
    return Math.abs(this.row(one) - this.row(other)) + Math.abs(this.col(one) - this.col(other));
  }

  lineBetween(one: Cell, other: Cell): number {
    // Not Math.hypot, which browsers round differently.
    return Math.sqrt((this.row(one) - this.row(other)) ** 2 + (this.col(one) - this.col(other)) ** 2);
  }

  headingOf(side: Side): string {
    return COMPASS[side];
  }
}
