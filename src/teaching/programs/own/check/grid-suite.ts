// The grids that Check gives to a learner's own program.
import { greatest, range, sum } from 'd3-array';
import { everywhereFrom } from '../../../../algorithms/algorithm';
import { bfsTree } from '../../../../algorithms/bfs-tree';
import { aStar } from '../../../../algorithms/solvers/astar';
import { resultOf } from '../../../../algorithms/step';
import { UNREACHED, type Cell } from '../../../../graph/graph';
import { Random } from '../../../../graph/random';
import { SUITE_SIZE } from './form';
import { anchored, isOnEdge, placeOf, WALL, type GridPuzzle, type GridSpace } from './grid-puzzle';
import { KING, SIDES } from './grid-rules';
import type { Pair } from './places';

/** Rows and columns inside any border. The last are wide enough for two digits. */
const SIZES: Pair[] = [
  [2, 3],
  [3, 2],
  [3, 3],
  [1, 4],
  [4, 1],
  [3, 5],
  [5, 3],
  [4, 4],
  [4, 6],
  [6, 4],
  [5, 5],
  [5, 7],
  [7, 5],
  [6, 6],
  [5, 8],
  [8, 5],
  [7, 7],
  [7, 9],
  [9, 8],
  [12, 13],
];
const TRIES = 20;

const TRIES_FOR_TRAP = 150;

function randomGrid(space: GridSpace, [rows, cols]: Pair, random: Random, wallPercent: number): GridPuzzle {
  const size = { rows, cols };
  const cells = range(rows * cols);
  const isBorder = (cell: Cell): boolean => space.hasBorder && isOnEdge(size, cell);
  const inside = cells.filter((cell) => !isBorder(cell));
  const fixedGoal = space.goal && anchored(size, space.goal);
  const start = space.start
    ? anchored(size, space.start)
    : random.pick(inside.filter((cell) => cell !== fixedGoal));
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
  const [rows, cols] = SIZES[Math.floor((index * SIZES.length) / SUITE_SIZE)].map(
    (side) => side + (hasBorder ? 2 : 0),
  );
  return sizes === 'square' ? [Math.max(rows, cols), Math.max(rows, cols)] : [rows, cols];
}

/** The rows and the columns between a cell and the goal. */
function gapOf(puzzle: GridPuzzle, cell: Cell): number[] {
  const [from, to] = [cell, puzzle.goal].map((each) => placeOf(puzzle, each));
  return from.map((at, axis) => Math.abs(at - to[axis]));
}

const movesOn = (puzzle: GridPuzzle, rule = SIDES): number =>
  bfsTree(rule.graphOf(puzzle), puzzle.start).depth[puzzle.goal];

/** A route that must lead away from the goal uses every direction. */
function windingOf(puzzle: GridPuzzle): number {
  const moves = movesOn(puzzle);
  return moves === UNREACHED ? -1 : 3 * moves - 2 * sum(gapOf(puzzle, puzzle.start));
}

/** Best of all if not even a diagonal move gets through. */
function cutOffOf(puzzle: GridPuzzle): number {
  return Number(movesOn(puzzle) === UNREACHED) + Number(movesOn(puzzle, KING) === UNREACHED);
}

/** The moves that A* loses if its estimate is too high, as when it is doubled, or a square root is forgotten. */
function lossOn(puzzle: GridPuzzle, isSquared: boolean): number {
  const graph = SIDES.graphOf(puzzle);
  const isGoal = (cell: Cell): boolean => cell === puzzle.goal;
  const { goal, cameFrom } = resultOf(
    aStar(graph, {
      ...everywhereFrom(puzzle.start),
      isGoal,
      goals: { cells: [puzzle.goal], has: isGoal },
      estimate: (cell) => sum(gapOf(puzzle, cell), (gap) => gap * (isSquared ? gap : 2)),
      rows: () => [],
    }),
  );
  if (!isGoal(goal)) return -1;
  let moves = 0;
  for (let cell = goal; cell !== puzzle.start; cell = cameFrom.get(cell)) moves++;
  return moves - movesOn(puzzle);
}

/** From small to large. Each is the best of several tries, at whatever it is there to test. */
export function gridSuite(space: GridSpace): GridPuzzle[] {
  const random = new Random(1);
  const canCoincide = !space.start && !space.goal && space.marked.length === 0;
  return range(SUITE_SIZE).map((index) => {
    const isCutOff = index % 7 === 5;
    const isTrap = !isCutOff && index > 21 && index % 2 === 0 && space.costs.length === 1;
    const wallPercent = isCutOff ? 45 : isTrap ? 22 : [30, 15, 35][index % 3];
    const next = (): GridPuzzle => randomGrid(space, sizeAt(index, space), random, wallPercent);
    const best =
      greatest(
        range(TRIES).map(next),
        isCutOff ? cutOffOf : index % 2 ? windingOf : (each) => movesOn(each),
      ) ?? next();
    const trap = isTrap
      ? range(TRIES_FOR_TRAP)
          .map(next)
          .find((each) => lossOn(each, index % 4 === 0) > 0)
      : undefined;
    const puzzle = trap ?? best;
    return index === 9 && canCoincide ? { ...puzzle, goal: puzzle.start } : puzzle;
  });
}
