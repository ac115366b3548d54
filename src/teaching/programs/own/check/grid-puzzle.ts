// A grid in no program's form, and the grids that are a little simpler than it.
import { range } from 'd3-array';
import type { Cell } from '../../../../graph/graph';
import type { Puzzle } from './form';
import type { Pair } from './places';

export const WALL = -1;

export interface GridPuzzle extends Puzzle {
  rows: number;
  cols: number;
  /** Of entering each cell, or WALL. */
  costs: number[];
}

/** What every grid must keep of the example. */
export interface GridSpace {
  sizes: 'any' | 'square' | Pair;
  hasBorder: boolean;
  hasWalls: boolean;
  costs: number[];
  /** Where the program takes an end to be. A negative number counts from the far side. */
  start?: Pair;
  goal?: Pair;
  /** A mark stands in the cell, so it has no cost of its own, and is not the other end too. */
  marked: ('start' | 'goal')[];
}

export const placeOf = ({ cols }: Pick<GridPuzzle, 'cols'>, cell: Cell): Pair => [
  Math.floor(cell / cols),
  cell % cols,
];

export function isOnEdge(size: Pick<GridPuzzle, 'rows' | 'cols'>, cell: Cell): boolean {
  const [row, col] = placeOf(size, cell);
  return row === 0 || col === 0 || row === size.rows - 1 || col === size.cols - 1;
}

export function anchored({ rows, cols }: Pick<GridPuzzle, 'rows' | 'cols'>, [row, col]: Pair): Cell {
  return ((row + rows) % rows) * cols + ((col + cols) % cols);
}

/** Without a row, a column or both. An end in that line moves to the next. */
function without(puzzle: GridPuzzle, row?: number, col?: number): GridPuzzle {
  const rows = puzzle.rows - Number(row !== undefined);
  const cols = puzzle.cols - Number(col !== undefined);
  const costs = puzzle.costs.filter((_, cell) =>
    placeOf(puzzle, cell).every((at, axis) => at !== [row, col][axis]),
  );
  function moved(cell: Cell): Cell {
    const [r, c] = placeOf(puzzle, cell);
    const shifted = (at: number, line = Infinity, count: number): number =>
      Math.min(at - Number(at > line), count - 1);
    const other = shifted(r, row, rows) * cols + shifted(c, col, cols);
    costs[other] = puzzle.costs[cell];
    return other;
  }
  return { rows, cols, costs, start: moved(puzzle.start), goal: moved(puzzle.goal) };
}

function* candidates(puzzle: GridPuzzle, space: GridSpace): Generator<GridPuzzle> {
  const margin = Number(space.hasBorder);
  const [rows, cols] = [puzzle.rows, puzzle.cols].map((count) =>
    count > 1 + 2 * margin ? range(margin, count - margin).reverse() : [],
  );
  if (space.sizes === 'square')
    for (const row of rows)
      for (const col of new Set([row, cols[0], margin])) yield without(puzzle, row, col);
  if (space.sizes === 'any') {
    for (const row of rows) yield without(puzzle, row);
    for (const col of cols) yield without(puzzle, undefined, col);
  }
  for (const [cell, cost] of puzzle.costs.entries()) {
    const isKept =
      (space.hasBorder && isOnEdge(puzzle, cell)) || space.marked.some((end) => puzzle[end] === cell);
    if (cost !== space.costs[0] && !isKept)
      yield { ...puzzle, costs: puzzle.costs.map((each, at) => (at === cell ? space.costs[0] : each)) };
  }
}

export function* simplerGrids(puzzle: GridPuzzle, space: GridSpace): Generator<GridPuzzle> {
  for (const other of candidates(puzzle, space)) {
    const isInPlace = (end: 'start' | 'goal'): boolean =>
      space[end]
        ? other[end] === anchored(other, space[end])
        : !space.hasBorder || !isOnEdge(other, other[end]) || isOnEdge(puzzle, puzzle[end]);
    if (
      isInPlace('start') &&
      isInPlace('goal') &&
      (other.start === other.goal) === (puzzle.start === puzzle.goal)
    )
      yield other;
  }
}
