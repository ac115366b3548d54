import { range } from 'd3-array';
import type { WholeSearch } from '../algorithms/algorithm';
import { byId, SOLVERS } from '../algorithms/catalogue';
import { DEFAULT_HEURISTIC, type Heuristic } from '../algorithms/heuristic';
import { rounded } from '../graph/costs';
import { withNeighbours, type Cell, type Graph } from '../graph/graph';
import { goalsAt, type Goals } from '../maze/goals';
import { isGraph, type GridOrGraph, type MazeOrGraph } from '../maze/maze-or-graph';
import { locate } from '../maze/places';
import { COMPASS } from '../maze/square-grid';
import { DEFAULT_SETUP, gridOf, type Setup, type SetupChanges } from './setup';

/** A setup's places as cells. */
export interface Plan extends WholeSearch {
  grid: GridOrGraph;
  goals: Goals;
  root: Cell;
  stopAtGoal: boolean;
  heuristic: Heuristic;
  /** The maze, with each cell's neighbours in the setup's order. */
  inOrder(maze: MazeOrGraph): Graph;
}

/** Only a grid with a compass has a choice. */
function inOrder(maze: MazeOrGraph, order: string): Graph {
  if (order === DEFAULT_SETUP.order || isGraph(maze) || !maze.grid.headingOf(0)) return maze;
  const { grid } = maze;
  const ranks = COMPASS.map((heading) => order.indexOf(heading[0]));
  return withNeighbours(maze, (cells, from) =>
    cells.sort((one, other) => ranks[grid.sideTowards(from, one)] - ranks[grid.sideTowards(from, other)]),
  );
}

function rowsOf(grid: GridOrGraph): { first: Cell; end: Cell }[] {
  if (isGraph(grid)) return [{ first: 0, end: grid.size }];
  return range(grid.rows)
    .map((row) => ({ first: grid.firstInRow(row), end: grid.firstInRow(row + 1) }))
    .filter(({ first, end }) => first < end);
}

/** As much of a setup's heuristic as its solver uses. */
export function heuristicOf({
  solver,
  estimate,
  weight,
  drawn,
}: Pick<Setup, 'solver' | keyof Heuristic> & SetupChanges): Heuristic {
  const { heuristicOptions } = byId(SOLVERS, solver);
  if (!heuristicOptions) return DEFAULT_HEURISTIC;
  if (estimate === 'zero') return { estimate, weight: 1 };
  return {
    estimate: isGraph(drawn) ? 'table' : estimate,
    weight: heuristicOptions.takesWeight ? weight : 1,
  };
}

function makePlan(setup: Setup): Plan {
  const grid = gridOf(setup);
  const goals = goalsAt(grid, setup.goals);
  const heuristic = heuristicOf(setup);
  return {
    grid,
    start: locate(grid, setup.start),
    goals,
    isGoal: goals.has,
    heuristic,
    estimate: (cell) => rounded(heuristic.weight * goals.estimate(cell, heuristic.estimate)),
    root: locate(grid, setup.root ?? setup.start),
    rows: () => rowsOf(grid),
    inOrder: (maze) => inOrder(maze, setup.order),
    stopAtGoal: setup.stopAtGoal,
  };
}

const plans = new WeakMap<Setup, Plan>();

/** Cached, since many views ask for it. */
export function planOf(setup: Setup): Plan {
  const plan = plans.get(setup) ?? makePlan(setup);
  plans.set(setup, plan);
  return plan;
}
