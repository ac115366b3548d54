// What a program's values mean: as text, as numbers and as cells.
import { NO_CELL, type Cell } from '../../graph/graph';
import type { GridOrGraph } from '../../maze/maze-or-graph';
import type { TraceValue, Language, Scalar, Slot } from './protocol';
import { membersOf, type Container, type Trace } from './trace';

/** A number this large, such as 999999, is taken to stand for infinity. */
export const NEAR_INFINITY = 1e5;
/** A record with more fields than this is not taken to stand for one cell. */
const MAX_RECORD_FIELDS = 8;
const BRACKETS: Record<string, string> = { list: '[]', tuple: '()', set: '{}', dict: '{}', object: '()' };

export function numberIn(value: TraceValue): number | undefined {
  if (typeof value === 'number') return value;
  return typeof value === 'object' && value !== null && 'number' in value ? value.number : undefined;
}

export function scalarText(value: Scalar, language: Language): string {
  if (typeof value === 'object' && value !== null) return value.text;
  if (language !== 'python' || typeof value === 'string') return String(value);
  return value === null ? 'None' : typeof value === 'boolean' ? (value ? 'True' : 'False') : String(value);
}

/** Reads the values of one trace, at its current position. */
export class ValueReader {
  constructor(
    readonly trace: Trace,
    readonly grid: GridOrGraph,
    readonly language: Language,
  ) {}

  /** NO_CELL for anything but a cell's name. */
  cellNamed(value: TraceValue): Cell {
    return typeof value === 'string' ? this.grid.cellNamed(value) : NO_CELL;
  }

  /** The cell that a value stands for: itself, the first that a record holds, or the end of a path. */
  cellIn(value: TraceValue, depth = 0): Cell {
    const container = this.trace.containerOf(value);
    if (!container) return this.cellNamed(value);
    if (depth > 1 || container.kind === 'set') return NO_CELL;
    const { items } = container;
    const isPath =
      container.kind === 'list' &&
      container.type !== 'tuple' &&
      [items[0], items[1] ?? items[0], items.at(-1)].every(
        (item) => this.cellNamed(item as TraceValue) !== NO_CELL,
      );
    if (isPath) return this.cellNamed(items.at(-1) as TraceValue);
    if (items.length > MAX_RECORD_FIELDS) return NO_CELL;
    const members = membersOf(container);
    const cells = [
      ...members.map((member) => this.cellNamed(member)),
      ...members.map((member) => this.cellIn(member, depth + 1)),
    ];
    return cells.find((cell) => cell !== NO_CELL) ?? NO_CELL;
  }

  /** About `maxLength` characters at most. A cell is written without its quotes. */
  text(value: TraceValue, maxLength = 80, depth = 0): string {
    const container = this.trace.containerOf(value);
    if (!container) {
      const text = scalarText(value as Scalar, this.language);
      return typeof value === 'string' && this.cellNamed(value) === NO_CELL ? JSON.stringify(text) : text;
    }
    const { kind, type } = container;
    const [open, close] = BRACKETS[type === 'tuple' ? type : kind];
    const parts = [];
    for (const item of depth > 2 ? [] : container.items) {
      if (kind !== 'list' && item === null) continue;
      const part = maxLength > 0 ? this.itemText(container, item, maxLength, depth + 1) : '…';
      parts.push(part);
      if (maxLength <= 0) break;
      maxLength -= part.length + 2;
    }
    return `${kind === 'object' ? type : ''}${open}${depth > 2 ? '…' : parts.join(', ')}${close}`;
  }

  itemText({ kind }: Container, item: TraceValue | Slot, maxLength = 40, depth = 1): string {
    if (!Array.isArray(item)) return this.text(item, maxLength, depth);
    const key = typeof item[0] === 'string' ? item[0] : this.text(item[0], maxLength, depth);
    return kind === 'set' ? key : `${key}: ${this.text(item[1], maxLength, depth)}`;
  }
}
