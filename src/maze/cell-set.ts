import type { Cell, Grid } from './grid';

const around = new Int32Array(4);

/** A set of cells, at one byte a cell. */
export class CellSet {
  size = 0;
  private readonly members: Uint8Array;

  constructor(private readonly grid: Grid) {
    this.members = new Uint8Array(grid.size);
  }

  // Arrow functions, so that they can be handed on as tests.
  readonly has = (cell: Cell): boolean => this.members[cell] === 1;
  readonly lacks = (cell: Cell): boolean => this.members[cell] === 0;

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
