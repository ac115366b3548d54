// Whether a program is truly wrong, by many mazes and by brute force. It shares nothing with Check's suite or judge.
import { Maze } from '../../../../src/maze/maze';
import { Random } from '../../../../src/graph/random';
import { SquareGrid } from '../../../../src/maze/square-grid';
import { makeMaze } from '../../../../src/run/make-maze';
import { DEFAULT_SETUP } from '../../../../src/run/setup';
import { diameterOf, distancesFrom, passagesOf } from '../../../support/brute-force';

const GENERATORS = ['backtracker', 'kruskal', 'prim', 'wilson', 'binary-tree', 'sidewinder'];

/** Up to 12 by 12, as the Maze menu makes them, or open, or with other costs or with walls put back. */
function anyProblem({ entry }, seed) {
  const random = new Random(seed);
  const [rows, cols] = [1 + random.below(12), 1 + random.below(12)];
  if (entry === 'generate') return { maze: new Maze(new SquareGrid(rows, cols)), start: 0, goal: 0, seed };
  const braid = entry === 'diameter' ? 0 : random.pick([0, 50, 100, 100]);
  const generator = random.pick(GENERATORS);
  const maze = makeMaze({
    ...DEFAULT_SETUP,
    generator,
    rows,
    cols,
    seed,
    braid,
    costs: seed % 5 > 0,
  }).draft();
  if (entry !== 'diameter') {
    if (random.below(3) === 0) maze.openAll();
    const [dearest, isCut] = [random.pick([0, 0, 3, 9]), random.below(6) === 0];
    for (const passage of passagesOf(maze)) {
      if (dearest > 0) maze.setCost(...passage, 1 + random.below(dearest));
      if (isCut && random.below(4) === 0) maze.unlink(...passage);
    }
  }
  const [start, goal] = random.coin() ? [0, rows * cols - 1] : [0, 0].map(() => random.cell(maze.grid));
  return { maze: maze.finish(), start, goal, seed };
}

const numberOf = (value) => value?.number ?? value;

/** Gives the test of a result. */
function testFor({ entry, least }, { maze, start, goal }) {
  const { grid } = maze;
  const cellOf = (name) => (typeof name === 'string' ? grid.cellNamed(name) : -1);
  if (entry === 'generate') return ({ linked }) => isSpanningTree(grid, linked.map(cellOf));
  if (entry === 'diameter') {
    const moves = diameterOf(maze);
    return ({ answer }) => numberOf(answer.scalar) === moves;
  }
  const costOf = (from, to) => (least === 'cost' ? maze.cost(from, to) : 1);
  const truth = distancesFrom(maze, start, costOf);
  if (entry === 'distances')
    return ({ answer: { entries } }) => {
      const given = new Map(entries?.map(([name, value]) => [cellOf(name), numberOf(value)]));
      const isRight = (moves, cell) =>
        moves < Infinity
          ? given.get(cell) === moves
          : !(typeof given.get(cell) === 'number' && given.get(cell) >= 0);
      return !given.has(-1) && truth.every(isRight);
    };
  return ({ answer }) => {
    const route = answer.scalar === null ? [] : answer.items?.map(cellOf);
    if (!route?.length) return route !== undefined && truth[goal] === Infinity;
    if (route[0] !== start || route.at(-1) !== goal || route.includes(-1)) return false;
    const moves = route.slice(1).map((cell, index) => [route[index], cell]);
    if (!moves.every((move) => maze.isLinked(...move))) return false;
    return !least || moves.reduce((sum, move) => sum + costOf(...move), 0) === truth[goal];
  };
}

function isSpanningTree(grid, ends) {
  const maze = new Maze(grid).draft();
  for (let index = 0; index < ends.length; index += 2) maze.link(ends[index], ends[index + 1]);
  const joined = new Set([0]);
  for (const cell of joined) for (const near of maze.neighbours(cell)) joined.add(near);
  return joined.size === grid.size && passagesOf(maze).length === grid.size - 1;
}

/** The problem with `isRight`, which tests a result. */
export function caseOf(task, problem) {
  const test = testFor(task, problem);
  return { ...problem, isRight: (result) => !result.failure && test(result) };
}

export const casesFor = (task, count) =>
  Array.from({ length: count }, (_, index) => caseOf(task, anyProblem(task, index + 1)));
