// The grids that Check gives to a learner's own program.
import { greatest, range } from 'd3-array';
import { bfsTree } from '../../../../algorithms/bfs-tree';
import { UNREACHED, withNeighbours, type Cell, type Graph } from '../../../../graph/graph';
import { Random } from '../../../../graph/random';
import { scaleCost } from '../../../../graph/costs';
import { ROOT_TWO, type Diagonals } from '../../../../maze/diagonals';
import { MazeDraft, type Maze } from '../../../../maze/maze';
import { SquareGrid } from '../../../../maze/square-grid';
import { problemOf } from '../../problem';
import { SUITE_SIZE, type Puzzle, type Rule } from './form';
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

/** Rows and columns inside any border. The last are wide enough for two digits. */
const SIZES: Pair[] = [[2, 3], [3, 2], [3, 3], [1, 4], [4, 1], [3, 5], [5, 3], [4, 4], [4, 6], [6, 4], [5, 5], [5, 7], [7, 5], [6, 6], [5, 8], [8, 5], [7, 7], [6, 8], [7, 6], [12, 13]];
const TRIES = 30;

function mazeOf({ rows, cols, costs }: GridPuzzle, diagonals: Diagonals): Maze {
  const maze = new MazeDraft(new SquareGrid(rows, cols));
  maze.openAll();
  costs.forEach((cost, cell) => {
    if (cost === WALL) maze.block(cell);
    else if (cost !== 1) maze.setCellCost(cell, cost);
  });
  return maze.finish().withDiagonals(diagonals);
}

function ruleOf(words: string, diagonals: Diagonals, diagonalCost = 1): Rule<GridPuzzle> {
  return {
    words,
    isByCost: diagonalCost > 1,
    problemOf: (puzzle) => ({ ...problemOf(mazeOf(puzzle, diagonals), puzzle.start, puzzle.goal), axes: 'numbers' }),
    graphOf(puzzle): Graph {
      const maze = mazeOf(puzzle, diagonals);
      return {
        ...withNeighbours(maze, (cells) => cells),
        cost: (from, to) => scaleCost(maze.cellCost(to), maze.grid.touches(from, to) ? 1 : diagonalCost),
      };
    },
  };
}

const SIDES = ruleOf('moves to the four sides', 'none');
const KING = ruleOf('diagonal moves too', 'king');

export const GRID_RULES: Rule<GridPuzzle>[] = [
  SIDES,
  KING,
  ruleOf('diagonal moves that cost √2', 'king', ROOT_TWO),
  ruleOf('diagonal moves that cut no corner', 'clear'),
  ruleOf('diagonal moves that cost √2 and cut no corner', 'clear', ROOT_TWO),
  {
    words: 'moves to the right and down only',
    isDoubtful: true,
    problemOf: SIDES.problemOf,
    graphOf(puzzle) {
      const graph = SIDES.graphOf(puzzle);
      return {
        ...graph,
        isDirected: true,
        neighbours: (cell) => graph.neighbours(cell).filter((next) => next > cell),
        predecessors: (cell) => graph.neighbours(cell).filter((next) => next < cell),
      };
    },
  },
];

export const placeOf = ({ cols }: Pick<GridPuzzle, 'cols'>, cell: Cell): Pair => [Math.floor(cell / cols), cell % cols];

export function isOnEdge(size: Pick<GridPuzzle, 'rows' | 'cols'>, cell: Cell): boolean {
  const [row, col] = placeOf(size, cell);
  return row === 0 || col === 0 || row === size.rows - 1 || col === size.cols - 1;
}

export function anchored({ rows, cols }: Pick<GridPuzzle, 'rows' | 'cols'>, [row, col]: Pair): Cell {
  return ((row + rows) % rows) * cols + ((col + cols) % cols);
}

const movesOn = (puzzle: GridPuzzle, rule = SIDES): number => bfsTree(rule.graphOf(puzzle), puzzle.start).depth[puzzle.goal];

function randomGrid(space: GridSpace, [rows, cols]: Pair, random: Random, wallPercent: number): GridPuzzle {
  const size = { rows, cols };
  const cells = range(rows * cols);
  const isBorder = (cell: Cell): boolean => space.hasBorder && isOnEdge(size, cell);
  const inside = cells.filter((cell) => !isBorder(cell));
  const fixedGoal = space.goal && anchored(size, space.goal);
  const start = space.start ? anchored(size, space.start) : random.pick(inside.filter((cell) => cell !== fixedGoal));
  const goal = fixedGoal ?? random.pick(inside.filter((cell) => cell !== start));
  const costs = cells.map((cell) => {
    if (space.marked.some((end) => cell === { start, goal }[end])) return 1;
    const isWall = isBorder(cell) || (space.hasWalls && random.below(100) < wallPercent);
    // Mostly the extremes, so that a way round is often the cheaper.
    const cost = random.pick([space.costs[0], space.costs[space.costs.length - 1], random.pick(space.costs)]);
    return isWall && cell !== start && cell !== goal ? WALL : cost;
  });
  return { rows, cols, costs, start, goal };
}

function sizeAt(index: number, { sizes, hasBorder }: GridSpace): Pair {
  if (typeof sizes !== 'string') return sizes;
  const [rows, cols] = SIZES[Math.floor((index * SIZES.length) / SUITE_SIZE)].map((side) => side + (hasBorder ? 2 : 0));
  return sizes === 'square' ? [Math.max(rows, cols), Math.max(rows, cols)] : [rows, cols];
}

/** From small to large. Most are the best of several tries, by how far the route must wind or how well it is cut off. */
export function gridSuite(space: GridSpace): GridPuzzle[] {
  const random = new Random(1);
  return range(SUITE_SIZE).map((index) => {
    const isCutOff = index % 7 === 5;
    const wallPercent = isCutOff ? 45 : [30, 15, 35][index % 3];
    const tries = range(TRIES).map(() => randomGrid(space, sizeAt(index, space), random, wallPercent));
    const worth = (puzzle: GridPuzzle): number => {
      const moves = movesOn(puzzle);
      if (isCutOff) return Number(moves === UNREACHED) + Number(movesOn(puzzle, KING) === UNREACHED);
      if (moves === UNREACHED) return -1;
      const [from, to] = [puzzle.start, puzzle.goal].map((cell) => placeOf(puzzle, cell));
      const detour = moves - Math.abs(from[0] - to[0]) - Math.abs(from[1] - to[1]);
      return moves + (index % 2) * 2 * detour;
    };
    const puzzle = greatest(tries, worth) ?? tries[0];
    const canCoincide = !space.start && !space.goal && space.marked.length === 0;
    return index === 9 && canCoincide ? { ...puzzle, goal: puzzle.start } : puzzle;
  });
}

/** Without a row, a column or both. An end in that line moves to the next. */
function without(puzzle: GridPuzzle, row?: number, col?: number): GridPuzzle {
  const rows = puzzle.rows - Number(row !== undefined);
  const cols = puzzle.cols - Number(col !== undefined);
  const costs = puzzle.costs.filter((_, cell) => placeOf(puzzle, cell).every((at, axis) => at !== [row, col][axis]));
  function moved(cell: Cell): Cell {
    const [r, c] = placeOf(puzzle, cell);
    const shifted = (at: number, line = Infinity, count: number): number => Math.min(at - Number(at > line), count - 1);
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
  if (space.sizes === 'square') for (const row of rows) for (const col of new Set([row, cols[0], margin])) yield without(puzzle, row, col);
  if (space.sizes === 'any') {
    for (const row of rows) yield without(puzzle, row);
    for (const col of cols) yield without(puzzle, undefined, col);
  }
  for (const [cell, cost] of puzzle.costs.entries()) {
    const isKept = (space.hasBorder && isOnEdge(puzzle, cell)) || space.marked.some((end) => puzzle[end] === cell);
    if (cost !== space.costs[0] && !isKept)
      yield { ...puzzle, costs: puzzle.costs.map((each, at) => (at === cell ? space.costs[0] : each)) };
  }
}

export function* simplerGrids(puzzle: GridPuzzle, space: GridSpace): Generator<GridPuzzle> {
  for (const other of candidates(puzzle, space)) {
    const isInPlace = (end: 'start' | 'goal'): boolean =>
      space[end] ? other[end] === anchored(other, space[end]) : !space.hasBorder || !isOnEdge(other, other[end]) || isOnEdge(puzzle, puzzle[end]);
    if (isInPlace('start') && isInPlace('goal') && (other.start === other.goal) === (puzzle.start === puzzle.goal)) yield other;
  }
}
