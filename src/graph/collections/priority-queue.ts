import type { Cell, TieBreaker } from '../graph';
import { CellList } from './cell-list';
import { CellMap } from './cell-map';

/**
 * Cells by priority, lowest first. Of equals, the lower tie-break goes first, and then the lower cell. The picture
 * shows the whole queue in order, so it is kept in order by binary insertion, and not as a heap.
 */
export class PriorityQueue {
  private readonly cells = new CellList();
  private readonly priority: CellMap;
  private readonly tieBreak: CellMap;

  constructor(
    size: number,
    /** Overrules the order among the cells of the lowest priority. */
    private readonly breakTie?: TieBreaker,
  ) {
    this.priority = new CellMap(size);
    this.tieBreak = new CellMap(size);
  }

  get isEmpty(): boolean {
    return this.cells.length === 0;
  }

  /** Adds a cell, or moves one that is waiting. Gives its place in the queue, from 0. */
  add(cell: Cell, priority: number, tieBreak = 0): number {
    if (this.priority.has(cell)) this.remove(cell);
    this.priority.set(cell, priority);
    this.tieBreak.set(cell, tieBreak);
    const place = this.placeOf(cell);
    this.cells.insertAt(place, cell);
    return place;
  }

  takeLowest(): Cell {
    if (!this.breakTie) return this.cells.shift();
    const lowest = this.priority.get(this.cells.at(0));
    const chosen = this.breakTie([...this.cells.view()].filter((cell) => this.priority.get(cell) === lowest));
    this.remove(chosen);
    return chosen;
  }

  private remove(cell: Cell): void {
    const place = this.placeOf(cell);
    if (this.cells.at(place) === cell) this.cells.removeAt(place);
  }

  private placeOf(cell: Cell): number {
    const priority = this.priority.values;
    const tieBreak = this.tieBreak.values;
    return this.cells.countWhile(
      (other) => (priority[other] - priority[cell] || tieBreak[other] - tieBreak[cell] || other - cell) < 0,
    );
  }
}
