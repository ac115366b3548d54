// A maze or a graph that has been read, as the plain data that a worker can send.
import type { ReadMaze } from '../../formats/mazes/read-maze';
import { graphDataOf, mazeOfSketch, type GraphData } from '../../maze/graph-data';
import { maskOf } from '../../maze/masked-grid';
import { Maze, type MazeData } from '../../maze/maze';
import { gridOn, type Plot } from '../../maze/shapes';
import { shapeOf } from '../../maze/tiling';

export interface PlainReadMaze extends Omit<ReadMaze, 'maze' | 'goals'> {
  maze: GraphData | { plot: Plot; data: MazeData };
  goals: Int32Array;
}

export function toPlainData({ maze, goals, ...rest }: ReadMaze): PlainReadMaze {
  const { grid } = maze;
  const plot = { shape: shapeOf(grid) ?? 'square', rows: grid.rows, cols: grid.cols, mask: maskOf(grid) };
  return {
    ...rest,
    maze: graphDataOf(maze) ?? { plot, data: maze.copyData() },
    goals: Int32Array.from(goals),
  };
}

export function fromPlainData({ maze, goals, ...rest }: PlainReadMaze): ReadMaze {
  return {
    ...rest,
    maze: 'plot' in maze ? new Maze(gridOn(maze.plot), maze.data) : mazeOfSketch(maze),
    goals: Array.from(goals),
  };
}
