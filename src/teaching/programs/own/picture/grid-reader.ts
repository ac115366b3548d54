import type { PlaceOrder } from '../../../../formats/read-options';
import { NO_CELL, type Cell } from '../../../../graph/graph';
import { SquareGrid } from '../../../../maze/square-grid';
import { NAMES } from '../../names';
import type { TraceValue } from '../../protocol';
import { asMade, entriesOf, membersOf, type Container } from '../../trace';
import { numberIn, type CellEntry, type PairOfVariables } from '../../values';
import { lastName } from '../../variables';
import { areXAndY, columnNamesFor, ROW_AND_COLUMN, senseOf } from './clues';
import { numbersIn } from './grid-shapes';
import type { Setting } from './scene';
import { changedItems, ScriptReader } from './script-reader';

/** Steps and sizes, which come in pairs too. */
const NO_PLACE = /^(d_?(r|y|i|row)|[A-Znmhw])$|^d(elta|ir)|rows|max|min|num|size|off|step|move/;

/** Reads a program whose cells are places in a grid. */
export class GridReader extends ScriptReader {
  override readonly namesByNumber: boolean;
  private readonly columnNames = new Map<string, string[]>();

  constructor(
    setting: Setting,
    private readonly rows: number,
    private readonly cols: number,
    private readonly order: PlaceOrder,
  ) {
    super(setting, new SquareGrid(rows, cols), order === 'x-y' ? order : 'numbers');
    this.namesByNumber = setting.clues.hasFlatIndexes;
  }

  override cellNamed(value: TraceValue): Cell {
    if (typeof value === 'number')
      return this.namesByNumber ? this.cellOf(Math.floor(value / this.cols), value % this.cols) : NO_CELL;
    const found = this.trace.containerOf(value);
    if (!found) {
      const [one, other] = numbersIn(value as string) ?? [];
      return this.cellOfPair(one, other);
    }
    const container = asMade(found);
    const { kind, items } = container;
    if (kind === 'list')
      return items.length === 2 && !found.shrinks
        ? this.cellOfPair(...(items as [TraceValue, TraceValue]))
        : NO_CELL;
    if (kind === 'set' || items.length > 24) return NO_CELL;
    const fields = new Map(entriesOf(container));
    const names = ROW_AND_COLUMN.find((pair) => pair.every((name) => fields.has(name)));
    return names ? this.cellOfNamed(names[0], names[1], fields) : NO_CELL;
  }

  override cellAt(fields: readonly TraceValue[], slot: number): Cell {
    const isPair = typeof fields[slot] === 'number' && typeof fields[slot + 1] === 'number';
    return isPair ? this.cellOfPair(fields[slot], fields[slot + 1]) : super.cellAt(fields, slot);
  }

  override isCellSlot(length: number, slot: number): boolean {
    return this.clues.unpackings.some(
      (names) => names.length === length && senseOf(names[slot], names[slot + 1] ?? '') !== 0,
    );
  }

  override mayBeCell(name: string, value: TraceValue): boolean {
    const isOffset = NAMES.moves.test(name) || this.clues.offsets.has(name);
    return !isOffset && super.mayBeCell(name, value);
  }

  /** A second grid is a table of what has been written into it. */
  override tableIn(container: Container): CellEntry[] | undefined {
    const { rows, cols, trace } = this;
    if (container.kind !== 'list') return super.tableIn(container);
    if (container.shrinks) return undefined;
    const lines =
      container.items.length < Math.min(rows, cols)
        ? []
        : membersOf(container).map((line) => trace.containerOf(line));
    if (lines.length === rows * cols && !lines[0] && container.isOverwritten)
      return changedItems(container, trace);
    if (!lines.every((line): line is Container => line?.kind === 'list') || lines.length === 0)
      return undefined;
    const width = lines[0].items.length;
    const isTurned = rows !== cols && lines.length === cols && width === rows;
    const isExact =
      (isTurned || (lines.length === rows && width === cols)) && width > 2 && lines[0].type !== 'tuple';
    if (!isExact && !(lines.length >= rows && lines.some((line) => line.isOverwritten))) return undefined;
    return lines
      .slice(0, isTurned ? cols : rows)
      .flatMap((line, at) =>
        changedItems(line, trace, isTurned ? rows : cols).map(([along, value]): CellEntry => [
          isTurned ? along * cols + at : at * cols + along,
          value,
        ]),
      );
  }

  override pairsAmong(variables: ReadonlyMap<string, TraceValue>): PairOfVariables[] {
    const free = [...variables.keys()].filter((name) => Number.isInteger(variables.get(name)));
    const found: PairOfVariables[] = [];
    const isFree = (name: string): boolean =>
      free.includes(name) && !found.some(({ names }) => names.includes(name));
    for (const row of free) {
      const col = this.columnNamesFor(row).find(isFree);
      if (!col || !isFree(row)) continue;
      const isColumnFirst = areXAndY(row, col)
        ? this.clues.isXRow || this.order === 'x-y' || !this.clues.order
        : this.order === 'x-y';
      found.push({
        names: isColumnFirst ? [col, row] : [row, col],
        cell: this.cellOfNamed(row, col, variables),
      });
    }
    return found;
  }

  private columnNamesFor(row: string): string[] {
    const names =
      this.columnNames.get(row) ??
      (NO_PLACE.test(lastName(row))
        ? []
        : [
            ...columnNamesFor(row),
            ...this.clues.subscripts
              .filter(([one, other]) => one === row && other !== row && senseOf(one, other) === 0)
              .map(([, col]) => col),
          ]);
    this.columnNames.set(row, names);
    return names;
  }

  /** `y` counts as the row's name here, though a program may use `x` for the row. */
  private cellOfNamed(row: string, col: string, values: ReadonlyMap<TraceValue, TraceValue>): Cell {
    const isTurned = areXAndY(row, col) && this.clues.isXRow;
    const [one, other] = [values.get(row) ?? null, values.get(col) ?? null];
    return isTurned ? this.cellOf(other, one) : this.cellOf(one, other);
  }

  private cellOfPair(one: TraceValue, other: TraceValue): Cell {
    return this.order === 'x-y' ? this.cellOf(other, one) : this.cellOf(one, other);
  }

  private cellOf(rowValue: TraceValue, colValue: TraceValue): Cell {
    const [row = -1, col = -1] = [numberIn(rowValue), numberIn(colValue)];
    const isInside = row >= 0 && row < this.rows && col >= 0 && col < this.cols;
    return isInside && Number.isInteger(row) && Number.isInteger(col) ? row * this.cols + col : NO_CELL;
  }
}
