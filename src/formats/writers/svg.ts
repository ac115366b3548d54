import type { Cell } from '../../maze/grid';
import { forEachPassage } from '../../maze/measures';
import { hasWallAbove, hasWallLeft } from './box-drawing';
import type { MarkedMaze } from './marked-maze';

/** Lengths are in cells. This is how many pixels one takes. */
const CELL_PIXELS = 24;
const MARGIN = 0.5;

/** A path of one stroke for each unbroken run, which keeps the file small. */
function runs(
  lines: number,
  length: number,
  isSet: (line: number, at: number) => boolean,
  stroke: (line: number, from: number, length: number) => string,
): string {
  const strokes: string[] = [];
  for (let line = 0; line < lines; line++) {
    for (let at = 0; at < length; at++) {
      const from = at;
      while (at < length && isSet(line, at)) at++;
      if (at > from) strokes.push(stroke(line, from, at - from));
    }
  }
  return strokes.join('');
}

/** Black on white, for printing. */
export function writeSvg({ maze, start, goals }: MarkedMaze, route: readonly Cell[]): string {
  const { grid } = maze;
  const { rows, cols } = grid;
  const x = (cell: Cell): number => grid.col(cell) + 0.5;
  const y = (cell: Cell): number => grid.row(cell) + 0.5;
  const walls =
    runs(
      rows + 1,
      cols,
      (row, col) => hasWallAbove(maze, row, col),
      (row, col, run) => `M${col} ${row}h${run}`,
    ) +
    runs(
      cols + 1,
      rows,
      (col, row) => hasWallLeft(maze, row, col),
      (col, row, run) => `M${col} ${row}v${run}`,
    );
  const solid = runs(
    rows,
    cols,
    (row, col) => maze.isBlocked(grid.cellAt(row, col)),
    (row, col, run) => `M${col} ${row}h${run}v1h-${run}z`,
  );
  const trail = route.map((cell) => `${x(cell)},${y(cell)}`).join(' ');

  const texts: string[] = [];
  const write = (one: Cell, other: Cell, size: number, text: string | number): void => {
    const [across, down] = [(x(one) + x(other)) / 2, (y(one) + y(other)) / 2];
    texts.push(`<text x="${across}" y="${down}" dy=".35em" font-size="${size}">${text}</text>`);
  };
  forEachPassage(maze, (cell, neighbour) => {
    if (maze.cost(cell, neighbour) > 1) write(cell, neighbour, 0.35, maze.cost(cell, neighbour));
  });
  write(start, start, 0.6, goals.includes(start) ? 'SG' : 'S');
  for (const goal of goals) if (goal !== start) write(goal, goal, 0.6, 'G');

  const [width, height] = [cols + 2 * MARGIN, rows + 2 * MARGIN];
  const lines = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width * CELL_PIXELS}" height="${height * CELL_PIXELS}" viewBox="${-MARGIN} ${-MARGIN} ${width} ${height}" role="img">`,
    `<title>Maze, ${rows} by ${cols}</title>`,
    `<rect x="${-MARGIN}" y="${-MARGIN}" width="${width}" height="${height}" fill="#fff"/>`,
    solid && `<path d="${solid}"/>`,
    trail &&
      `<polyline points="${trail}" fill="none" stroke="#bbb" stroke-width=".3" stroke-linejoin="round"/>`,
    `<path d="${walls}" fill="none" stroke="#000" stroke-width=".1" stroke-linecap="square"/>`,
    `<g font-family="sans-serif" text-anchor="middle">${texts.join('')}</g>`,
    '</svg>',
  ];
  return `${lines.filter(Boolean).join('\n')}\n`;
}
