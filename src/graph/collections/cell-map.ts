import type { Topology } from '../../maze/topology';
import type { Cell } from '../graph';

const ABSENT = -1;

/** A whole number, such as a distance or another cell, for each of some cells. The rest have -1. */
export class CellMap {
  /** By cell. */
  readonly values: Int32Array;

  constructor(grid: Topology) {
    this.values = new Int32Array(grid.size).fill(ABSENT);
  }

  has(cell: Cell): boolean {
    return this.values[cell] !== ABSENT;
  }

  get(cell: Cell): number {
    return this.values[cell];
  }

  set(cell: Cell, value: number): void {
    this.values[cell] = value;
  }
}
