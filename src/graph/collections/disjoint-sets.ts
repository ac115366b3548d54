import type { Cell } from '../graph';

/** Cells in groups that can merge (union-find). Each cell begins alone. */
export class DisjointSets {
  /** A cell's parent, or for a leader minus the size of its set. */
  private readonly parent: Int32Array;

  /** How many sets there are. */
  count: number;

  constructor(size: number) {
    this.count = size;
    this.parent = new Int32Array(size).fill(-1);
  }

  /** The one cell that stands for this cell's set. */
  leader(cell: Cell): Cell {
    const { parent } = this;
    let leader = cell;
    while (parent[leader] >= 0) leader = parent[leader];
    // A short cut for next time.
    if (leader !== cell) parent[cell] = leader;
    return leader;
  }

  isLeader(cell: Cell): boolean {
    return this.parent[cell] < 0;
  }

  sizeOf(cell: Cell): number {
    return -this.parent[this.leader(cell)];
  }

  together(one: Cell, other: Cell): boolean {
    return this.leader(one) === this.leader(other);
  }

  /** The members of each set, in order. */
  groups(): Cell[][] {
    const groups = new Map<Cell, Cell[]>();
    for (const cell of this.parent.keys()) {
      const leader = this.leader(cell);
      if (!groups.get(leader)?.push(cell)) groups.set(leader, [cell]);
    }
    return [...groups.values()];
  }

  copy(): DisjointSets {
    const copy = new DisjointSets(this.parent.length);
    copy.parent.set(this.parent);
    copy.count = this.count;
    return copy;
  }

  /** False where the two were in one set already. */
  merge(one: Cell, other: Cell): boolean {
    const first = this.leader(one);
    const second = this.leader(other);
    if (first === second) return false;
    // Hanging the smaller set under the larger keeps every chain of parents short.
    const large = this.parent[first] > this.parent[second] ? second : first;
    const small = first + second - large;
    this.parent[large] += this.parent[small];
    this.parent[small] = large;
    this.count--;
    return true;
  }
}
