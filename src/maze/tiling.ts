import { NO_CELL, type Cell } from '../graph/graph';
import { NO_SIDE, Topology, type Edge, type Side } from './topology';

export type Shape = 'square' | 'hex' | 'triangle' | 'polar';

/** a, b, ... z, aa, ab, ... */
export function columnName(col: number): string {
  const letter = String.fromCharCode(97 + (col % 26));
  return col < 26 ? letter : columnName(Math.floor(col / 26) - 1) + letter;
}

/** Cells that tile a plane. Each kind says only what lies across a side, and how far apart two cells are. */
export abstract class Tiling extends Topology {
  abstract readonly shape: Shape;
  readonly isPlane = true;

  override equals(other: Topology): boolean {
    return other.constructor === this.constructor && other.rows === this.rows && other.cols === this.cols;
  }

  sideTowards(from: Cell, to: Cell): Side {
    if (from >>> 0 >= this.size || to >>> 0 >= this.size) return NO_SIDE;
    for (let side = 0; side < this.sideCount; side++) if (this.across(from, side) === to) return side;
    return NO_SIDE;
  }

  /** An edge is numbered as a side of its lower numbered cell. */
  edgeAt(cell: Cell, side: Side): Edge {
    const next = this.beyond(cell, side);
    return next > cell ? cell * this.sideCount + side : next * this.sideCount + this.sideBack(cell, side);
  }

  ends(edge: Edge): [Cell, Cell] {
    const cell = Math.floor(edge / this.sideCount);
    return [cell, this.beyond(cell, edge % this.sideCount)];
  }

  row(cell: Cell): number {
    return (cell / this.cols) | 0;
  }

  firstInRow(row: number): Cell {
    return row * this.cols;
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
    return Math.ceil(this.lineBetween(one, other));
  }
}

/** Undefined for a graph. */
export function shapeOf(grid: Topology): Shape | undefined {
  return grid instanceof Tiling ? grid.shape : undefined;
}

/** A tiling whose rows are all of one length. */
export abstract class RuledTiling extends Tiling {
  readonly size: number;
  readonly edgeLimit: number;

  constructor(
    readonly rows: number,
    readonly cols: number,
    readonly sideCount: number,
  ) {
    super();
    this.size = rows * cols;
    this.edgeLimit = this.size * sideCount;
  }
}
