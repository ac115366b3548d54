import { EAST, NORTH, SOUTH, WEST, type Cell, type Direction } from '../maze/grid';
import type { Maze } from '../maze/maze';
import type { Doorway } from '../maze/places';

export interface WallArtOptions {
  /** Up to three characters to write in a cell. */
  label?: (cell: Cell) => string;
  doorways?: readonly Doorway[];
}

/** A label in the three columns of a cell. */
export function centred(label: string): string {
  return label.padStart(2).padEnd(3);
}

/** The maze as `+---+` art. */
export function writeWallArt(maze: Maze, { label, doorways = [] }: WallArtOptions = {}): string {
  const { grid } = maze;
  const gaps = new Set(doorways.map(({ cell, side }) => 4 * cell + side));
  const isOpen = (cell: Cell, side: Direction): boolean =>
    maze.isOpen(cell, side) || gaps.has(4 * cell + side);
  const cellsOf = (row: number): Cell[] =>
    Array.from({ length: grid.cols }, (_, col) => grid.cellAt(row, col));
  const floor = (row: number, side: Direction): string =>
    `+${cellsOf(row)
      .map((cell) => (isOpen(cell, side) ? '   +' : '---+'))
      .join('')}`;
  const upright = (cell: Cell, side: Direction): string => (isOpen(cell, side) ? ' ' : '|');
  const room = (cell: Cell): string => centred(label?.(cell) ?? '') + upright(cell, EAST);

  const lines = [floor(0, NORTH)];
  for (let row = 0; row < grid.rows; row++) {
    const cells = cellsOf(row);
    lines.push((upright(cells[0], WEST) + cells.map(room).join('')).trimEnd(), floor(row, SOUTH));
  }
  return `${lines.join('\n')}\n`;
}
