import { geometryOf } from '../../drawing/geometry/tilings';
import { scaled, traceCell, traceMaze, wayThrough } from '../../drawing/geometry/walls';
import { through } from '../../drawing/pens/outlines';
import type { Cell } from '../../graph/graph';
import { between } from '../../graph/plane';
import { forEachPassage } from '../../maze/measures';
import { plotInBrief } from '../../maze/shapes';
import { shapeOf } from '../../maze/tiling';
import type { MarkedMaze } from './marked-maze';
import { blockedCells } from './tiles';
import { wholeText, type Writing } from './writing';

/** Lengths are in cells. This is how many pixels one takes. */
const CELL_PIXELS = 24;
const MARGIN = 0.5;

/** Black on white, for printing. */
export function printedSvg({ maze, start, goals }: MarkedMaze, route: readonly Cell[]): Writing {
  const geometry = geometryOf(maze.grid);
  const { rows, cols } = maze.grid;
  const [surface, shape] = [scaled(geometry), shapeOf(maze.grid) ?? 'square'];
  const walls = traceMaze(surface, maze);
  const solid = blockedCells(maze)
    .map((cell) => traceCell(surface, cell))
    .join('');
  const trail = through(wayThrough(geometry, route));

  const texts: string[] = [];
  const write = (one: Cell, other: Cell, size: number, text: string | number): void => {
    const { x, y } = between(geometry.centre(one), geometry.centre(other), 0.5);
    texts.push(`<text x="${x}" y="${y}" dy=".35em" font-size="${size}">${text}</text>`);
  };
  forEachPassage(maze, (cell, neighbour) => {
    if (maze.cost(cell, neighbour) > 1) write(cell, neighbour, 0.35, maze.cost(cell, neighbour));
  });
  write(start, start, 0.6, goals.includes(start) ? 'SG' : 'S');
  for (const goal of goals) if (goal !== start) write(goal, goal, 0.6, 'G');

  const [width, height] = [geometry.width + 2 * MARGIN, geometry.height + 2 * MARGIN];
  const lines = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width * CELL_PIXELS}" height="${height * CELL_PIXELS}" viewBox="${-MARGIN} ${-MARGIN} ${width} ${height}" role="img">`,
    `<title>Maze, ${shape === 'square' ? `${rows} by ${cols}` : plotInBrief({ shape, rows, cols })}</title>`,
    `<rect x="${-MARGIN}" y="${-MARGIN}" width="${width}" height="${height}" fill="#fff"/>`,
    solid && `<path d="${solid}"/>`,
    trail && `<path d="${trail}" fill="none" stroke="#bbb" stroke-width=".3" stroke-linejoin="round"/>`,
    `<path d="${walls}" fill="none" stroke="#000" stroke-width=".1" stroke-linecap="${shape === 'square' ? 'square' : 'round'}"/>`,
    `<g font-family="sans-serif" text-anchor="middle">${texts.join('')}</g>`,
    '</svg>',
  ];
  return wholeText(`${lines.filter(Boolean).join('\n')}\n`);
}
