import type { Search } from '../algorithms/algorithm';
import { Grid, NO_CELL, type Cell, type Direction } from '../maze/grid';
import type { Maze } from '../maze/maze';
import { cellName, locate, type Place } from '../maze/places';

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
export function placing(role: PlaceRole, places: readonly Place[]): Partial<Setup> {
  return role === 'goal' ? { goals: places } : { [role]: places[0] };
}

/** The changes that move a marker to a cell. Of several goals, only the one on `from` moves. */
export function moving({ grid, goals }: Plan, role: PlaceRole, to: Cell, from = NO_CELL): Partial<Setup> {
  const cells = role === 'goal' && from !== NO_CELL ? goals.map((goal) => (goal === from ? to : goal)) : [to];
  return placing(
    role,
    cells.map((cell) => cellName(grid, cell)),
  );
}

/** Whether a marker can stand there: inside the grid, and not in a wall. */
export function canStandAt(
  { drawn, rows, cols }: Pick<Setup, 'drawn' | 'rows' | 'cols'>,
  place: Place,
): boolean {
  const cell = locate(new Grid(rows, cols), place);
  return cell !== NO_CELL && !drawn?.isBlocked(cell);
}

/** A changed setup. A marker that cannot stand where it is returns to its default, or as near to that as it can. */
export function changed(setup: Setup, changes: Partial<Setup>): Setup {
  const next = { ...setup, ...changes };
  if (next.drawn) ({ rows: next.rows, cols: next.cols } = next.drawn.grid);
  const grid = new Grid(next.rows, next.cols);
  const fits = (place: Place): boolean => canStandAt(next, place);
  const goals = new Map(next.goals.filter(fits).map((goal) => [locate(grid, goal), goal]));
  return {
    ...next,
    start: fits(next.start) ? next.start : openPlaceNear(next, DEFAULT_SETUP.start),
    goals: goals.size > 0 ? [...goals.values()] : [openPlaceNear(next, DEFAULT_SETUP.goals[0])],
    root: next.root !== null && fits(next.root) ? next.root : null,
  };
}

/** The place itself, or where that is a wall the nearest cell that is not. */
export function openPlaceNear({ drawn }: Setup, place: Place): Place {
  if (!drawn) return place;
  const { grid } = drawn;
  const wanted = locate(grid, place);
  if (!drawn.isBlocked(wanted)) return place;
  let [nearest, least] = [wanted, Infinity];
  for (let cell = 0; cell < grid.size; cell++) {
    if (drawn.isBlocked(cell) || grid.movesApart(cell, wanted) >= least) continue;
    [nearest, least] = [cell, grid.movesApart(cell, wanted)];
  }
  return cellName(grid, nearest);
}

/** The changes that give up a drawn maze. Its places mean nothing in another, which may have to be smaller. */
export function leavingDrawn({ drawn, rows, cols }: Setup): Partial<Setup> {
  if (!drawn) return {};
  const { start, goals, root } = DEFAULT_SETUP;
  const size = {
    rows: Math.min(rows, MAX_SIDE),
    cols: Math.min(cols, MAX_SIDE),
  };
  return { drawn: null, start, goals, root, ...size };
}

const MAZE_SETTINGS = ['generator', 'rows', 'cols', 'seed'] as const;

/** Whether the changes ask for another maze, rather than for another run on this one. */
export function replacesMaze(setup: Setup, changes: Partial<Setup>): boolean {
  return MAZE_SETTINGS.some((key) => key in changes && (setup.drawn || changes[key] !== setup[key]));
}
