import type { Cell, Grid } from './grid';

/** A set of cells, at one byte a cell. */
export class CellSet {
  size = 0;
  private readonly members: Uint8Array;

  constructor(grid: Grid) {
    this.members = new Uint8Array(grid.size);
  }

  // Arrow functions, so that they can be handed on as tests.
  readonly has = (cell: Cell): boolean => this.members[cell] === 1;
  readonly lacks = (cell: Cell): boolean => this.members[cell] === 0;

  add(cell: Cell): void {
    if (this.members[cell] === 0) this.size++;
    this.members[cell] = 1;
  }
}
