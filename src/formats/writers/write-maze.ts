import type { Cell } from '../../graph/graph';
import { maskOf, numberInWhole } from '../../maze/masked-grid';
import { MAX_DRAWN_SIDE, type Maze } from '../../maze/maze';
import { MOST_VERTICES } from '../../maze/named-graph';
import { SquareGrid } from '../../maze/square-grid';
import { shapeOf } from '../../maze/tiling';
import type { Topology } from '../../maze/topology';
import { boxDrawing } from './box-drawing';
import { dot } from './dot';
import { mazeJson } from './json';
import { labeller, onWholeGrid, type MarkedMaze } from './marked-maze';
import { printedSvg } from './svg';
import { hasBlockedCell, isMadeOfTiles, tiles } from './tiles';
import { wallArt } from './wall-art';
import { written, type Writing } from './writing';

export const MAZE_FORMATS = ['ascii', 'unicode', 'tiles', 'json', 'svg', 'dot'] as const;
export type MazeFormat = (typeof MAZE_FORMATS)[number];

const WRITERS: Record<MazeFormat, (marked: MarkedMaze, route: readonly Cell[]) => Writing> = {
  ascii: (marked, route) => wallArt(marked.maze, { label: labeller(marked, route) }),
  unicode: (marked, route) => boxDrawing(marked.maze, labeller(marked, route)),
  tiles,
  json: mazeJson,
  svg: printedSvg,
  dot,
};

/** A whole file, with its last line end. All but SVG can be opened again. JSON holds no route. */
export function mazeWriting(format: MazeFormat, marked: MarkedMaze, route: readonly Cell[] = []): Writing {
  const { grid } = marked.maze;
  if (!maskOf(grid) || format === 'svg') return WRITERS[format](marked, route);
  return function* (write) {
    const whole = yield* onWholeGrid(marked);
    yield* WRITERS[format](
      whole,
      route.map((cell) => numberInWhole(grid, cell)),
    )(write);
  };
}

export function writeMaze(format: MazeFormat, marked: MarkedMaze, route: readonly Cell[] = []): string {
  return written(mazeWriting(format, marked, route));
}

/** What the format changes or drops of this maze, as sentences. */
export function lossesOf(format: MazeFormat, maze: Maze): string[] {
  if (format === 'json') return [];
  if (format === 'svg') return ['SVG is a picture, and cannot be opened as a maze again.'];
  if (format === 'dot')
    return [
      `DOT drops the start and the goal${maze.grid.isPlane ? ', and reads back as a graph with no walls' : ''}.`,
    ];
  const losses = maze.hasCosts ? ['Text drops the costs of passages. JSON keeps them.'] : [];
  if (format !== 'tiles') {
    if (maskOf(maze.grid) || hasBlockedCell(maze))
      losses.push('Blocked cells read back as open cells that are walled in.');
  } else if (!hasText(maze.grid) || !isMadeOfTiles(maze)) {
    losses.push('Tiles double every distance, because each passage becomes a tile of its own.');
  }
  return losses;
}

export const hasText = (grid: Topology): boolean => grid instanceof SquareGrid;
const NOT_AS_TEXT = 'Text formats are for square mazes. JSON holds any maze or graph.';

/** Why the maze is not to be written in this format, where it could not be opened again. */
export function obstacleTo(format: MazeFormat, maze: Maze): string | undefined {
  if (format === 'dot')
    return maze.grid.size > MOST_VERTICES
      ? `DOT is written for up to ${MOST_VERTICES} cells, the most that a graph can have.`
      : undefined;
  if (format !== 'json' && format !== 'svg' && shapeOf(maze.grid) !== 'square') return NOT_AS_TEXT;
  const side = 2 * Math.max(maze.grid.rows, maze.grid.cols) + 1;
  if (format !== 'tiles' || side <= MAX_DRAWN_SIDE || isMadeOfTiles(maze)) return undefined;
  return `This maze would be ${side} tiles across, and only ${MAX_DRAWN_SIDE} can be opened. Choose another format.`;
}

/** The smallest format that loses nothing of the maze. */
export function fullestFormat({ maze, start, goals }: MarkedMaze): 'tiles' | 'json' {
  return hasText(maze.grid) && !maze.hasCosts && !goals.includes(start) && isMadeOfTiles(maze)
    ? 'tiles'
    : 'json';
}
