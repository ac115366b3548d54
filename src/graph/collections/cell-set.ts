import type { Cell } from '../graph';

/** A set of cells, at one byte a cell. */
export class CellSet {
  size = 0;
  private readonly members: Uint8Array;
  private missingFrom = 0;

  constructor(cellCount: number) {
    this.members = new Uint8Array(cellCount);
  }

  static of(cellCount: number, cells: readonly Cell[]): CellSet {
    const set = new CellSet(cellCount);
    for (const cell of cells) set.add(cell);
    return set;
  }

  // An arrow function, so that it can be handed on as a test.
  readonly has = (cell: Cell): boolean => this.members[cell] === 1;

  get hasEveryCell(): boolean {
    return this.size === this.members.length;
  }

  /** The lowest numbered cell that is not in the set. */
  get firstMissing(): Cell {
    while (this.members[this.missingFrom] === 1) this.missingFrom++;
    return this.missingFrom;
  }

  add(cell: Cell): void {
    if (this.members[cell] === 0) this.size++;
    this.members[cell] = 1;
  }
}
