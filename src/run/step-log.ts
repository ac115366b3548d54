import { AT_THE_BACK, Step } from '../algorithms/step';
import { withNumber, type Numbers } from '../graph/collections/numbers';
import type { Board } from './board';

const CHUNK_BITS = 13;
const CHUNK_LENGTH = 1 << CHUNK_BITS;
const CHUNK_MASK = CHUNK_LENGTH - 1;
const MAX_FORMS = 256;

/** So many steps, with an array for each of their fields. */
class Chunk {
  /** Which name and actions each step has. */
  readonly forms = new Uint8Array(CHUNK_LENGTH);
  readonly cells = new Int32Array(CHUNK_LENGTH);
  readonly others = new Int32Array(CHUNK_LENGTH);
  values: Numbers = new Int32Array(CHUNK_LENGTH);
  /** Few algorithms need it. */
  places?: Int32Array;
}

/** The steps of a run, in typed arrays, since there may be thirty million. */
export class StepLog {
  length = 0;
  private readonly chunks: Chunk[] = [];
  private readonly forms: Pick<Step, 'name' | 'actions'>[] = [];

  push(step: Step): void {
    const index = this.length & CHUNK_MASK;
    if (index === 0) this.chunks.push(new Chunk());
    const chunk = this.chunks[this.length++ >>> CHUNK_BITS];
    chunk.forms[index] = this.formOf(step);
    chunk.cells[index] = step.cell;
    chunk.others[index] = step.other;
    chunk.values = withNumber(chunk.values, index, step.value);
    if (step.place === AT_THE_BACK) return;
    chunk.places ??= new Int32Array(CHUNK_LENGTH).fill(AT_THE_BACK);
    chunk.places[index] = step.place;
  }

  at(position: number): Step {
    const { forms, cells, others, values, places } = this.chunks[position >>> CHUNK_BITS];
    const index = position & CHUNK_MASK;
    const { name, actions } = this.forms[forms[index]];
    return new Step(name, cells[index], others[index], values[index], actions, places?.[index]);
  }

  /** Applies the steps from one position up to another, without making an object of each. */
  replay(from: number, to: number, board: Board): void {
    for (let position = from; position < to;) {
      const { forms, cells, others, values, places } = this.chunks[position >>> CHUNK_BITS];
      for (let index = position & CHUNK_MASK; index < CHUNK_LENGTH && position < to; index++, position++) {
        const { actions } = this.forms[forms[index]];
        board.applyActions(
          actions,
          cells[index],
          others[index],
          values[index],
          places ? places[index] : AT_THE_BACK,
        );
      }
    }
  }

  private formOf({ name, actions }: Step): number {
    // The running algorithm's few forms are the newest, so searching backwards ends soon.
    for (let index = this.forms.length - 1; index >= 0; index--) {
      if (this.forms[index].actions === actions && this.forms[index].name === name) return index;
    }
    if (this.forms.length === MAX_FORMS) throw new Error('This run has too many different steps.');
    return this.forms.push({ name, actions }) - 1;
  }
}
