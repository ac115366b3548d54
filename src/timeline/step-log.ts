import { NO_CELL, type Direction, type Grid } from '../maze/grid';
import { step as makeStep, type Step, type StepKind } from '../maze/step';

const CHUNK_BITS = 15;
const CHUNK_MASK = (1 << CHUNK_BITS) - 1;

// A step is two 32-bit words. The second is its value. The first, from the top, is 22 bits of
// cell + 1, then 3 bits of direction + 1 (to the other cell), then 7 bits that name its kind and label.
const CELL_SHIFT = 10;
const DIRECTION_SHIFT = 7;
const FORM_MASK = 0b1111111;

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

  /** The step at an index. A replay passes `into`, so as not to make an object for every step. */
  at(index: number, into: Step = makeStep.finish('')): Step {
    const chunk = this.chunks[index >>> CHUNK_BITS];
    const offset = 2 * (index & CHUNK_MASK);
    const word = chunk[offset];
    const form = this.forms[word & FORM_MASK];
    const way = (word >>> DIRECTION_SHIFT) & 0b111;
    into.kind = form.kind;
    into.line = form.line;
    into.cell = (word >>> CELL_SHIFT) - 1;
    into.other = way === 0 ? NO_CELL : this.grid.beyond(into.cell, (way - 1) as Direction);
    into.value = chunk[offset + 1];
    return into;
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
