import type { Search } from '../algorithms/algorithm';
import { byId, SOLVERS } from '../algorithms/catalogue';
import { DEFAULT_HEURISTIC, type Heuristic } from '../algorithms/heuristic';
import type { Cell } from '../graph/graph';
import { Chooser } from '../maze/chooser';
import { goalsAt } from '../maze/goals';
import { isGraph } from '../maze/named-graph';
import { locate } from '../maze/places';
import { COMPASS } from '../maze/square-grid';
import type { Side, Topology } from '../maze/topology';
import { gridOf, type Setup } from './setup';

/** A setup's places as cells. */
export interface Plan extends Search {
  grid: Topology;
  root: Cell;
  stopAtGoal: boolean;
  heuristic: Heuristic;
}

/** The order in which a cell's sides are tried. Only a grid with a compass has a choice. */
function sidesInOrder(grid: Topology, order: string): Side[] | undefined {
  const initials = COMPASS.map((heading) => heading[0]);
  return grid.headingOf(0) ? [...order].map((initial) => initials.indexOf(initial)) : undefined;
}

/** As much of a setup's heuristic as its solver uses. */
export function heuristicOf({
  solver,
  estimate,
  weight,
  drawn,
}: Pick<Setup, 'solver' | keyof Heuristic> & Partial<Setup>): Heuristic {
  const { heuristicOptions } = byId(SOLVERS, solver);
  if (!heuristicOptions) return DEFAULT_HEURISTIC;
  if (estimate === 'zero') return { estimate, weight: 1 };
  return {
    estimate: isGraph(drawn?.grid) ? 'table' : estimate,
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
    estimate: (cell) => heuristic.weight * goals.estimate(cell, heuristic.estimate),
    root: locate(grid, setup.root ?? setup.start),
    choose: new Chooser(sidesInOrder(grid, setup.order)),
    stopAtGoal: setup.stopAtGoal,
  };
}

const plans = new WeakMap<Setup, Plan>();

/** Remembered, since many views ask. */
export function planOf(setup: Setup): Plan {
  const plan = plans.get(setup) ?? makePlan(setup);
  plans.set(setup, plan);
  return plan;
}
