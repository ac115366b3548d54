import type { Cell } from '../../graph/graph';
import type { Maze } from '../../maze/maze';
import type { Topology } from '../../maze/topology';

export function names(grid: Topology, cells: readonly Cell[]): string[] {
  return cells.map((cell) => grid.nameOf(cell));
}

/** Every best route from the start to a cell, given each cell's least total. */
export function bestRoutes(maze: Maze, total: ArrayLike<number>, end: Cell): Cell[][] {
  if (total[end] === 0) return [[end]];
  return maze
    .neighbours(end)
    .filter((before) => total[before] + maze.cost(before, end) === total[end])
    .flatMap((before) => bestRoutes(maze, total, before))
    .map((route) => [...route, end]);
}

/** One route a line. */
export function spelledOut(grid: Topology, routes: readonly Cell[][]): string {
  return routes.map((route) => names(grid, route).join(' ')).join('\nor ');
}
