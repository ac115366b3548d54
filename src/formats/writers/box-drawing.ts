import { NORTH, WEST, type Cell } from '../../maze/grid';
import type { Maze } from '../../maze/maze';
import { LIGHT_STROKES } from '../box-strokes';
import { centred } from '../wall-art';

/** `row` and `col` may run one past the grid, for its bottom and right walls. */
export function hasWallAbove(maze: Maze, row: number, col: number): boolean {
  const { rows, cols } = maze.grid;
  return col >= 0 && col < cols && (row === rows || !maze.isOpen(row * cols + col, NORTH));
}

export function hasWallLeft(maze: Maze, row: number, col: number): boolean {
  const { rows, cols } = maze.grid;
  return row >= 0 && row < rows && (col === cols || !maze.isOpen(row * cols + col, WEST));
}

/** Two lines a row, so that cells have room for their labels. */
export function writeBoxDrawing(maze: Maze, label: (cell: Cell) => string): string {
  const { grid } = maze;
  const post = (row: number, col: number): string => {
    const [north, south] = [hasWallLeft(maze, row - 1, col), hasWallLeft(maze, row, col)];
    const [west, east] = [hasWallAbove(maze, row, col - 1), hasWallAbove(maze, row, col)];
    return LIGHT_STROKES[+north + 2 * +east + 4 * +south + 8 * +west];
  };
  const line = (piece: (col: number) => string): string =>
    Array.from({ length: grid.cols }, (_, col) => piece(col)).join('');
  const walls = (row: number): string =>
    line((col) => post(row, col) + (hasWallAbove(maze, row, col) ? '───' : '   ')) + post(row, grid.cols);
  const cells = (row: number): string =>
    `${line((col) => (hasWallLeft(maze, row, col) ? '│' : ' ') + centred(label(grid.cellAt(row, col))))}│`;

  const lines = [walls(0)];
  for (let row = 0; row < grid.rows; row++) lines.push(cells(row), walls(row + 1));
  return `${lines.join('\n')}\n`;
}
