// Where an arrow, a swipe or a tap takes a walker.
import { greatest } from 'd3-array';
import { kindOf } from '../../../drawing/kinds';
import { NO_CELL, type Cell } from '../../../graph/graph';
import type { Point } from '../../../graph/plane';
import { cellsOf, type MazeOrGraph } from '../../../maze/maze-or-graph';
import { corridor } from '../../../run/walk';

/** The least cosine between a direction and a move. Among squares, a wall must not turn a move into a diagonal one. */
const STRAIGHT = 0.9;
const ROUGHLY = 0.3;

function between(maze: MazeOrGraph, from: Cell, to: Cell): Point {
  const { geometry } = kindOf(cellsOf(maze));
  const [one, other] = [geometry.centre(from), geometry.centre(to)];
  return { x: other.x - one.x, y: other.y - one.y };
}

function cosine(one: Point, other: Point): number {
  return (one.x * other.x + one.y * other.y) / Math.hypot(one.x, one.y) / Math.hypot(other.x, other.y);
}

function exitWithin(maze: MazeOrGraph, at: Cell, direction: Point, least: number): Cell {
  const score = (exit: Cell): number => cosine(between(maze, at, exit), direction);
  const ahead = maze.neighbours(at).filter((exit) => score(exit) > least);
  return greatest(ahead, score) ?? NO_CELL;
}

/** The neighbour that an arrow leads to, or NO_CELL. */
export function exitByArrow(maze: MazeOrGraph, at: Cell, direction: Point): Cell {
  return exitWithin(maze, at, direction, kindOf(cellsOf(maze)).hasCompass ? STRAIGHT : ROUGHLY);
}

/** A swipe runs along a corridor, as far as the next choice. */
export function cellsBySwipe(maze: MazeOrGraph, at: Cell, direction: Point): Cell[] {
  const exit = exitWithin(maze, at, direction, 0.6);
  return exit === NO_CELL ? [] : corridor(maze, at, exit);
}

function straightOn(maze: MazeOrGraph, at: Cell, direction: Point): Cell[] {
  const cells = [];
  const next = (from: Cell): Cell => exitWithin(maze, from, direction, 0.99);
  for (let cell = next(at); cell !== NO_CELL; cell = next(cell)) cells.push(cell);
  return cells;
}

/** A tap reaches a cell that lies straight ahead or along a corridor. Otherwise it is one move that way, and never solves the maze. */
export function cellsByTap(maze: MazeOrGraph, at: Cell, target: Cell): Cell[] {
  const exits = maze.neighbours(at);
  if (target === at) return [];
  if (exits.includes(target)) return [target];
  const direction = between(maze, at, target);
  const ways = [straightOn(maze, at, direction), ...exits.map((exit) => corridor(maze, at, exit))]
    .filter((cells) => cells.includes(target))
    .map((cells) => cells.slice(0, cells.indexOf(target) + 1));
  const nearest = greatest(ways, ({ length }) => -length);
  const exit = exitWithin(maze, at, direction, ROUGHLY);
  return nearest ?? (exit === NO_CELL ? [] : [exit]);
}
