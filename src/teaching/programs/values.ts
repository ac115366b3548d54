// What a program's values mean: as text, as numbers and as cells.
import { NO_CELL, type Cell } from '../../graph/graph';
import type { GridOrGraph } from '../../maze/maze-or-graph';
import type { Held, Language, Scalar, Slot } from './protocol';
import { membersOf, type Container, type Trace } from './trace';

/** A record of more than this is not taken to stand for one cell. */
const LARGEST_RECORD = 8;
const BRACKETS: Record<string, string> = { list: '[]', tuple: '()', set: '{}', dict: '{}', object: '()' };

export function numberIn(value: Held): number | undefined {
  if (typeof value === 'number') return value;
  return typeof value === 'object' && value !== null && 'number' in value ? value.number : undefined;
}

export function scalarText(value: Scalar, language: Language): string {
  if (typeof value === 'object' && value !== null) return value.text;
  if (language !== 'python' || typeof value === 'string') return String(value);
  return value === null ? 'None' : typeof value === 'boolean' ? (value ? 'True' : 'False') : String(value);
}

/** Reads the values of one trace, as it now stands. */
export class ValueReader {
  constructor(
    readonly trace: Trace,
    readonly grid: GridOrGraph,
    readonly language: Language,
  ) {}

  /** NO_CELL for anything but the name of one. */
  cellNamed(value: Held): Cell {
    return typeof value === 'string' ? this.grid.cellNamed(value) : NO_CELL;
  }

  /** The cell that a value stands for: itself, the first that a record holds, or the end of a path. */
  cellIn(value: Held, depth = 0): Cell {
    const container = this.trace.containerOf(value);
    if (!container) return this.cellNamed(value);
    if (depth > 1 || container.kind === 'set') return NO_CELL;
    const { items } = container;
    const isPath =
      container.kind === 'list' &&
      container.type !== 'tuple' &&
      [items[0], items[1] ?? items[0], items.at(-1)].every(
        (item) => this.cellNamed(item as Held) !== NO_CELL,
      );
    if (isPath) return this.cellNamed(items.at(-1) as Held);
    if (items.length > LARGEST_RECORD) return NO_CELL;
    const members = membersOf(container);
    const cells = [
      ...members.map((member) => this.cellNamed(member)),
      ...members.map((member) => this.cellIn(member, depth + 1)),
    ];
    return cells.find((cell) => cell !== NO_CELL) ?? NO_CELL;
  }

  /** About `room` characters at the most. A cell is written without its quotes. */
  text(value: Held, room = 80, depth = 0): string {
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
      const part = room > 0 ? this.itemText(container, item, room, depth + 1) : '…';
      parts.push(part);
      if (room <= 0) break;
      room -= part.length + 2;
    }
    return `${kind === 'object' ? type : ''}${open}${depth > 2 ? '…' : parts.join(', ')}${close}`;
  }

  itemText({ kind }: Container, item: Held | Slot, room = 40, depth = 1): string {
    if (!Array.isArray(item)) return this.text(item, room, depth);
    const key = typeof item[0] === 'string' ? item[0] : this.text(item[0], room, depth);
    return kind === 'set' ? key : `${key}: ${this.text(item[1], room, depth)}`;
  }
}
