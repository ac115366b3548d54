import type { Cell } from '../../maze/grid';
import type { Maze } from '../../maze/maze';

export interface MarkedMaze {
  maze: Maze;
  start: Cell;
  goals: readonly Cell[];
}

/** What text writes in each cell: S, G, both, a step of the route, or nothing. */
export function labeller({ maze, start, goals }: MarkedMaze, route: readonly Cell[]): (cell: Cell) => string {
  const labels = new Array<string>(maze.grid.size).fill('');
  for (const cell of route) labels[cell] = '*';
  for (const goal of goals) labels[goal] = 'G';
  labels[start] = labels[start] === 'G' ? 'SG' : 'S';
  return (cell) => labels[cell] || (maze.isBlocked(cell) ? '###' : '');
}
