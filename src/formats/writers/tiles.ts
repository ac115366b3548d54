import { EAST, NO_CELL, SOUTH, type Cell } from '../../maze/grid';
import type { Maze } from '../../maze/maze';
import { forEachPassage } from '../../maze/measures';
import { labeller, type MarkedMaze } from './marked-maze';

export function blockedCells(maze: Maze): Cell[] {
  const blocked: Cell[] = [];
  for (let cell = 0; cell < maze.grid.size; cell++) if (maze.isBlocked(cell)) blocked.push(cell);
  return blocked;
}

/** Whether blocked cells are its only walls, as in a maze that was read from tiles. */
export function isMadeOfTiles(maze: Maze): boolean {
  for (let cell = 0; cell < maze.grid.size; cell++) {
    if (maze.isBlocked(cell)) continue;
    for (const side of [EAST, SOUTH] as const) {
      const next = maze.grid.neighbour(cell, side);
      if (next !== NO_CELL && !maze.isBlocked(next) && !maze.isOpen(cell, side)) return false;
    }
  }
  return blockedCells(maze).length > 0;
}

/** Walls between cells become tiles of their own. A maze that is made of tiles already keeps its size. */
export function writeTiles(marked: MarkedMaze, route: readonly Cell[]): string {
  const { maze } = marked;
  const { grid } = maze;
  const label = labeller(marked, route);
  const isDoubled = !isMadeOfTiles(maze);
  const scaled = (index: number): number => (isDoubled ? 2 * index + 1 : index);
  const width = scaled(grid.cols);
  const tileOf = (cell: Cell): number => scaled(grid.row(cell)) * width + scaled(grid.col(cell));

  // Without a border, spaces at the edge would be lost as indentation.
  const floor = isDoubled ? ' ' : '.';
  const tiles = new Array<string>(scaled(grid.rows) * width).fill('#');
  for (let cell = 0; cell < grid.size; cell++) tiles[tileOf(cell)] = label(cell).charAt(0) || floor;
  if (isDoubled) {
    const lay = (one: Cell, other: Cell, tile: string): void => {
      tiles[(tileOf(one) + tileOf(other)) / 2] = tile;
    };
    forEachPassage(maze, (cell, neighbour) => lay(cell, neighbour, floor));
    for (let index = 1; index < route.length; index++) lay(route[index - 1], route[index], '*');
  }
  const line = (row: number): string => `${tiles.slice(row * width, (row + 1) * width).join('')}\n`;
  return Array.from({ length: scaled(grid.rows) }, (_, row) => line(row)).join('');
}
