// Names a slip, but only where the trace of the failing run shows that it is the cause.
import { trueCosts } from '../../algorithms/estimates';
import { hang } from '../../algorithms/hanging';
import { DisjointSets } from '../../graph/collections/disjoint-sets';
import { NO_CELL, type Cell } from '../../graph/graph';
import { MazeDraft } from '../../maze/maze';
import type { Fault } from './judge';
import type { Problem } from './problem';
import { ASKED, CALLS, LINKED, type Held, type RunResult, type Slot } from './protocol';
import type { CodeTask } from './tasks';
import type { Container, Trace, Watcher } from './trace';
import { numberIn, type ValueReader } from './values';

export interface NamedSlip {
  /** The same for every program that makes it. */
  name: string;
  /** Markdown. */
  message: string;
  /** The slug of the lesson that repairs it. */
  lesson: string;
  /** The step that shows it. */
  position: number;
  /** The line that is to blame, where one is. */
  line?: number;
}

export interface TracedRun {
  task: CodeTask;
  problem: Problem;
  result: RunResult;
  reader: ValueReader;
}

interface Slip {
  /** Names it, if it accounts for the fault of this run. */
  asCause(run: TracedRun, fault: Fault): NamedSlip | undefined;
  /** Whether a run on a large maze has it too. */
  isHabit(run: TracedRun): boolean;
}

function replay(
  trace: Trace,
  watch: (position: number, ...change: globalThis.Parameters<Watcher>) => void,
): void {
  trace.seek(0);
  for (let position = 1; position <= trace.length; position++)
    trace.seek(position, (...change) => watch(position, ...change));
}

const routeIn = ({ result, reader }: TracedRun): Cell[] =>
  result.answer?.items?.map((item) => reader.cellNamed(item)) ?? [];

/** The number that is wrong: a cell's in a table, or the length of the route to the goal. */
function givenNumber(run: TracedRun, cell: Cell): number | undefined {
  const { task, problem, result, reader } = run;
  if (task.entry === 'solve')
    return task.least === 'cost' ? problem.maze.costOf(routeIn(run)) : routeIn(run).length - 1;
  return numberIn(result.answer?.entries?.find(([key]) => reader.cellNamed(key) === cell)?.[1] ?? null);
}

/** Which offer a cell keeps. `last` is that of a search whose list holds whole paths. */
type Keeping = 'first' | 'least' | 'last';

/** The label that a cell would get from a search with no other slip, which examined the same cells in the same order. */
function labelByOrder(
  { task, problem: { maze, start }, reader }: TracedRun,
  target: Cell,
  keeps: Keeping,
): number | undefined {
  const labels = new Map([[start, 0]]);
  const examined = new Set<Cell>();
  reader.trace.seek(reader.trace.length);
  for (const cell of reader.trace.texts(ASKED).map((name) => reader.cellNamed(name))) {
    examined.add(cell);
    for (const next of maze.neighbours(cell)) {
      const offer = (labels.get(cell) ?? Infinity) + (task.least === 'cost' ? maze.cost(cell, next) : 1);
      const label = labels.get(next);
      if (
        label === undefined ||
        (keeps === 'least' ? offer < label : keeps === 'last' && !examined.has(next))
      )
        labels.set(next, offer);
    }
  }
  return labels.get(target);
}

interface Taking {
  list: Container;
  cell: Cell;
  older: Cell;
  position: number;
}

/** The times that a list which only ever changes at its end gave up its newest cell, to be examined next, while another waited. */
function newestTaken({ reader, problem }: TracedRun): Taking[] {
  const { trace } = reader;
  const asked = new Set<Cell>();
  const reordered = new Set<Container>();
  const takings: Taking[] = [];
  let last: Taking | undefined;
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
  // The goal's neighbours are never asked for.
  if (last?.cell === problem.goal) takings.push(last);
  return takings.filter(({ list }) => !reordered.has(list));
}

const takesNewest: Slip = {
  asCause(run, { kind, cell: target = run.problem.goal }) {
    if (!['wrong number', 'longer', 'dearer'].includes(kind)) return undefined;
    const { trace, grid } = run.reader;
    const { maze, start } = run.problem;
    const isByCost = run.task.least === 'cost';
    const keepings: Keeping[] = isByCost ? ['least', 'last'] : ['first', 'least', 'last'];
    if (!keepings.some((keeps) => labelByOrder(run, target, keeps) === givenNumber(run, target)))
      return undefined;
    // Among cells that are equally far, the order does no harm.
    const far = isByCost ? trueCosts(maze, [start]) : hang(maze, start).depth;
    const taking = newestTaken(run).find(({ cell, older }) => far[cell] > far[older]);
    if (!taking) return undefined;
    const { cell, older, position } = taking;
    const line = trace.lines[position - 1];
    const did = `Line ${line} takes the **newest** cell, ${grid.nameOf(cell)}, while ${grid.nameOf(older)} waits, as a stack does.`;
    return isByCost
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
  },
  isHabit: (run) => newestTaken(run).length > 0,
};

interface Offer {
  from: Cell;
  to: Cell;
  /** The labels of the two. */
  here: number;
  there: number;
  position: number;
}

/** The times that a cell being examined offered a waiting one less than its label. None, if any label was ever lowered. */
function offersRefused({ reader, problem: { maze, start } }: TracedRun): Offer[] {
  const { trace } = reader;
  const tables = new Map<Container, Map<Cell, number>>();
  // Those with a number that is not the sum of a label and a move's cost.
  const otherTables = new Set<Container>();
  const asked = new Set<Cell>();
  const offers: (Offer & { owner: Container })[] = [];
  let hasLowered = false;
  let from = start;
  replay(trace, (position, container, _at, _removed, [added]) => {
    if (container.kind === 'dict' && Array.isArray(added)) {
      const [cell, number] = [reader.cellNamed(added[0]), numberIn(added[1])];
      if (cell === NO_CELL || number === undefined || number >= 1e5) return;
      const table = tables.get(container) ?? new Map<Cell, number>();
      hasLowered ||= number < (table.get(cell) ?? number);
      const isSum = maze.isLinked(from, cell) && number - maze.cost(from, cell) === table.get(from);
      // A label that rises is another slip.
      if ((!isSum && cell !== start) || number > (table.get(cell) ?? number)) otherTables.add(container);
      tables.set(container, table.set(cell, number));
    }
    if (container !== trace.containers[ASKED]) return;
    from = reader.cellNamed(added as Held);
    asked.add(from);
    for (const [owner, table] of tables)
      for (const to of table.get(start) === 0 ? maze.neighbours(from) : []) {
        const [here, there] = [table.get(from), table.get(to)];
        if (here !== undefined && there !== undefined && !asked.has(to) && here + maze.cost(from, to) < there)
          offers.push({ owner, from, to, here, there, position });
      }
  });
  return hasLowered ? [] : offers.filter(({ owner }) => !otherTables.has(owner));
}

const neverLowers: Slip = {
  asCause(run, { kind }) {
    const { maze, goal } = run.problem;
    if (kind !== 'dearer' || labelByOrder(run, goal, 'first') !== givenNumber(run, goal)) return undefined;
    const route = routeIn(run);
    const offer = offersRefused(run).find(({ to }) => route.includes(to));
    if (!offer) return undefined;
    const { from, to, here, there, position } = offer;
    const cost = maze.cost(from, to);
    const message = `It **never lowers a label**. Through ${maze.grid.nameOf(from)}, cell ${maze.grid.nameOf(to)} costs ${here} + ${cost} = ${here + cost}, but it keeps its ${there}.`;
    return { name: 'A program never lowered a label', message, lesson: 'dijkstra', position };
  },
  isHabit: (run) => offersRefused(run).length > 0,
};

function isBackwards(run: TracedRun): boolean {
  const { maze, start, goal } = run.problem;
  const route = routeIn(run);
  if (route[0] !== goal || route.at(-1) !== start || route.includes(NO_CELL)) return false;
  return route.every((cell, index) => index === 0 || maze.isLinked(route[index - 1], cell));
}

const runsBackwards: Slip = {
  asCause(run, { kind }) {
    if (kind !== 'backwards' || !isBackwards(run)) return undefined;
    return {
      name: 'A program gave its route backwards',
      message:
        'The route is **backwards**. A walk back begins at the goal, so turn it round before you return it.',
      lesson: 'walk-back',
      position: run.reader.trace.length,
    };
  },
  isHabit: isBackwards,
};

/** Whether each cell was asked about once, and the answer is the farthest from the first. */
function isOneFlood({ reader, problem: { maze }, result: { answer, asked } }: TracedRun): boolean {
  const { trace } = reader;
  trace.seek(trace.length);
  if (asked.length !== maze.grid.size || trace.texts(ASKED).length !== asked.length) return false;
  return numberIn(answer?.scalar ?? null) === Math.max(...hang(maze, reader.cellNamed(asked[0])).depth);
}

const floodsOnce: Slip = {
  asCause(run, { kind }) {
    if (kind !== 'too short' || !isOneFlood(run)) return undefined;
    const message = `It makes only **one flood**. Its answer is the farthest from ${run.result.asked[0]}, which is not an end of a longest path. Flood again from a farthest cell.`;
    const position = run.reader.trace.length;
    return { name: 'A program made only one flood', message, lesson: 'longest-path', position };
  },
  isHabit: isOneFlood,
};

export const SLIPS: readonly Slip[] = [runsBackwards, floodsOnce, takesNewest, neverLowers];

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
