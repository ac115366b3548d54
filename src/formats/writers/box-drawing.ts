import type { Cell } from '../../graph/graph';
import type { Maze } from '../../maze/maze';
import { NORTH, WEST } from '../../maze/square-grid';
import { LIGHT_STROKES } from '../text/box-strokes';
import { centred } from './wall-art';
import { byColumns, byRows, type TextWriter } from './text-writer';

/** `row` and `col` may run one past the grid, for its bottom and right walls. */
function hasWallAbove(maze: Maze, row: number, col: number): boolean {
  const { rows, cols } = maze.grid;
  return col >= 0 && col < cols && (row === rows || !maze.isOpen(row * cols + col, NORTH));
}

function hasWallLeft(maze: Maze, row: number, col: number): boolean {
  const { rows, cols } = maze.grid;
  return row >= 0 && row < rows && (col === cols || !maze.isOpen(row * cols + col, WEST));
}

/** Two lines a row, so that cells have room for their labels. */
export function boxDrawing(maze: Maze, label: (cell: Cell) => string): TextWriter {
  const { grid } = maze;
  const post = (row: number, col: number): string => {
    const north = hasWallLeft(maze, row - 1, col);
    const south = hasWallLeft(maze, row, col);
    const west = hasWallAbove(maze, row, col - 1);
    const east = hasWallAbove(maze, row, col);
    return LIGHT_STROKES[+north + 2 * +east + 4 * +south + 8 * +west];
  };
  const walls = (row: number): string =>
    byColumns(grid, (col) => post(row, col) + (hasWallAbove(maze, row, col) ? '───' : '   ')) +
    post(row, grid.cols);
  const cells = (row: number): string =>
    `${byColumns(grid, (col) => (hasWallLeft(maze, row, col) ? '│' : ' ') + centred(label(grid.cellAt(row, col))))}│`;

  return byRows(grid, (row) => `${row === 0 ? `${walls(0)}\n` : ''}${cells(row)}\n${walls(row + 1)}\n`);
}
