import { forEachPassage } from '../../maze/measures';
import { JSON_VERSION } from '../readers/json';
import type { MarkedMaze } from './marked-maze';
import { blockedCells } from './tiles';

/** One line, so that several mazes make a file of JSON lines. */
export function writeJson({ maze, start, goals }: MarkedMaze): string {
  const { rows, cols } = maze.grid;
  const passages: number[][] = [];
  forEachPassage(maze, (cell, neighbour) => {
    const cost = maze.cost(cell, neighbour);
    passages.push(cost > 1 ? [cell, neighbour, cost] : [cell, neighbour]);
  });
  const blocked = blockedCells(maze);
  return `${JSON.stringify({ version: JSON_VERSION, rows, cols, passages, blocked, start, goals })}\n`;
}
