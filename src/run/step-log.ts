import type { Step, StepKind, Steps } from '../algorithms/step';
import { NO_CELL, type Cell } from '../graph/graph';
import { NO_SIDE, type Topology } from '../maze/topology';
import type { Board } from './board';

const CHUNK_BITS = 15;
const CHUNK_MASK = (1 << CHUNK_BITS) - 1;

// A step is two 32-bit words. The second is its value. The first, from the top, is its cell + 1, then that
// cell's side towards the other + 1, then 7 bits that name its kind and label.
const FORM_BITS = 7;
const FORM_MASK = (1 << FORM_BITS) - 1;

/** One `scan` step may look at a whole row, so a count of steps alone does not bound the time that they take. */
const MOST_SCANNED = 200_000;

const bitsFor = (greatest: number): number => 32 - Math.clz32(greatest);

/** The steps of a run, at eight bytes each. */
export class StepLog {
  length = 0;
  private readonly chunks: Int32Array[] = [];
  private readonly forms: { kind: StepKind; line: string }[] = [];
  private readonly cellShift: number;
  private readonly sideMask: number;

  constructor(private readonly grid: Topology) {
    this.cellShift = FORM_BITS + bitsFor(grid.sideCount);
    this.sideMask = (1 << bitsFor(grid.sideCount)) - 1;
    if (this.cellShift + bitsFor(grid.size) > 32) throw new Error('This grid is too large to record.');
  }

  /** Logs a batch of steps, until it is at most `until` long. If a phase, a pause or the end stops it, it gives that. */
  fill<Result>(steps: Steps<Result>, until: number): IteratorResult<Step, Result> | undefined {
    let scanned = 0;
    while (this.length < until && scanned < MOST_SCANNED) {
      const next = steps.next();
      if (next.done || next.value.kind === 'phase' || next.value.kind === 'pause') return next;
      this.push(next.value);
      if (next.value.kind === 'scan') scanned += next.value.value;
    }
  }

  at(index: number): Step {
    const chunk = this.chunks[index >>> CHUNK_BITS];
    const offset = 2 * (index & CHUNK_MASK);
    const word = chunk[offset];
    const { kind, line } = this.forms[word & FORM_MASK];
    return { kind, line, cell: this.cellIn(word), other: this.otherIn(word), value: chunk[offset + 1] };
  }

  /** Takes the steps from one index up to another, without making an object of each. */
  replay(from: number, to: number, board: Board): void {
    for (let index = from; index < to; index++) {
      const chunk = this.chunks[index >>> CHUNK_BITS];
      const offset = 2 * (index & CHUNK_MASK);
      const word = chunk[offset];
      board.take(this.forms[word & FORM_MASK].kind, this.cellIn(word), this.otherIn(word), chunk[offset + 1]);
    }
  }

  private push(step: Step): void {
    const offset = 2 * (this.length & CHUNK_MASK);
    if (offset === 0) this.chunks.push(new Int32Array(2 << CHUNK_BITS));
    const chunk = this.chunks[this.length++ >>> CHUNK_BITS];
    const side = step.other === NO_CELL ? NO_SIDE : this.grid.sideTowards(step.cell, step.other);
    chunk[offset] = ((step.cell + 1) << this.cellShift) | ((side + 1) << FORM_BITS) | this.formOf(step);
    chunk[offset + 1] = step.value;
  }

  private cellIn(word: number): Cell {
    return (word >>> this.cellShift) - 1;
  }

  private otherIn(word: number): Cell {
    const side = ((word >>> FORM_BITS) & this.sideMask) - 1;
    return side === NO_SIDE ? NO_CELL : this.grid.beyond(this.cellIn(word), side);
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
