import { NO_CELL, type Cell } from '../graph';

/** Cells in order, in a typed array. It serves as a stack (`pop`) or as a queue (`shift`). */
export class CellList {
  private cells = new Int32Array(16);
  private head = 0;
  private tail = 0;

  get length(): number {
    return this.tail - this.head;
  }

  /** The oldest cell, or NO_CELL. */
  get first(): Cell {
    return this.tail > this.head ? this.cells[this.head] : NO_CELL;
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
    if (this.tail === this.cells.length) this.makeRoom(0);
    this.cells[this.tail++] = cell;
  }

  insertAt(index: number, cell: Cell): void {
    // Whichever side is shorter moves over.
    if (2 * index < this.length) {
      if (this.head === 0) this.makeRoom(this.length);
      this.cells.copyWithin(this.head - 1, this.head, this.head + index);
      this.head--;
    } else {
      this.push(cell);
      this.cells.copyWithin(this.head + index + 1, this.head + index, this.tail - 1);
    }
    this.cells[this.head + index] = cell;
  }

  /** By binary search, for a test that holds up to some place in the list and fails after it. */
  countWhile(test: (cell: Cell) => boolean): number {
    let low = this.head;
    let high = this.tail;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (test(this.cells[middle])) low = middle + 1;
      else high = middle;
    }
    return low - this.head;
  }

  /** It is quick for the newest cell, and in a list that is in reading order. */
  placeOf(cell: Cell): number {
    if (this.last === cell) return this.length - 1;
    const guess = this.countWhile((each) => each < cell);
    const place = this.at(guess) === cell ? guess : this.view().indexOf(cell);
    if (place < 0) throw new Error(`Cell ${cell} is not on the list.`);
    return place;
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
    // Whichever side is shorter moves over.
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

  copyFrom(other: CellList): void {
    if (this.cells.length < other.length) this.cells = new Int32Array(other.length);
    this.cells.set(other.view());
    this.head = 0;
    this.tail = other.length;
  }

  /** Leaves so many free places in front, and at least as many behind as there are cells. */
  private makeRoom(inFront: number): void {
    const cells = this.view();
    const capacity = inFront + 2 * cells.length + 16;
    if (this.cells.length < capacity) this.cells = new Int32Array(capacity);
    this.cells.set(cells, inFront);
    this.head = inFront;
    this.tail = inFront + cells.length;
  }
}
