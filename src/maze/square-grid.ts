import { NO_CELL, type Cell } from '../graph/graph';
import { NO_SIDE, Grid, type Edge, type Side } from './grid';

export const NORTH: Side = 0;
export const EAST: Side = 1;
export const SOUTH: Side = 2;
export const WEST: Side = 3;
export const COMPASS = ['north', 'east', 'south', 'west'] as const;

/** Full rows and columns of squares. Its neighbours are worked out, which is quicker than looking them up. */
export class SquareGrid extends Grid {
  readonly shape = 'square';
  readonly size: number;
  readonly sideCount = COMPASS.length;
  override readonly headings = COMPASS;

  private readonly offsets: Int32Array;

  constructor(
    readonly rows: number,
    readonly cols: number,
  ) {
    super();
    this.size = rows * cols;
    this.offsets = Int32Array.of(-cols, 1, cols, -1);
  }

  across(cell: Cell, side: Side): Cell {
    if (side === NORTH) return cell >= this.cols ? cell - this.cols : NO_CELL;
    if (side === EAST) return (cell + 1) % this.cols > 0 ? cell + 1 : NO_CELL;
    if (side === SOUTH) return cell + this.cols < this.size ? cell + this.cols : NO_CELL;
    return cell % this.cols > 0 ? cell - 1 : NO_CELL;
  }

  override beyond(cell: Cell, side: Side): Cell {
    return cell + this.offsets[side];
  }

  override sideTowards(from: Cell, to: Cell): Side {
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

  override get edgeLimit(): number {
    return 2 * this.size;
  }

  /** Edge 2n is east of cell n, and edge 2n + 1 is south of it. */
  override edgeAt(cell: Cell, side: Side): Edge {
    return 2 * Math.min(cell, this.beyond(cell, side)) + 1 - (side % 2);
  }

  override ends(edge: Edge): [Cell, Cell] {
    return [edge >> 1, this.beyond(edge >> 1, EAST + (edge % 2))];
  }

  override col(cell: Cell): number {
    return cell % this.cols;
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

  override movesApart(one: Cell, other: Cell): number {
    return Math.abs(this.row(one) - this.row(other)) + Math.abs(this.col(one) - this.col(other));
  }

  lineBetween(one: Cell, other: Cell): number {
    // Not Math.hypot, which browsers round differently.
    return Math.sqrt((this.row(one) - this.row(other)) ** 2 + (this.col(one) - this.col(other)) ** 2);
  }
}
