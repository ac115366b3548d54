import { CellSet } from '../../maze/collections/cell-set';
import type { Maze } from '../../maze/maze';
import type { Cell } from '../../maze/topology';
import type { Plan } from '../../run/plan';

export interface MarkedMaze {
  maze: Maze;
  start: Cell;
  goals: readonly Cell[];
}

export function markedBy({ start, goals }: Plan, maze: Maze): MarkedMaze {
  return { maze, start, goals: goals.cells };
}

/** What text writes in each cell: S, G, both, a step of the route, or nothing. */
export function labeller({ maze, start, goals }: MarkedMaze, route: readonly Cell[]): (cell: Cell) => string {
  const [isGoal, isOnRoute] = [goals, route].map((cells) => CellSet.of(maze.grid, cells).has);
  return (cell) => {
    if (cell === start) return isGoal(cell) ? 'SG' : 'S';
    return isGoal(cell) ? 'G' : isOnRoute(cell) ? '*' : maze.isBlocked(cell) ? '###' : '';
  };
}
