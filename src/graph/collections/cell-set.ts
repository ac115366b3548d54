import { MOST_SIDES, type Topology } from '../../maze/topology';
import type { Cell } from '../graph';

const around = new Int32Array(MOST_SIDES);

/** A set of cells, at one byte a cell. */
export class CellSet {
  size = 0;
  private readonly members: Uint8Array;
  private missingFrom = 0;

  constructor(private readonly grid: Topology) {
    this.members = new Uint8Array(grid.size);
  }

  static of(grid: Topology, cells: readonly Cell[]): CellSet {
    const set = new CellSet(grid);
    for (const cell of cells) set.add(cell);
    return set;
  }

  // Arrow functions, so that they can be handed on as tests.
  readonly has = (cell: Cell): boolean => this.members[cell] === 1;
  readonly lacks = (cell: Cell): boolean => this.members[cell] === 0;

  get hasEveryCell(): boolean {
    return this.size === this.grid.size;
  }

  /** The first cell in reading order that it lacks. */
  get firstMissing(): Cell {
    while (this.members[this.missingFrom] === 1) this.missingFrom++;
    return this.missingFrom;
  }

  /** Whether a neighbour of the cell is in the set. */
  touches(cell: Cell): boolean {
    for (let index = this.grid.listNeighbours(cell, around) - 1; index >= 0; index--) {
      if (this.members[around[index]] === 1) return true;
    }
    return false;
  }

  add(cell: Cell): void {
    if (this.members[cell] === 0) this.size++;
    this.members[cell] = 1;
  }
}
