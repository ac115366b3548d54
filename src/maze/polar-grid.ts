import { NO_CELL, type Cell } from '../graph/graph';
import { Grid, type Side } from './grid';

// The centre cell has six sides that lead outwards. Any other has one or two, from side 0, and then these.
export const CLOCKWISE: Side = 2;
export const INWARDS: Side = 3;
export const ANTICLOCKWISE: Side = 4;

/** No two neighbours' centres are farther apart, where a ring is 1 wide. */
const LONGEST_MOVE = 1.51;

/** Rings round a centre cell, which is row 0. A ring's cells are numbered clockwise from the top. */
export class PolarGrid extends Grid {
  readonly shape = 'polar';
  readonly sideCount = 6;
  readonly size: number;
  readonly cols: number;
  private readonly firsts = [0, 1];
  private readonly rings: Uint8Array;

  constructor(readonly rows: number) {
    super();
    for (let ring = 1; ring < rows; ring++) {
      const inside = this.countIn(ring - 1);
      this.firsts.push(this.firsts[ring] + inside * Math.round((2 * Math.PI * ring) / inside));
    }
    this.size = this.firsts[rows];
    this.cols = this.countIn(rows - 1);
    this.rings = new Uint8Array(this.size);
    for (let ring = 0; ring < rows; ring++) this.rings.fill(ring, this.firsts[ring], this.firsts[ring + 1]);
  }

  across(cell: Cell, side: Side): Cell {
    const ring = this.row(cell);
    const col = this.col(cell);
    const outward = this.outwardSides(ring);
    if (side < outward) return this.cellAt(ring + 1, col * outward + side);
    if (side === INWARDS) return this.cellAt(ring - 1, Math.floor(col / this.outwardSides(ring - 1)));
    if (side !== CLOCKWISE && side !== ANTICLOCKWISE) return NO_CELL;
    const count = this.countIn(ring);
    return this.cellAt(ring, (col + (side === CLOCKWISE ? 1 : count - 1)) % count);
  }

  override row(cell: Cell): number {
    return this.rings[cell];
  }

  override firstInRow(row: number): Cell {
    return this.firsts[row];
  }

  /** The corners are on the rim, so that a maze has a way in and a way out. */
  override landmark(across: number, down: number): Cell {
    if (across === 0.5) return 0;
    const eighths = across === 1 ? 1 + 2 * down : 7 - 2 * down;
    return this.cellAt(this.rows - 1, Math.floor((eighths * this.cols) / 8));
  }

  override areOpposite(cell: Cell, side: Side, other: Side): boolean {
    if (cell === 0) return super.areOpposite(cell, side, other);
    const low = Math.min(side, other);
    const high = Math.max(side, other);
    return low < CLOCKWISE ? high === INWARDS : low === CLOCKWISE && high === ANTICLOCKWISE;
  }

  lineBetween(one: Cell, other: Cell): number {
    const near = this.radiusOf(one);
    const far = this.radiusOf(other);
    const cosine = Math.cos(2 * Math.PI * (this.turnOf(one) - this.turnOf(other)));
    const line = Math.sqrt(Math.max(0, near ** 2 + far ** 2 - 2 * near * far * cosine)) / LONGEST_MOVE;
    // Browsers differ in the last digits of a cosine.
    return Math.round(1e6 * line) / 1e6;
  }

  countIn(ring: number): number {
    return this.firsts[ring + 1] - this.firsts[ring];
  }

  /** How many sides each cell of a ring has that face outwards. */
  outwardSides(ring: number): number {
    if (ring === 0) return this.sideCount;
    return ring === this.rows - 1 ? 1 : this.countIn(ring + 1) / this.countIn(ring);
  }

  /** From the middle to a cell's centre. The centre cell has a radius of 1. */
  radiusOf(cell: Cell): number {
    return cell === 0 ? 0 : this.row(cell) + 0.5;
  }

  /** The share of a whole turn, clockwise from the top, at which a cell's centre lies. */
  turnOf(cell: Cell): number {
    return (this.col(cell) + 0.5) / this.countIn(this.row(cell));
  }
}
