import type { Cell } from '../graph';

/** Cells in groups that can merge (union-find). Each cell begins alone. */
export class DisjointSets {
  /** A cell's parent, or for a root minus the size of its set. */
  private readonly parent: Int32Array;

  /** How many sets there are. */
  count: number;

  constructor(size: number) {
    this.count = size;
    this.parent = new Int32Array(size).fill(-1);
  }

  /** The one cell that stands for this cell's set. */
  root(cell: Cell): Cell {
    const { parent } = this;
    let root = cell;
    while (parent[root] >= 0) root = parent[root];
    // A short cut for next time.
    if (root !== cell) parent[cell] = root;
    return root;
  }

  isRoot(cell: Cell): boolean {
    return this.parent[cell] < 0;
  }

  sizeOf(cell: Cell): number {
    return -this.parent[this.root(cell)];
  }

  together(one: Cell, other: Cell): boolean {
    return this.root(one) === this.root(other);
  }

  /** The members of each set, in order. */
  groups(): Cell[][] {
    const groups = new Map<Cell, Cell[]>();
    for (const cell of this.parent.keys()) {
      const root = this.root(cell);
      if (!groups.get(root)?.push(cell)) groups.set(root, [cell]);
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
    const first = this.root(one);
    const second = this.root(other);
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
