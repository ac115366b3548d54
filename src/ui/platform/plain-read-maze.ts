// A maze or a graph that has been read, as the plain data that a worker can send.
import type { ReadMaze } from '../../formats/mazes/read-maze';
import { NamedGraph, type GraphData } from '../../graph/named-graph';
import { maskOf } from '../../maze/masked-grid';
import { Maze, type MazeData } from '../../maze/maze';
import { isGraph, type MazeOrGraph } from '../../maze/maze-or-graph';
import { gridOn, type GridSpec } from '../../maze/shapes';

export interface PlainReadMaze extends Omit<ReadMaze, 'maze' | 'goals'> {
  maze: GraphData | { gridSpec: GridSpec; data: MazeData };
  goals: Int32Array;
}

function plainDataOf(maze: MazeOrGraph): PlainReadMaze['maze'] {
  if (isGraph(maze)) return { vertices: maze.vertices, edges: maze.edges, isDirected: maze.isDirected };
  const { shape, rows, cols } = maze.grid;
  return { gridSpec: { shape, rows, cols, mask: maskOf(maze.grid) }, data: maze.copyData() };
}

export function toPlainData({ maze, goals, ...rest }: ReadMaze): PlainReadMaze {
  return { ...rest, maze: plainDataOf(maze), goals: Int32Array.from(goals) };
}

export function fromPlainData({ maze, goals, ...rest }: PlainReadMaze): ReadMaze {
  return {
    ...rest,
    maze: 'gridSpec' in maze ? new Maze(gridOn(maze.gridSpec), maze.data) : new NamedGraph(maze),
    goals: Array.from(goals),
  };
}
