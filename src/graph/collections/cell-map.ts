import type { Cell } from '../graph';
import { withNumber, type Numbers } from './numbers';

const ABSENT = -1;

/** A number, such as a distance or another cell, for each of some cells. The rest have -1. */
export class CellMap {
  /** By cell. */
  values: Numbers;

  constructor(size: number) {
    this.values = new Int32Array(size).fill(ABSENT);
  }

  has(cell: Cell): boolean {
    return this.values[cell] !== ABSENT;
  }

  get(cell: Cell): number {
    return this.values[cell];
  }

  set(cell: Cell, value: number): void {
    this.values = withNumber(this.values, cell, value);
  }
}
