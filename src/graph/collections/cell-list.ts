import { NO_CELL, type Cell } from '../graph';

/** Cells in order, in a typed array. It serves as a stack (`pop`) or as a queue (`shift`). */
export class CellList {
  private cells = new Int32Array(16);
  private head = 0;
  private tail = 0;

  get length(): number {
    return this.tail - this.head;
  }

  /** The newest cell, or NO_CELL. */
  get last(): Cell {
    return this.tail > this.head ? this.cells[this.tail - 1] : NO_CELL;
  }

  /** Counting from the oldest cell; NO_CELL past either end. */
  at(index: number): Cell {
    return index >= 0 && index < this.length ? this.cells[this.head + index] : NO_CELL;
  }

  push(cell: Cell): void {
    if (this.tail === this.cells.length) this.copyFrom(this, 2 * this.length + 16);
    this.cells[this.tail++] = cell;
  }

  /** Takes the newest cell. */
  pop(): Cell {
    return this.cells[--this.tail];
  }

  /** Takes the oldest cell. */
  shift(): Cell {
    return this.cells[this.head++];
  }

  /** Takes the cell at an index, keeping the order of the rest. */
  removeAt(index: number): Cell {
    const at = this.head + index;
    const cell = this.cells[at];
    // Whichever side is shorter moves up.
    if (2 * index < this.length) this.cells.copyWithin(this.head + 1, this.head++, at);
    else this.cells.copyWithin(at, at + 1, this.tail--);
    return cell;
  }

  clear(): void {
    this.head = this.tail = 0;
  }

  /** The cells, oldest first. The view is valid until the list next changes. */
  view(): Int32Array {
    return this.cells.subarray(this.head, this.tail);
  }

  copyFrom(other: CellList, capacity = other.length): void {
    const cells = other.view();
    if (this.cells.length < capacity) this.cells = new Int32Array(capacity);
    this.cells.set(cells);
    this.head = 0;
    this.tail = cells.length;
  }
}
