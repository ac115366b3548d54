import { NO_CELL, type Cell, type Direction, type Grid } from '../maze/grid';
import type { Step, StepKind } from '../maze/step';
import type { Board } from './board';

const CHUNK_BITS = 15;
const CHUNK_MASK = (1 << CHUNK_BITS) - 1;

// A step is two 32-bit words. The second is its value. The first, from the top, is 22 bits of
// cell + 1, then 3 bits of direction + 1 (to the other cell), then 7 bits that name its kind and label.
const CELL_SHIFT = 10;
const DIRECTION_SHIFT = 7;
const FORM_MASK = 0b1111111;

const cellIn = (word: number): Cell => (word >>> CELL_SHIFT) - 1;

/** The steps of a run, at eight bytes each. */
export class StepLog {
  length = 0;
  private readonly chunks: Int32Array[] = [];
  private readonly forms: { kind: StepKind; line: string }[] = [];

  constructor(private readonly grid: Grid) {}

  push(step: Step): void {
    const offset = 2 * (this.length & CHUNK_MASK);
    if (offset === 0) this.chunks.push(new Int32Array(2 << CHUNK_BITS));
    const chunk = this.chunks[this.length++ >>> CHUNK_BITS];
    const way = step.other === NO_CELL ? 0 : this.grid.directionTo(step.cell, step.other) + 1;
    chunk[offset] = ((step.cell + 1) << CELL_SHIFT) | (way << DIRECTION_SHIFT) | this.formOf(step);
    chunk[offset + 1] = step.value;
  }

  at(index: number): Step {
    const chunk = this.chunks[index >>> CHUNK_BITS];
    const offset = 2 * (index & CHUNK_MASK);
    const word = chunk[offset];
    const { kind, line } = this.forms[word & FORM_MASK];
    return { kind, line, cell: cellIn(word), other: this.otherIn(word), value: chunk[offset + 1] };
  }

  /** Takes the steps from one index up to another, without making an object of each. */
  replay(from: number, to: number, board: Board): void {
    for (let index = from; index < to; index++) {
      const chunk = this.chunks[index >>> CHUNK_BITS];
      const offset = 2 * (index & CHUNK_MASK);
      const word = chunk[offset];
      board.take(this.forms[word & FORM_MASK].kind, cellIn(word), this.otherIn(word), chunk[offset + 1]);
    }
  }

  private otherIn(word: number): Cell {
    const way = (word >>> DIRECTION_SHIFT) & 0b111;
    return way === 0 ? NO_CELL : this.grid.beyond(cellIn(word), (way - 1) as Direction);
  }

  private formOf({ kind, line }: Step): number {
    // The running algorithm's few forms are the newest, so searching backwards ends soon.
    for (let index = this.forms.length - 1; index >= 0; index--) {
      if (this.forms[index].line === line && this.forms[index].kind === kind) return index;
    }
    if (this.forms.length > FORM_MASK) throw new Error('This run has too many different labels.');
    return this.forms.push({ kind, line }) - 1;
  }
}
