// Which place of a record such as `(cost, previous, cell)` or `(steps, r, c)` holds its cell.
import { greatest, range } from 'd3-array';
import { NO_CELL, type Cell } from '../../graph/graph';
import type { TraceValue } from './protocol';
import { pastMembersOf, type Container, type Trace } from './trace';

/** A record with more fields than this is not taken to stand for one cell. */
export const MAX_RECORD_FIELDS = 12;

const SAMPLE_SIZE = 40;

interface CellReader {
  trace: Trace;
  cellAt(fields: readonly TraceValue[], slot: number): Cell;
  isCellSlot?(length: number, slot: number): boolean;
  areNear(one: Cell, other: Cell): boolean;
}

interface Layout {
  type: string;
  length: number;
  slot: number;
}

/** It judges by all that a collection will hold, so the answer is the same at every step. */
export class RecordSlots {
  private readonly layouts = new Map<Container, Layout | undefined>();
  private ofQueues?: Layout[];

  constructor(private readonly reader: CellReader) {}

  /** A record on its own is read as those of the same shape in a queue. */
  of({ type, items }: Container, holder?: Container): number | undefined {
    const layouts = holder
      ? [this.layoutIn(holder)]
      : (this.ofQueues ??= this.reader.trace.containers
          .filter(({ shrinks }) => shrinks)
          .slice(0, SAMPLE_SIZE)
          .flatMap((queue) => this.layoutIn(queue) ?? []));
    return layouts.find((layout) => layout?.type === type && layout.length === items.length)?.slot;
  }

  private layoutIn(holder: Container): Layout | undefined {
    if (!this.layouts.has(holder)) this.layouts.set(holder, this.learn(holder));
    return this.layouts.get(holder);
  }

  private learn(holder: Container): Layout | undefined {
    const { reader } = this;
    const members = holder.kind === 'call' ? [] : pastMembersOf(holder);
    const lists = [...new Set(members.map((member) => reader.trace.containerOf(member)))].slice(
      0,
      SAMPLE_SIZE,
    );
    const records = lists.map((list) =>
      list?.kind === 'list' ? (list.history[0] ?? []) : [],
    ) as TraceValue[][];
    const length = records[0]?.length ?? 0;
    if (!lists[0] || length < 2 || length > MAX_RECORD_FIELDS) return undefined;
    if (records.some((record) => record.length !== length)) return undefined;
    const columns = range(length).map((slot) => records.map((record) => reader.cellAt(record, slot)));
    const slots = range(length).filter((slot) => columns[slot].some((cell) => cell !== NO_CELL));
    const slot = greatest(
      slots,
      (each) => this.likeness(columns[each]) + (reader.isCellSlot?.(length, each) ? 1 : 0),
    );
    return slot === undefined ? undefined : { type: lists[0].type, length, slot };
  }

  /** The cells that a search adds are mostly new, and next to an earlier one. Their parents and costs repeat. */
  private likeness(cells: readonly Cell[]): number {
    const earlier: Cell[] = [];
    let score = 0;
    for (const cell of cells) {
      if (cell === NO_CELL) score -= 1;
      else if (!earlier.includes(cell)) {
        score += earlier.length === 0 || earlier.some((other) => this.reader.areNear(other, cell)) ? 1 : 0.6;
        earlier.push(cell);
      }
    }
    return score / cells.length;
  }
}
