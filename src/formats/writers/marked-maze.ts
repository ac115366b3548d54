import { CellSet } from '../../graph/collections/cell-set';
import type { Cell } from '../../graph/graph';
import type { Job } from '../../graph/job';
import type { Mask } from '../../maze/mask';
import { maskOf, numberInWhole, unmask } from '../../maze/masked-grid';
import type { Maze } from '../../maze/maze';
import { isGraph, type MazeOrGraph } from '../../maze/maze-or-graph';
import type { Plan } from '../../run/plan';

export interface MarkedMaze<Marked extends MazeOrGraph = Maze> {
  maze: Marked;
  start: Cell;
  goals: readonly Cell[];
  /** For a maze whose mask has been turned into blocked cells. */
  mask?: Mask | null;
}

export type MarkedMazeOrGraph = MarkedMaze<MazeOrGraph>;

export function markedBy({ start, goals }: Plan, maze: MazeOrGraph): MarkedMazeOrGraph {
  return { maze, start, goals: goals.cells };
}

/** Files and the command count the cells that a mask leaves out, as blocked ones. */
export function* onWholeGrid({ maze, start, goals }: MarkedMazeOrGraph): Job<MarkedMazeOrGraph> {
  if (isGraph(maze)) return { maze, start, goals };
  return {
    maze: yield* unmask(maze),
    start: numberInWhole(maze.grid, start),
    goals: goals.map((goal) => numberInWhole(maze.grid, goal)),
    mask: maskOf(maze.grid),
  };
}

/** What text writes in each cell: S, G, both, a step of the route, or nothing. */
export function labeller({ maze, start, goals }: MarkedMaze, route: readonly Cell[]): (cell: Cell) => string {
  const [isGoal, isOnRoute] = [goals, route].map((cells) => CellSet.of(maze.size, cells).has);
  return (cell) => {
    if (cell === start) return isGoal(cell) ? 'SG' : 'S';
    return isGoal(cell) ? 'G' : isOnRoute(cell) ? '*' : maze.isBlocked(cell) ? '###' : '';
  };
}
