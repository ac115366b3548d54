import type { Cell, Grid } from './grid';

const ABSENT = -1;

/** A priority queue of cells, as a binary heap. The lowest priority comes first; of equals, the lowest numbered cell. */
export class CellHeap {
  private readonly cells: Cell[] = [];
  private readonly priority: Float64Array;
  /** Where each cell is in `cells`. */
  private readonly place: Int32Array;

  constructor(grid: Grid) {
    this.priority = new Float64Array(grid.size);
    this.place = new Int32Array(grid.size).fill(ABSENT);
  }

  get length(): number {
    return this.cells.length;
  }

  has(cell: Cell): boolean {
    return this.place[cell] !== ABSENT;
  }

  /** Adds a cell, or gives one that is waiting a priority no higher than it had. */
  offer(cell: Cell, priority: number): void {
    this.priority[cell] = priority;
    let index = this.has(cell) ? this.place[cell] : this.cells.length;
    while (index > 0 && this.precedes(cell, this.cells[(index - 1) >> 1])) {
      this.put(this.cells[(index - 1) >> 1], index);
      index = (index - 1) >> 1;
    }
    this.put(cell, index);
  }

  takeLowest(): Cell {
    const { cells } = this;
    const lowest = cells[0];
    const last = cells[cells.length - 1];
    cells.pop();
    let index = 0;
    for (let child = 1; child < cells.length; child = 2 * index + 1) {
      if (child + 1 < cells.length && this.precedes(cells[child + 1], cells[child])) child++;
      if (!this.precedes(cells[child], last)) break;
      this.put(cells[child], index);
      index = child;
    }
    if (cells.length > 0) this.put(last, index);
    this.place[lowest] = ABSENT;
    return lowest;
  }

  private precedes(one: Cell, other: Cell): boolean {
    return (this.priority[one] - this.priority[other] || one - other) < 0;
  }

  private put(cell: Cell, index: number): void {
    this.cells[index] = cell;
    this.place[cell] = index;
  }
}
