import type { Cell } from '../graph';
import { CellList } from './cell-list';

/** First in, first out. */
export class Queue {
  private readonly cells = new CellList();

  get isEmpty(): boolean {
    return this.cells.length === 0;
  }

  /** At the back. */
  add(cell: Cell): void {
    this.cells.push(cell);
  }

  /** From the front. */
  take(): Cell {
    return this.cells.shift();
  }
}
