// A worksheet's maze or graph as SVG, at its true size. Lengths are in millimetres.
import { range } from 'd3-array';
import { sizeInWords } from '../../algorithms/terms';
import type { Cell } from '../../graph/graph';
import { edgesOf } from '../../graph/named-graph';
import { asMaze, cellsOf, type MazeOrGraph } from '../../maze/maze-or-graph';
import { kindOf } from '../kinds';
import { polyline } from '../pens/outlines';
import { DIGIT_WIDTH } from '../pens/font';
import type { Style } from '../pens/pen';
import { BLACK, MazePaper, Paper } from './maze-paper';

export interface PaperDiagram {
  maze: MazeOrGraph;
  /** Letters that are printed in cells. */
  marks: Record<Cell, string>;
  /** What is written in each cell. All but its last number are crossed out. A puzzle is not for writing in, and has none. */
  numbers?: number[][];
  /** Routes after the first are dashed. */
  routes: Cell[][];
  /** Only the border is drawn, for the pupil to make the walls. */
  hidesWalls?: boolean;
}

const TEXT_SIZE = 3.5;
const WALL_WIDTH = 0.9;
const ROOM_FOR_COORDINATES = 7;

function routeStyle(width: number, index: number): Style {
  return { stroke: BLACK, width, dash: index > 0 ? [0.6 + width / 2, 1 + 1.5 * width] : undefined };
}

function writeNumbers(paper: Paper, cell: Cell, numbers: readonly number[]): void {
  const centre = paper.centre(cell);
  paper.write(numbers[numbers.length - 1], centre, { size: 4.2, weight: 600, disc: { radius: 3 } });
  const crossedOut = numbers.slice(0, -1).join(' ');
  if (!crossedOut) return;
  const x = centre.x + paper.scale / 4;
  const y = centre.y - paper.scale / 4;
  const reach = (crossedOut.length * DIGIT_WIDTH * TEXT_SIZE) / 2 + 0.3;
  paper.write(crossedOut, { x, y }, { size: TEXT_SIZE });
  paper.pen.shape(`M${x - reach} ${y}h${2 * reach}`, { stroke: BLACK, width: 0.2 });
}

export function mazeDiagram(
  { maze, marks, numbers, routes, hidesWalls }: PaperDiagram,
  cellSize: number,
): string {
  const paper = new MazePaper(asMaze(maze), cellSize);
  const { grid } = asMaze(maze);
  const isSquare = grid.shape === 'square';
  if (isSquare) paper.writeCoordinates(TEXT_SIZE);
  if (numbers) paper.drawGrid({ stroke: BLACK, width: 0.2, dash: [0.15, 1.15] });
  if (hidesWalls) paper.drawBorder(WALL_WIDTH);
  else paper.drawWalls(WALL_WIDTH);
  routes.forEach((route, index) =>
    paper.drawRoute(route, numbers ? routeStyle(0.4, index) : { stroke: BLACK, width: 1.6, dash: [0, 2.5] }),
  );
  paper.writeCosts({ size: TEXT_SIZE, disc: { radius: 2.6, rim: 0.2 } });
  numbers?.forEach((written, cell) => writeNumbers(paper, cell, written));
  for (const [cell, letter] of Object.entries(marks)) {
    const { x, y } = paper.centre(Number(cell));
    // Where the middle of a cell is for writing in, its letter goes in the corner.
    const shift = cellSize / 2 - 2.8;
    if (numbers) paper.write(letter, { x: x - shift, y: y - shift }, { size: 4, weight: 700 });
    else paper.write(letter, { x, y }, { size: 5, weight: 700, disc: { radius: 3.6, rim: 0.4 } });
  }
  const title = `Maze, ${isSquare ? `${grid.rows} by ${grid.cols}` : sizeInWords(grid)}`;
  return paper.toSvg(title, 'mm', ROOM_FOR_COORDINATES, WALL_WIDTH);
}

export function graphDiagram({ maze, routes }: PaperDiagram, scale: number): string {
  const grid = cellsOf(maze);
  const paper = new Paper(kindOf(grid).geometry, scale);
  const edges = edgesOf(maze);
  const lineThrough = (cells: readonly Cell[]): string => polyline(cells.map((cell) => paper.centre(cell)));
  paper.pen.shape(edges.map(([one, other]) => lineThrough([one, other])).join(''), {
    stroke: BLACK,
    width: 0.35,
  });
  routes.forEach((route, index) => paper.pen.shape(lineThrough(route), routeStyle(1.2, index)));
  for (const [one, other, cost] of maze.hasCosts ? edges : [])
    paper.write(cost, paper.midway(one, other), { size: 4, isSlanted: true, disc: { radius: 2.6 } });
  for (const cell of range(maze.size))
    paper.write(grid.nameOf(cell), paper.centre(cell), {
      size: 4.5,
      weight: 700,
      disc: { radius: 4.2, rim: 0.5 },
    });
  return paper.toSvg(`Maze as a graph, of ${sizeInWords(grid)}`, 'mm');
}
