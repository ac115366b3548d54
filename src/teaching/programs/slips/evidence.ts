// What a slip is, and the questions that slips ask of a traced run.
import { routeCost } from '../../../graph/costs';
import type { Cell } from '../../../graph/graph';
import type { Fault } from '../judge';
import type { Problem } from '../problem';
import { ASKED, type RunResult } from '../protocol';
import type { CodeTask } from '../tasks';
import type { Trace, Watcher } from '../trace';
import { numberIn, type ValueReader } from '../values';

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

export interface Slip {
  /** Names it, if it accounts for the fault of this run. */
  diagnose(run: TracedRun, fault: Fault): NamedSlip | undefined;
  /** Whether a run on a large maze has it too. */
  isConsistent(run: TracedRun): boolean;
}

export function replay(
  trace: Trace,
  watch: (position: number, ...change: globalThis.Parameters<Watcher>) => void,
): void {
  trace.seek(0);
  for (let position = 1; position <= trace.length; position++)
    trace.seek(position, (...change) => watch(position, ...change));
}

export const routeIn = ({ result, reader }: TracedRun): Cell[] =>
  result.answer?.items?.map((item) => reader.cellNamed(item)) ?? [];

/** The number that is wrong: a cell's in a table, or the length of the route to the goal. */
export function givenNumber(run: TracedRun, cell: Cell): number | undefined {
  const { task, problem, result, reader } = run;
  if (task.entry === 'solve')
    return task.least === 'cost' ? routeCost(problem.maze, routeIn(run)) : routeIn(run).length - 1;
  return numberIn(result.answer?.entries?.find(([key]) => reader.cellNamed(key) === cell)?.[1] ?? null);
}

/** Which offer a cell keeps. `last` is that of a search whose list holds whole paths. */
export type Keeping = 'first' | 'least' | 'last';

/** The label that a cell would get from a search with no other slip, which examined the same cells in the same order. */
export function labelByOrder(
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
