// A person's walk through a maze or a graph.
import type { Search } from '../algorithms/algorithm';
import { routeCost } from '../graph/costs';
import type { Cell, Graph } from '../graph/graph';
import type { SetupChanges } from './setup';

/** For each move, the place of its cell among the neighbours of the cell before. A link holds a walk in this form. */
export type Turns = readonly number[];

export interface Walk {
  /** From the start, with every return to a cell. */
  cells: readonly Cell[];
  /** The last of them. */
  at: Cell;
  moves: number;
  cost: number;
  hasArrived: boolean;
}

type Ends = Pick<Search, 'start' | 'isGoal'>;

/** It ends at a goal, or at a turn that the maze does not have. */
export function walkOf(graph: Graph, { start, isGoal }: Ends, turns: Turns): Walk {
  const cells = [start];
  let at = start;
  for (const turn of turns) {
    const next = graph.neighbours(at).at(turn);
    if (next === undefined || isGoal(at)) break;
    at = next;
    cells.push(at);
  }
  return { cells, at, moves: cells.length - 1, cost: routeCost(graph, cells), hasArrived: isGoal(at) };
}

export function turnsOf(graph: Graph, cells: readonly Cell[]): Turns {
  return cells.slice(1).map((cell, index) => graph.neighbours(cells[index]).indexOf(cell));
}

const SEARCH_ONLY = ['solver', 'estimate', 'weight', 'stopAtGoal', 'order', 'root', 'axes'];

/** Whether the maze, the start and the goals stay as they were. */
export function keepsWalk(changes: SetupChanges): boolean {
  return Object.keys(changes).every((key) => SEARCH_ONLY.includes(key));
}

/** The cells from `first` on, for as long as there is just one way to go on. */
export function corridor(graph: Graph, from: Cell, first: Cell): Cell[] {
  const cells = [from, first];
  const passed = new Set(cells);
  for (;;) {
    const [before, at] = cells.slice(-2);
    const onward = graph.neighbours(at).filter((cell) => cell !== before);
    if (onward.length !== 1 || passed.has(onward[0])) return cells.slice(1);
    cells.push(onward[0]);
    passed.add(onward[0]);
  }
}
