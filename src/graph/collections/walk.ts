import type { Cell } from '../graph';
import { CellList } from './cell-list';

/** Cells in the order in which they were walked, none of them twice. */
export class Walk {
  private readonly cells = new CellList();
  /** Where each cell was last put. */
  private readonly place: Int32Array;

  constructor(size: number) {
    this.place = new Int32Array(size);
  }

  get isEmpty(): boolean {
    return this.cells.length === 0;
  }

  get last(): Cell {
    return this.cells.last;
  }

  has(cell: Cell): boolean {
    return this.cells.at(this.place[cell]) === cell;
  }

  add(cell: Cell): void {
    this.place[cell] = this.cells.length;
    this.cells.push(cell);
  }

  takeLast(): Cell {
    return this.cells.pop();
  }

  /** Gives the number of cells that it erased. */
  eraseAfter(cell: Cell): number {
    const erased = this.cells.length - 1 - this.place[cell];
    while (this.last !== cell) this.cells.pop();
    return erased;
  }
}
