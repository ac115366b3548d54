import { isAmong } from '../../drawing/geometry/doorways';
import type { Wall } from '../../drawing/geometry/geometry';
import { NO_CELL, type Cell } from '../../graph/graph';
import type { Maze } from '../../maze/maze';
import { EAST, NORTH, SOUTH, WEST } from '../../maze/square-grid';
import type { Side } from '../../maze/grid';
import { byRows, type Writing } from './writing';

export interface WallArtOptions {
  /** Up to three characters to write in a cell. */
  label?: (cell: Cell) => string;
  doorways?: readonly Wall[];
}

/** A label in the three columns of a cell. */
export function centred(label: string): string {
  return label.padStart(2).padEnd(3);
}

/** The maze as `+---+` art. */
export function wallArt(maze: Maze, { label, doorways = [] }: WallArtOptions = {}): Writing {
  const { grid } = maze;
  const isDoorway = isAmong(doorways);
  const isOpen = (cell: Cell, side: Side): boolean =>
    maze.isOpen(cell, side) || (grid.across(cell, side) === NO_CELL && isDoorway({ cell, side }));
  const cellsOf = (row: number): Cell[] =>
    Array.from({ length: grid.cols }, (_, col) => grid.cellAt(row, col));
  const floor = (row: number, side: Side): string =>
    `+${cellsOf(row)
      .map((cell) => (isOpen(cell, side) ? '   +' : '---+'))
      .join('')}`;
  const upright = (cell: Cell, side: Side): string => (isOpen(cell, side) ? ' ' : '|');
  const room = (cell: Cell): string => centred(label?.(cell) ?? '') + upright(cell, EAST);

  return byRows(grid, (row) => {
    const cells = cellsOf(row);
    const rooms = (upright(cells[0], WEST) + cells.map(room).join('')).trimEnd();
    return `${row === 0 ? `${floor(0, NORTH)}\n` : ''}${rooms}\n${floor(row, SOUTH)}\n`;
  });
}
