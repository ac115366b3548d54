import { Chooser } from '../../maze/chooser';
import type { Topology } from '../../maze/topology';
import type { Cell } from '../graph';

const ABSENT = -1;

/** Cells by priority, lowest first, in a binary heap. Of equals, the lower tie-break goes first, then the lower cell. */
export class PriorityQueue {
  private readonly cells: Cell[] = [];
  private readonly priority: Float64Array;
  private readonly tieBreak: Float64Array;
  /** Where each cell is in `cells`. */
  private readonly place: Int32Array;

  constructor(
    grid: Topology,
    private readonly choose = new Chooser(),
  ) {
    this.priority = new Float64Array(grid.size);
    this.tieBreak = new Float64Array(grid.size);
    this.place = new Int32Array(grid.size).fill(ABSENT);
  }

  get isEmpty(): boolean {
    return this.cells.length === 0;
  }

  /** Adds a cell, or gives one that is waiting a priority no higher than it had. */
  add(cell: Cell, priority: number, tieBreak = 0): void {
    this.priority[cell] = priority;
    this.tieBreak[cell] = tieBreak;
    let index = this.place[cell] === ABSENT ? this.cells.length : this.place[cell];
    while (index > 0 && this.compare(cell, this.cells[(index - 1) >> 1]) < 0) {
      this.put(this.cells[(index - 1) >> 1], index);
      index = (index - 1) >> 1;
    }
    this.put(cell, index);
  }

  takeLowest(): Cell {
    if (this.choose.isSteered) this.promoteChosen();
    const { cells } = this;
    const lowest = cells[0];
    const last = cells[cells.length - 1];
    cells.pop();
    let index = 0;
    for (let child = 1; child < cells.length; child = 2 * index + 1) {
      if (child + 1 < cells.length && this.compare(cells[child + 1], cells[child]) < 0) child++;
      if (this.compare(cells[child], last) > 0) break;
      this.put(cells[child], index);
      index = child;
    }
    if (cells.length > 0) this.put(last, index);
    this.place[lowest] = ABSENT;
    return lowest;
  }

  /** Any cell of the lowest priority is a right one to take, whatever the tie rule says. */
  private promoteChosen(): void {
    const lowest = this.priority[this.cells[0]];
    const tied = this.cells.filter((cell) => this.priority[cell] === lowest);
    this.add(this.choose.among(tied.sort((one, other) => this.compare(one, other))), lowest - 1);
  }

  private compare(one: Cell, other: Cell): number {
    const { priority, tieBreak } = this;
    return priority[one] - priority[other] || tieBreak[one] - tieBreak[other] || one - other;
  }

  private put(cell: Cell, index: number): void {
    this.cells[index] = cell;
    this.place[cell] = index;
  }
}
