import { isAmong } from '../../drawing/geometry/doorways';
import type { Wall } from '../../drawing/geometry/geometry';
import { NO_CELL, type Cell } from '../../graph/graph';
import type { Maze } from '../../maze/maze';
import { EAST, NORTH, SOUTH, WEST } from '../../maze/square-grid';
import type { Side } from '../../maze/grid';
import { byColumns, byRows, type TextWriter } from './text-writer';

interface WallArtOptions {
  /** Up to three characters to write in a cell. */
  label?: (cell: Cell) => string;
  /** One character to write in the passage on a side of a cell. */
  passage?: (cell: Cell, side: Side) => string;
  doorways?: readonly Wall[];
}

/** A label in the three columns of a cell. */
export function centred(label: string): string {
  return label.padStart(2).padEnd(3);
}

/** The maze as `+---+` art. */
export function wallArt(maze: Maze, { label, passage, doorways = [] }: WallArtOptions = {}): TextWriter {
  const { grid } = maze;
  const isDoorway = isAmong(doorways);
  const isOpen = (cell: Cell, side: Side): boolean =>
    maze.isOpen(cell, side) || (grid.across(cell, side) === NO_CELL && isDoorway({ cell, side }));
  const opening = (cell: Cell, side: Side): string => passage?.(cell, side) ?? ' ';
  const floor = (row: number, side: Side): string =>
    `+${byColumns(grid, (col) => (isOpen(grid.cellAt(row, col), side) ? ` ${opening(grid.cellAt(row, col), side)} +` : '---+'))}`;
  const upright = (cell: Cell, side: Side): string => (isOpen(cell, side) ? opening(cell, side) : '|');
  const room = (cell: Cell): string => centred(label?.(cell) ?? '') + upright(cell, EAST);

  return byRows(grid, (row) => {
    const rooms = upright(grid.cellAt(row, 0), WEST) + byColumns(grid, (col) => room(grid.cellAt(row, col)));
    return `${row === 0 ? `${floor(0, NORTH)}\n` : ''}${rooms.trimEnd()}\n${floor(row, SOUTH)}\n`;
  });
}
