// Names a slip, but only where the trace of the failing run shows it.
import { hang } from '../../algorithms/hanging';
import { DisjointSets } from '../../maze/collections/disjoint-sets';
import { MazeDraft } from '../../maze/maze';
import { NO_CELL, type Cell } from '../../maze/topology';
import type { Fault } from './judge';
import type { Problem } from './problem';
import { ASKED, CALLS, LINKED, type Held, type RunResult, type Slot } from './protocol';
import type { CodeTask } from './tasks';
import type { Container, Trace, Watcher } from './trace';
import { numberIn, type ValueReader } from './values';

export interface NamedSlip {
  /** Markdown. */
  /** The same for every program that makes it. */
  name: string;
  message: string;
  /** The slug of the lesson that repairs it. */
  lesson: string;
  /** The step that shows it. */
  position: number;
  /** The line that is to blame, where one is. */
  line?: number;
}

type Diagnose = (
  reader: ValueReader,
  problem: Problem,
  fault: Fault,
  result: RunResult,
  task: CodeTask,
) => NamedSlip | undefined;

function replay(
  trace: Trace,
  watch: (position: number, ...change: globalThis.Parameters<Watcher>) => void,
): void {
  trace.seek(0);
  for (let position = 1; position <= trace.length; position++)
    trace.seek(position, (...change) => watch(position, ...change));
}

/** A list that is only ever changed at its end gave up its newest cell while a nearer one waited, and that cell was examined next. */
const takesNewest: Diagnose = (reader, { maze, start }, { kind }, _result, { least }) => {
  if (!['wrong number', 'longer', 'dearer'].includes(kind)) return undefined;
  const { trace, grid } = reader;
  const asked = new Set<Cell>();
  const reordered = new Set<Container>();
  const takings: { list: Container; cell: Cell; older: Cell; position: number }[] = [];
  let last: (typeof takings)[number] | undefined;
  replay(trace, (position, container, at, removed, added) => {
    if (container === trace.containers[ASKED]) {
      const cell = reader.cellNamed(added[0] as Held);
      if (last?.cell === cell) takings.push(last);
      return void (asked.add(cell), (last = undefined));
    }
    if (container.kind !== 'list' || container === trace.containers[CALLS]) return;
    if (at + added.length < container.items.length || (removed.length > 0 && added.length > 0))
      reordered.add(container);
    else if (removed.length === 1 && at > 0) {
      const [cell, older] = [reader.cellIn(removed[0] as Held), reader.cellIn(container.items[0] as Held)];
      if (cell !== NO_CELL && older !== NO_CELL && !asked.has(older))
        last = { list: container, cell, older, position };
    }
  });
  // Among cells that are equally far, the order does no harm.
  const { depth } = hang(maze, start);
  const taking = takings.find(({ list, cell, older }) => !reordered.has(list) && depth[cell] > depth[older]);
  if (!taking) return undefined;
  const { cell, older, position } = taking;
  const line = trace.lines[position - 1];
  const did = `Line ${line} takes the **newest** cell, ${grid.nameOf(cell)}, while ${grid.nameOf(older)} waits, as a stack does.`;
  return least === 'cost'
    ? {
        name: 'A program took the newest cell, not the cheapest',
        message: `${did} It should take the cheapest.`,
        lesson: 'dijkstra',
        position,
        line,
      }
    : {
        name: 'A program took the newest cell, as a stack does',
        message: `${did} BFS takes the oldest.`,
        lesson: 'queue-or-stack',
        position,
        line,
      };
};

/** In a table of costs from the start, a waiting cell kept its label though the cell being examined offered less. */
const neverLowers: Diagnose = (reader, { maze, start }, { kind }) => {
  if (kind !== 'dearer') return undefined;
  const { trace, grid } = reader;
  const tables = new Map<Container, Map<Cell, number>>();
  // Those with a number that is not the sum of a label and a move's cost.
  const otherTables = new Set<Container>();
  const asked = new Set<Cell>();
  let hasLowered = false;
  let current = start;
  let found: NamedSlip | undefined;
  replay(trace, (position, container, _at, _removed, [added]) => {
    if (container.kind === 'dict' && Array.isArray(added)) {
      const [cell, number] = [reader.cellNamed(added[0]), numberIn(added[1])];
      if (cell === NO_CELL || number === undefined || number >= 1e5) return;
      const table = tables.get(container) ?? new Map<Cell, number>();
      hasLowered ||= number < (table.get(cell) ?? number);
      const isSum = maze.isLinked(current, cell) && number - maze.cost(current, cell) === table.get(current);
      if (!isSum && cell !== start) otherTables.add(container);
      tables.set(container, table.set(cell, number));
    }
    if (container !== trace.containers[ASKED]) return;
    current = reader.cellNamed(added as Held);
    asked.add(current);
    for (const [owner, table] of tables)
      for (const next of table.get(start) === 0 && !otherTables.has(owner) ? maze.exits(current) : []) {
        const [here, there, cost] = [table.get(current), table.get(next), maze.cost(current, next)];
        if (here === undefined || there === undefined || asked.has(next) || here + cost >= there) continue;
        const message = `It **never lowers a label**. Through ${grid.nameOf(current)}, cell ${grid.nameOf(next)} costs ${here} + ${cost} = ${here + cost}, but it keeps its ${there}.`;
        found ??= { name: 'A program never lowered a label', message, lesson: 'dijkstra', position };
      }
  });
  return hasLowered ? undefined : found;
};

const runsBackwards: Diagnose = ({ trace }, _problem, { kind }) =>
  kind === 'backwards'
    ? {
        name: 'A program gave its route backwards',
        message:
          'The route is **backwards**. A walk back begins at the goal, so turn it round before you return it.',
        lesson: 'walk-back',
        position: trace.length,
      }
    : undefined;

const floodsOnce: Diagnose = (reader, { maze }, { kind }, { answer, asked }) => {
  const { trace } = reader;
  trace.seek(trace.length);
  if (kind !== 'too short' || asked.length !== maze.grid.size || trace.texts(ASKED).length !== asked.length)
    return undefined;
  const farthest = Math.max(...hang(maze, reader.cellNamed(asked[0])).depth);
  if (numberIn(answer?.scalar ?? null) !== farthest) return undefined;
  const message = `It makes only **one flood**. Its answer is the farthest from ${asked[0]}, which is not an end of a longest path. Flood again from a farthest cell.`;
  return { name: 'A program made only one flood', message, lesson: 'longest-path', position: trace.length };
};

export const diagnose: Diagnose = (...evidence) =>
  runsBackwards(...evidence) ??
  floodsOnce(...evidence) ??
  takesNewest(...evidence) ??
  neverLowers(...evidence);

/** The step at which a fault first shows: where its cell gets its wrong number, or its loop is closed. Otherwise the last. */
export function stepOfFault(reader: ValueReader, { maze }: Problem, { kind, cell }: Fault): number {
  const { trace } = reader;
  const [sets, carved] = [new DisjointSets(maze.grid.size), new MazeDraft(maze.grid)];
  let found: number | undefined;
  if (kind !== 'wrong number' && kind !== 'loop') return trace.length;
  replay(trace, (position, container, _at, _removed, added) => {
    if (kind === 'wrong number') {
      const isAboutCell = (slot: Held | Slot): boolean =>
        Array.isArray(slot) && reader.cellNamed(slot[0]) === cell && numberIn(slot[1]) !== undefined;
      if (container.kind === 'dict' && added.some(isAboutCell)) found = position;
    } else if (container === trace.containers[LINKED]) {
      const [one, other] = added.map((name) => reader.cellNamed(name as Held));
      if (!carved.isLinked(one, other) && !sets.merge(one, other)) found ??= position;
      carved.link(one, other);
    }
  });
  return found ?? trace.length;
}
