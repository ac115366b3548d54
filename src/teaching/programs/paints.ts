// A guess at how to paint a variable on the maze, from its name and from what it holds.
import { pairs } from 'd3-array';
import { NO_CELL, type Cell } from '../../graph/graph';
import { NAMES } from './names';
import type { TraceValue } from './protocol';
import { membersOf, type Container } from './trace';
import { numberIn, type CellEntry, type ValueReader } from './values';

export type Paint =
  | 'current'
  | 'named'
  | 'rings'
  | 'circles'
  | 'shading'
  | 'line'
  | 'numbers'
  | 'arrows'
  | 'symbols'
  | 'picture'
  | 'start'
  | 'goal'
  | 'hidden';

export interface Painted {
  /** The ways in which it can be painted. The first is the guess. */
  paints: Paint[];
  /** If it stands for one cell. */
  cell?: Cell;
  /** If it has something for each cell. */
  table?: CellEntry[];
}

/** How many entries from each end of a table are looked at to guess its paint. */
const SAMPLE_SIZE = 8;

export function guessFirst(guess: Paint, others: readonly Paint[]): Paint[] {
  return [...new Set([guess, ...others.filter((paint) => paint !== 'hidden'), 'hidden' as const])];
}

export function paintedCell(name: string, cell: Cell): Painted {
  const isEnd = /^(start|goal|source|target|end|return)$/i.test(name);
  const guess = isEnd ? 'hidden' : NAMES.current.test(name) ? 'current' : 'named';
  return { cell, paints: guessFirst(guess, ['current', 'named']) };
}

export function paintsOfTable(name: string, table: readonly CellEntry[], reader: ValueReader): Paint[] {
  const values = [...table.slice(0, SAMPLE_SIZE), ...table.slice(-SAMPLE_SIZE)].map(([, each]) => each);
  const isNumber = (each: TraceValue): boolean =>
    numberIn(each) !== undefined || /^inf/i.test(reader.text(each));
  const areNumbers = values.some(isNumber);
  // Where vertices are numbers, only the name tells parents from distances.
  const areCells = values.some((each) => reader.cellNamed(each) !== NO_CELL);
  if (areCells && (!areNumbers || NAMES.parent.test(name) || /^(p|pi|pre|path)$/.test(name)))
    return guessFirst('arrows', areNumbers ? ['numbers', 'shading'] : ['shading']);
  if (areNumbers) {
    const areFlags =
      (NAMES.visited.test(name) || NAMES.answer.test(name) || NAMES.path.test(name)) &&
      values.every((each) => numberIn(each) === 1);
    const guess = NAMES.rating.test(name) ? 'hidden' : areFlags ? 'shading' : 'numbers';
    return guessFirst(guess, ['numbers', ...(areCells ? (['arrows'] as const) : []), 'rings', 'shading']);
  }
  const isRecord = (each: TraceValue): boolean => {
    const record = reader.trace.containerOf(each);
    const isNeighbours = ['list', 'Array'].includes(record?.type ?? '');
    return !isNeighbours && (reader.cellIn(each) !== NO_CELL || reader.parentOf(each) !== undefined);
  };
  if (values.some(isRecord)) return guessFirst('arrows', ['shading']);
  if (values.some((each) => typeof each === 'string' && [...each].length === 1))
    return guessFirst('symbols', ['shading']);
  return guessFirst(NAMES.waiting.test(name) ? 'rings' : 'shading', ['rings', 'shading']);
}

/** A list that grows a cell at a time is judged by all that it will hold, so that its paint does not change. */
function isWalk(list: Container, reader: ValueReader): boolean {
  const added = list.history.filter(({ length }) => length === 1).flat() as TraceValue[];
  const isGrowing = !list.shrinks && !list.isOverwritten && added.length > list.items.length;
  const cells = (isGrowing ? added : membersOf(list)).map((member) => reader.cellIn(member, 0, list));
  return pairs(cells).every((move) => !move.includes(NO_CELL) && reader.areNear(...move));
}

function guessForCells(name: string, container: Container, reader: ValueReader): Paint {
  const { kind, shrinks, items, history } = container;
  const [first] = membersOf(container);
  const isSequence =
    kind === 'list' &&
    (reader.cellNamed(first) !== NO_CELL || reader.trace.containerOf(first)?.kind !== 'list');
  if (NAMES.waiting.test(name)) return 'rings';
  if (isSequence && (NAMES.path.test(name) || (NAMES.answer.test(name) && isWalk(container, reader))))
    return 'line';
  if (NAMES.nextLayer.test(name)) return 'rings';
  if (NAMES.everything.test(name)) return kind === 'list' && items.length <= 4 ? 'circles' : 'hidden';
  if (NAMES.choices.test(name)) return 'circles';
  if (shrinks) return NAMES.visited.test(name) ? 'shading' : 'rings';
  const isOnlyNumbers = typeof first === 'number' && history.length === 1 && !NAMES.visited.test(name);
  return isOnlyNumbers || (kind === 'list' && !isSequence && NAMES.answer.test(name)) ? 'hidden' : 'shading';
}

function isCollectionOfCells(name: string, container: Container, reader: ValueReader): boolean {
  const cells = reader.cellsIn(container, SAMPLE_SIZE);
  const strays = cells.filter((cell) => cell === NO_CELL).length;
  const isQueue = NAMES.waiting.test(name);
  // A queue may hold places beyond the edge, which are thrown away once they are taken.
  if (strays === cells.length || (strays > 0 && !isQueue && !container.shrinks && container.kind !== 'set'))
    return false;
  if (container.kind === 'dict') return isQueue && container.shrinks;
  if (NAMES.path.test(name) || isQueue) return true;
  // Otherwise it may be one record, such as `[distance, vertex]`.
  return (
    container.type !== 'tuple' && !(reader.namesByNumber && cells.length <= 3 && NAMES.current.test(name))
  );
}

/** `name` is without the objects that it lies in. */
export function paintedValue(name: string, value: TraceValue, reader: ValueReader): Painted {
  const container = reader.trace.containerOf(value);
  const table = container && reader.tableIn(container);
  if (table) return { table, paints: paintsOfTable(name, table, reader) };
  if (!reader.mayBeCell(name, value) || container?.items.length === 0) return { paints: [] };
  if (container && reader.cellNamed(value) === NO_CELL && isCollectionOfCells(name, container, reader))
    return {
      paints: guessFirst(guessForCells(name, container, reader), ['rings', 'circles', 'shading', 'line']),
    };
  const cell = reader.cellIn(value);
  return cell === NO_CELL ? { paints: [] } : paintedCell(name, cell);
}
