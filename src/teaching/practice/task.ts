import type { Recorder, Step } from '../../algorithms/step';
import type { Terms } from '../../algorithms/terms';
import { counted } from '../../algorithms/words';
import type { Field } from '../../formats/fields';
import type { Cell } from '../../graph/graph';
import type { Job } from '../../graph/job';
import type { Maze } from '../../maze/maze';
import type { Frame } from '../../run/cursor';
import type { Setup } from '../../run/setup';
import type { Timeline } from '../../run/timeline';
import type { Diagnosis } from './mistakes';
import type { PickedCell } from './steering';

export const LEVELS = [1, 2, 3] as const;
export type Level = (typeof LEVELS)[number];

/** Something to practise, as the list shows it. */
export interface Activity {
  id: string;
  title: string;
  about: string;
  /** What the learner needs to know in order to read the picture. */
  key?: string;
}

/** The board as the learner sees it, just before the algorithm takes a step. */
export interface Situation {
  frame: Frame;
  step: Step;
  current: Cell;
  name(cell: Cell): string;
  terms: Terms;
}

/** One thing that the learner is asked. */
export interface Turn {
  /** A cell, a number, or one of these options. */
  wants: 'cell' | 'number' | readonly string[];
  prompt: string;
  hint: string;
  /** What the algorithm does: a cell, a number or an option's index. */
  answer: number;
  diagnose(given: number): Diagnosis;
  /** The position to show, where that is not the one just before the step. */
  shownAt?: number;
  ring?: Cell;
  /** For a number that stands for a typed row of a table: how it is read, and written. */
  row?: { field: Field<number>; text: string };
  /** The entries of the trace table's last row that are still to be given. */
  asked?: Cell[];
  wall?: [Cell, Cell];
}

/** An algorithm whose moves the learner makes. */
export interface Task extends Activity {
  /** Rows and columns, by level. */
  sizes: Record<Level, [number, number]>;
  /** Laid over the default setup. A task that searches is given the maze that this makes. */
  setup: Partial<Setup>;
  carves?: boolean;
  /** With this, it is set on a graph of as many vertices as `sizes` has columns, and the learner fills in that table. */
  sheet?: 'trace' | 'list' | 'matrix';
  /** Whether the decisions that matter arise in this run. */
  suits(timeline: Timeline): boolean;
  /** A search returns its route. */
  run(
    setup: Setup,
    maze: Maze,
    picks: readonly PickedCell[],
    record: Recorder,
  ): Job<Cell[] | null | undefined>;
  /** What the learner is asked before a step. With nothing, the step is taken for them. */
  turns(situation: Situation): Turn[];
  /** What is said at the end, where the run's own last sentence would not fit. */
  closing?(timeline: Timeline): string;
}

export function countSteps({ log, length }: Timeline, test: (step: Step) => boolean): number {
  return Array.from({ length }, (_, index) => log.at(index)).filter(test).length;
}

export function closingOfSearch({ findings: { route, maze } }: Timeline): string {
  const moves = counted((route?.length ?? 1) - 1, 'move');
  return maze?.hasCosts && route
    ? `The goal has been taken, so its cost, ${maze.costOf(route)}, is final. The red line is a cheapest route.`
    : `The goal has left the queue, so the search stops. The red line is a shortest route, of ${moves}.`;
}

export function staying({ current, name }: Situation): Diagnosis {
  return ['stayed', `We are on ${name(current)} already.`];
}

/** For a move that is no single move through the maze. Undefined for one that is. */
export function notAnExit(situation: Situation, cell: Cell): Diagnosis | undefined {
  const { frame, current, name, terms } = situation;
  const { maze } = frame.board;
  if (cell === current) return staying(situation);
  if (!maze.grid.touches(current, cell))
    return [
      'jumped',
      maze.grid.isPlane
        ? `${terms.Cell} ${name(cell)} is not next to ${name(current)}.`
        : `No edge joins ${name(current)} to ${name(cell)}.`,
    ];
  if (!maze.isLinked(current, cell))
    return ['through-wall', `A wall stands between ${name(current)} and ${name(cell)}.`];
}
