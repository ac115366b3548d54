import type { CellMap } from '../graph/collections/cell-map';
import type { Cell } from '../graph/graph';
import { Chooser } from '../maze/chooser';
import { Goals } from '../maze/goals';
import type { Maze, MazeDraft } from '../maze/maze';
import type { Random } from '../maze/random';
import type { Topology } from '../maze/topology';
import type { Explanation, PseudocodeLine } from './explanation';
import type { Heuristic } from './heuristic';
import type { Need } from './needs';
import type { Steps } from './step';

export interface MazeGenerator<
  Grid extends Topology = Topology,
> extends Explanation {
  needs: Need<Grid>;
  carve(maze: MazeDraft<Grid>, random: Random): Steps;
}

/** What a solver is asked. */
export interface Search {
  start: Cell;
  goals: Goals;
  /** Whether to stop at a cell that has just been taken. */
  isGoal(cell: Cell): boolean;
  /** A guess at the cost from a cell to the nearest goal. */
  estimate(cell: Cell): number;
  choose: Chooser;
}

/** A search with no goal, which goes wherever it can. */
export function everywhereFrom(
  grid: Topology,
  start: Cell,
  choose = new Chooser(),
): Search {
  return {
    start,
    goals: new Goals(grid, []),
    isGoal: () => false,
    estimate: () => 0,
    choose,
  };
}

export interface Found {
  /** The first goal reached, or NO_CELL. */
  goal: Cell;
}

export interface Flood extends Found {
  distance: CellMap;
}

export interface Trail extends Found {
  /** For each cell on the route but the start, the one before it. */
  cameFrom: CellMap;
}

/** Turns a finished search into a route, from the start to the goal. */
export interface WayBack<Result extends Found> extends Explanation {
  walk(maze: Maze, found: Result, choose: Chooser): Steps<Cell[]>;
}

export interface Solver<Result extends Found = Found> extends Explanation {
  needs: Need;
  shortName: string;
  /** The title of its phase on the timeline. */
  verb: string;
  /** What is sure to be least about its route, if anything. */
  least?: 'moves' | 'cost';
  /** For one that asks how far a goal might be: what of its heuristic can be chosen, and how it is then described. */
  heuristicOptions?: {
    takesWeight: boolean;
    about(heuristic: Heuristic): string;
  };
  /** For one that can be told to go on past the goal: its pseudocode when it does. */
  goingOn?: readonly PseudocodeLine[];
  search(maze: Maze, search: Search): Steps<Result>;
  wayBack: WayBack<Result>;
}
