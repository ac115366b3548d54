import { range } from 'd3-array';
import { oneOf } from '../formats/fields';
import { InputError } from '../formats/input-error';
import { type MarkedMazeOrGraph } from '../formats/writers/marked-maze';
import { MAZE_FORMATS, whyUnwritable, writeMaze, type MazeFormat } from '../formats/writers/write-maze';
import type { Cell } from '../graph/graph';
import { linkToRun } from '../links/explore-link';
import { svgWithLink } from '../links/picture-link';
import { placeIn } from '../links/places';
import { canMove, cellsOf, isBlocked, isGraph, movesIn } from '../maze/maze-or-graph';
import { locate } from '../maze/places';
import { applyChanges, DEFAULT_SETUP } from '../run/setup';
import type { Maze } from './mazewalk';
import { argumentsOf } from './object-arguments';

/** A whole file. An SVG carries the maze's link, so that it too can be read again. */
export function fileOf(marked: MarkedMazeOrGraph, format: MazeFormat): string {
  const { maze, start, goals } = marked;
  const problem =
    format === 'svg' && isGraph(maze)
      ? 'For a picture of a graph, record a run on it and ask a step for its SVG.'
      : whyUnwritable(format, maze);
  if (problem) throw new InputError(problem);
  const text = writeMaze(format, marked);
  if (format !== 'svg') return text;
  const { diagonals } = movesIn(maze);
  const setup = applyChanges(DEFAULT_SETUP, { drawn: maze, diagonals, start: maze.nameOf(start), goals });
  return svgWithLink(text, linkToRun(setup, 0));
}

const insides = new WeakMap<object, MarkedMazeOrGraph>();

/** What lies behind a maze that the library gave out. */
export const insideOf = (maze: object): MarkedMazeOrGraph | undefined => insides.get(maze);

export function publicMaze(marked: MarkedMazeOrGraph, warnings: readonly string[] = []): Maze {
  const { maze } = marked;
  const grid = cellsOf(maze);
  const nameOf = (cell: Cell): string => maze.nameOf(cell);
  const cellNamed = (name: unknown): Cell =>
    locate(grid, argumentsOf({ cell: name ?? '' }).read('cell', placeIn(grid), ''));
  let cells: string[] | undefined;
  const outside: Maze = {
    start: nameOf(marked.start),
    goals: marked.goals.map(nameOf),
    isDirected: maze.isDirected,
    warnings,
    get cells() {
      return (cells ??= range(maze.size)
        .filter((cell) => !isBlocked(maze, cell))
        .map(nameOf));
    },
    neighbours: (cell) => maze.neighbours(cellNamed(cell)).map(nameOf),
    cost(from, to) {
      const [one, other] = [cellNamed(from), cellNamed(to)];
      if (!canMove(maze, one, other))
        throw new InputError(`No move leads from ${nameOf(one)} to ${nameOf(other)}.`);
      return maze.cost(one, other);
    },
    write: (format) => fileOf(marked, argumentsOf({ format }).read('format', oneOf(MAZE_FORMATS), 'json')),
  };
  insides.set(outside, marked);
  return outside;
}
