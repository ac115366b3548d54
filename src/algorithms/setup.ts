import { Grid, NO_CELL, type Cell, type Direction } from '../maze/grid';
import type { Maze } from '../maze/maze';
import { locate, type Place } from '../maze/places';
import type { Search } from './algorithm';

/** The most rows or columns of a generated maze. */
export const MAX_SIDE = 1000;

/** All that decides a run. One setup gives one maze and one sequence of steps. */
export interface Setup {
  /** A maze given as it is. Where there is one, the generator, seed, braid and costs are not used. */
  drawn: Maze | null;
  generator: string;
  rows: number;
  cols: number;
  seed: number;
  /** The percentage of dead ends that are opened into loops. */
  braid: number;
  /** Whether costs are scattered over the passages. */
  costs: boolean;
  solver: string;
  start: Place;
  goals: readonly Place[];
  /** Where the first of the two floods begins. Null means the start. */
  root: Place | null;
  stopAtGoal: boolean;
  /** The order in which neighbours are tried: the letters n, e, s and w. */
  order: string;
}

export const DEFAULT_SETUP: Setup = {
  drawn: null,
  generator: 'backtracker',
  rows: 8,
  cols: 11,
  seed: 7,
  braid: 0,
  costs: false,
  solver: 'bfs',
  start: 'top-left',
  goals: ['bottom-right'],
  root: null,
  stopAtGoal: true,
  order: 'nesw',
};

/** A setup's places as cells. */
export interface Plan extends Search {
  grid: Grid;
  root: Cell;
}

export function planOf(setup: Setup): Plan {
  const grid = new Grid(setup.rows, setup.cols);
  return {
    grid,
    start: locate(grid, setup.start),
    goals: setup.goals.map((goal) => locate(grid, goal)),
    root: locate(grid, setup.root ?? setup.start),
    order: [...setup.order].map((way) => 'nesw'.indexOf(way) as Direction),
    stopAtGoal: setup.stopAtGoal,
  };
}

export type PlaceRole = 'start' | 'goal' | 'root';

/** The changes that put the start, the goals or the root at these places. */
export function placing(
  role: PlaceRole,
  places: readonly Place[],
): Partial<Setup> {
  return role === 'goal' ? { goals: places } : { [role]: places[0] };
}

/** A changed setup. A place that falls outside a new size returns to its default. */
export function changed(setup: Setup, changes: Partial<Setup>): Setup {
  const next = { ...setup, ...changes };
  if (next.drawn) ({ rows: next.rows, cols: next.cols } = next.drawn.grid);
  const grid = new Grid(next.rows, next.cols);
  const fits = (place: Place): boolean => locate(grid, place) !== NO_CELL;
  const goals = next.goals.filter(fits);
  return {
    ...next,
    start: fits(next.start) ? next.start : DEFAULT_SETUP.start,
    goals: goals.length > 0 ? goals : DEFAULT_SETUP.goals,
    root: next.root !== null && fits(next.root) ? next.root : null,
  };
}
