// What a program's values mean: as text, as numbers and as cells.
import { isExact, rounded } from '../../graph/costs';
import { NO_CELL, type Cell } from '../../graph/graph';
import { shownName, type Axes } from '../../maze/axes';
import { isGraph, type GridOrGraph } from '../../maze/maze-or-graph';
import { NAMES } from './names';
import type { TraceValue, Language, Scalar, Slot } from './protocol';
import { MAX_RECORD_FIELDS, RecordSlots } from './record-slots';
import { asMade, entriesOf, membersOf, type Container, type Trace } from './trace';

export type CellEntry = [cell: Cell, value: TraceValue];

/** Two variables that hold one cell between them, such as `r` and `c`. It may lie outside the grid. */
export interface PairOfVariables {
  names: [string, string];
  cell: Cell;
}

const BRACKETS: Record<string, string> = { list: '[]', tuple: '()', set: '{}', dict: '{}', object: '()' };

export function numberIn(value: TraceValue): number | undefined {
  if (typeof value === 'number') return value;
  return typeof value === 'object' && value !== null && 'number' in value ? value.number : undefined;
}

/** To three decimals, unless that would make it look whole. */
export function numberText(value: TraceValue): string | undefined {
  const number = numberIn(value);
  if (number === undefined) return undefined;
  return String(Number.isInteger(rounded(number)) ? number : rounded(number));
}

/** Whether a number stands for infinity, as 999999 and 10**6 do. A true cost can be as large, but is seldom so round. */
export function isInfinityStandIn(number: number): boolean {
  return number >= 1e9 || (number >= 1e5 && /^(9+|10+)$/.test(String(number)));
}

export function scalarText(value: Scalar, language: Language): string {
  if (typeof value === 'object' && value !== null) return value.text;
  if (language !== 'python' || typeof value === 'string') return String(value);
  return value === null ? 'None' : typeof value === 'boolean' ? (value ? 'True' : 'False') : String(value);
}

/** Reads the values of one trace, at its current position. A cell is named as in the tasks, by a text such as c4. */
export class ValueReader {
  /** Whether a whole number can name a cell. Most are then still counts and distances. */
  readonly namesByNumber: boolean = false;
  private readonly slots: RecordSlots = new RecordSlots(this);

  constructor(
    readonly trace: Trace,
    readonly grid: GridOrGraph,
    readonly language: Language,
    readonly axes: Axes = 'letters',
  ) {}

  /** The name to show. */
  nameOf(cell: Cell): string {
    return shownName(this.grid, cell, this.axes);
  }

  /** NO_CELL for anything but a cell's name. */
  cellNamed(value: TraceValue): Cell {
    return typeof value === 'string' ? this.grid.cellNamed(value) : NO_CELL;
  }

  /** The cell that a value stands for: itself, the one in a record, or the end of a path. `holder` is a collection that it is in. */
  cellIn(value: TraceValue, depth = 0, holder?: Container): Cell {
    const named = this.cellNamed(value);
    const found = this.trace.containerOf(value);
    if (named !== NO_CELL || !found) return named;
    if (depth > 1 || found.kind === 'set') return NO_CELL;
    const container = asMade(found);
    const isList = container.kind === 'list';
    const items = isList ? membersOf(container) : [];
    const slot = isList && depth === 0 ? this.slots.of(container, holder) : undefined;
    if (slot !== undefined) return this.cellAt(items, slot);
    const isPath =
      items.length > (container.type === 'tuple' && depth === 0 ? 2 : 0) &&
      [items[0], items[1] ?? items[0], items[items.length - 1]].every(
        (item) => this.cellNamed(item) !== NO_CELL,
      );
    if (isPath) return this.cellNamed(items[items.length - 1]);
    if (container.items.length > MAX_RECORD_FIELDS) return NO_CELL;
    const fields = isList
      ? items.filter((item) => typeof item !== 'number')
      : entriesOf(container)
          .filter(([key, field]) => !NAMES.parent.test(String(key)) && this.mayBeCell(String(key), field))
          .map(([, field]) => field);
    const cells = [
      ...fields.map((field) => this.cellNamed(field)),
      ...fields.map((field) => this.cellIn(field, depth + 1)),
    ];
    return cells.find((cell) => cell !== NO_CELL) ?? NO_CELL;
  }

  /** The cell that begins at one place of a record. */
  cellAt(fields: readonly TraceValue[], slot: number): Cell {
    return this.cellIn(fields[slot], 1);
  }

  /** Whether the source names this place of such a record as a cell. */
  isCellSlot?(length: number, slot: number): boolean;

  /** A number is a cell only in a variable or a field with a fitting name. */
  mayBeCell(name: string, value: TraceValue): boolean {
    return typeof value !== 'number' || NAMES.vertex.test(name);
  }

  /** Whether a search could move between two cells, one way or the other. */
  areNear(one: Cell, other: Cell): boolean {
    const { grid } = this;
    if (isGraph(grid)) return grid.isLinked(one, other) || grid.isLinked(other, one);
    const apart = [grid.row(one) - grid.row(other), grid.col(one) - grid.col(other)];
    return grid.touches(one, other) || (one !== other && apart.every((by) => Math.abs(by) <= 1));
  }

  /** What a node such as `Node(state, parent)` links back to, which is null at the root. Undefined for any other value. */
  parentOf(value: TraceValue): TraceValue | undefined {
    const node = this.trace.containerOf(value);
    if (!node || node.kind === 'list' || node.kind === 'set' || node.items.length > MAX_RECORD_FIELDS)
      return undefined;
    const isLink = ([key, field]: [TraceValue, TraceValue]): boolean =>
      typeof key === 'string' &&
      NAMES.parent.test(key) &&
      (this.trace.containerOf(field)?.type === node.type ||
        !this.trace.containerOf(field) ||
        this.cellNamed(field) !== NO_CELL);
    return entriesOf(node).find(isLink)?.[1];
  }

  /** The entries of a table that has something for each cell. Undefined for any other container. */
  tableIn(container: Container): CellEntry[] | undefined {
    const entries = container.kind === 'dict' ? entriesOf(container) : [];
    if (entries.length === 0 || this.cellIn(entries[0][0], 0, container) === NO_CELL) return undefined;
    return entries.map(([key, value]) => [this.cellIn(key, 0, container), value]);
  }

  /** The cells of a collection, with NO_CELL for a member that is none. */
  cellsIn(container: Container, limit = Infinity): Cell[] {
    const members = container.kind === 'object' ? [] : membersOf(container);
    const holder = container.kind === 'dict' ? undefined : container;
    return members.slice(0, limit).map((member) => this.cellIn(member, 0, holder));
  }

  pairsAmong?(variables: ReadonlyMap<string, TraceValue>): PairOfVariables[];

  /** About `maxLength` characters at most. A cell is written without its quotes. */
  text(value: TraceValue, maxLength = 80, depth = 0): string {
    const container = this.trace.containerOf(value);
    if (!container) {
      // A table of sums of √2 would be unreadable in full.
      const number = numberIn(value);
      if (
        depth > 0 &&
        number !== undefined &&
        Number.isFinite(number) &&
        !Number.isInteger(number) &&
        !isExact(number)
      )
        return `≈${rounded(number)}`;
      if (typeof value !== 'string') return scalarText(value as Scalar, this.language);
      return this.cellText(value) ?? JSON.stringify(value);
    }
    const { kind, type } = container;
    const [open, close] = BRACKETS[type === 'tuple' ? type : kind];
    // A node in full would bring all its ancestors with it.
    const node = depth > 0 && this.parentOf(value) !== undefined ? this.cellIn(value) : NO_CELL;
    if (node !== NO_CELL) return `${kind === 'object' ? type : ''}${open}${this.nameOf(node)}, …${close}`;
    const isTooDeep = depth > (this.cellNamed(value) === NO_CELL ? 2 : 3);
    const parts = [];
    for (const item of isTooDeep ? [] : container.items) {
      if (kind !== 'list' && item === null) continue;
      const part = maxLength > 0 ? this.itemText(container, item, maxLength, depth + 1) : '…';
      parts.push(part);
      if (maxLength <= 0) break;
      maxLength -= part.length + 2;
    }
    return `${kind === 'object' ? type : ''}${open}${isTooDeep ? '…' : parts.join(', ')}${close}`;
  }

  itemText({ kind }: Container, item: TraceValue | Slot, maxLength = 40, depth = 1): string {
    if (!Array.isArray(item)) return this.text(item, maxLength, depth);
    const key =
      typeof item[0] === 'string' && !/[,:]/.test(item[0])
        ? (this.cellText(item[0]) ?? item[0])
        : this.text(item[0], maxLength, depth);
    return kind === 'set' ? key : `${key}: ${this.text(item[1], maxLength, depth)}`;
  }

  protected cellText(text: string): string | undefined {
    const cell = this.cellNamed(text);
    return cell === NO_CELL ? undefined : this.nameOf(cell);
  }
}
