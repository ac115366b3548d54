// The mazes that a check runs, with the small ones first, so that the first failure is a small one.
import { twoFloods } from '../../algorithms/diameter';
import { bfsTree } from '../../algorithms/bfs-tree';
import { resultOf } from '../../algorithms/step';
import type { Cell } from '../../graph/graph';
import { Maze, MazeDraft } from '../../maze/maze';
import { forEachPassage } from '../../graph/measures';
import { Random } from '../../graph/random';
import { SquareGrid } from '../../maze/square-grid';
import { makeMaze } from '../../run/make-maze';
import { DEFAULT_SETUP } from '../../run/setup';
import { problemOf, runSolver, type Problem } from './problem';
import { isCarving, type CodeTask } from './tasks';
import { trapsFor } from './traps';

/**
 * `cut` walls in the goal, and `split` the cells round it too. In `same` the start is the goal. `costs` has costs even
 * where the task counts moves.
 */
type Kind = 'tree' | 'loops' | 'open' | 'cut' | 'split' | 'same' | 'costs';
type Plan = [rows: number, cols: number, kind: Kind];

// prettier-ignore
const PLANS: Plan[] = [
  [1, 2, 'tree'], [1, 3, 'tree'], [3, 1, 'tree'], [2, 2, 'open'], [2, 3, 'open'], [2, 3, 'loops'], [3, 2, 'open'],
  [2, 4, 'open'], [3, 3, 'open'], [3, 3, 'loops'], [3, 3, 'open'],
  [1, 1, 'same'], [2, 2, 'same'], [1, 2, 'cut'], [3, 3, 'cut'],
  [3, 4, 'open'], [3, 4, 'loops'], [4, 3, 'costs'], [3, 5, 'open'], [4, 4, 'open'], [4, 4, 'loops'], [4, 4, 'costs'], [4, 4, 'same'],
  [4, 5, 'split'], [4, 5, 'loops'], [5, 5, 'loops'], [5, 5, 'tree'], [5, 6, 'costs'], [2, 13, 'loops'], [12, 2, 'loops'], [6, 6, 'cut'], [6, 6, 'loops'],
  [6, 7, 'tree'], [6, 8, 'costs'], [7, 7, 'loops'], [7, 9, 'loops'],
];

/** For the tasks that return no route. Every wall of a corridor must be opened, so a generator that now and then skips one shows it. */
// prettier-ignore
const CORRIDORS: Plan[] = [[1, 20, 'tree'], [20, 1, 'tree'], [1, 24, 'tree'], [24, 1, 'tree']];

/** The only route runs straight over a cell with four exits, each way in turn, so that no neighbour can be overlooked. */
function crossroads(): Problem[] {
  const maze = new MazeDraft(new SquareGrid(3, 3));
  const middle = maze.grid.cellAt(1, 1);
  const arms = maze.grid.neighbours(middle);
  for (const arm of arms) maze.link(middle, arm);
  return arms.map((arm) => problemOf(maze.finish(), arm, 2 * middle - arm));
}

/** One corridor that winds through the grid, and costs over 1,000 in all: more than a guess at infinity such as 999. */
function costlyCorridor(): Problem {
  const side = 11;
  const maze = new MazeDraft(new SquareGrid(side, side));
  const cells = [...maze.grid.cells()].map((index) => {
    const row = Math.floor(index / side);
    return maze.grid.cellAt(row, row % 2 === 0 ? index % side : side - 1 - (index % side));
  });
  for (let index = 1; index < cells.length; index++) {
    maze.link(cells[index - 1], cells[index]);
    maze.setCost(cells[index - 1], cells[index], 9);
  }
  return problemOf(maze.finish(), cells[0], cells[cells.length - 1]);
}

function mazeFor(task: CodeTask, [rows, cols, kind]: Plan, seed: number): MazeDraft {
  const isTree = kind === 'tree' || task.entry === 'diameter';
  const generator = ['kruskal', 'backtracker', 'prim'][seed % 3];
  const maze = makeMaze({ ...DEFAULT_SETUP, generator, rows, cols, seed, braid: isTree ? 0 : 100 }).draft();
  if (kind === 'open' && !isTree) maze.openAll();
  return maze;
}

/** Whether a search that never lowers a label would reach the goal at too high a cost. */
function needsLowering(problem: Problem): boolean {
  const { log, findings } = runSolver(problem, 'dijkstra');
  const steps = Array.from({ length: log.length }, (_, index) => log.at(index));
  return steps.some(({ name, cell }) => name === 'lower' && findings.route?.includes(cell));
}

/** Whether the cheapest route is not a shortest one. */
function hasDetour(problem: Problem): boolean {
  const moves = (runSolver(problem, 'dijkstra').findings.route?.length ?? 0) - 1;
  return moves > bfsTree(problem.maze, problem.start).depth[problem.goal];
}

const longestPath = ({ maze, start }: Problem): Cell[] => resultOf(twoFloods(maze, start));

/** With the start as the root: whether the top cell of the longest path has three or more children. */
function hasThirdBranch(problem: Problem): boolean {
  const { depth } = bfsTree(problem.maze, problem.start);
  const [top] = longestPath(problem).sort((one, other) => depth[one] - depth[other]);
  return problem.maze.neighbours(top).length - Number(top !== problem.start) >= 3;
}

/** Chance alone seldom puts these traps into a small maze. */
function hasItsTrap(task: CodeTask, kind: Kind, problem: Problem): boolean {
  if (task.entry === 'diameter') return kind === 'tree' || kind === 'open' || hasThirdBranch(problem);
  if (task.least === 'cost' && kind === 'open') return needsLowering(problem);
  return task.entry !== 'solve' || kind !== 'costs' || hasDetour(problem);
}

function problemFor(task: CodeTask, plan: Plan, seed: number): Problem {
  const [rows, cols, kind] = plan;
  if (isCarving(task)) return problemOf(new Maze(new SquareGrid(rows, cols)), 0, 0, seed);
  const maze = mazeFor(task, plan, seed);
  const random = new Random(seed);
  if (task.least === 'cost' || kind === 'costs')
    forEachPassage(maze, (cell, next) => maze.setCost(cell, next, random.coin() ? 1 : 2 + random.below(8)));
  const [start, other = start] = random.shuffle(maze.grid.cells());
  if ((kind === 'cut' || kind === 'split') && task.entry !== 'diameter') {
    const island = [other, ...(kind === 'split' ? maze.neighbours(other) : [])].filter(
      (cell) => cell !== start,
    );
    for (const cell of island)
      for (const next of maze.neighbours(cell)) if (!island.includes(next)) maze.unlink(cell, next);
  }
  return problemOf(maze.finish(), start, kind === 'same' ? start : other);
}

const MAX_TRIES = 50;

const suites = new WeakMap<CodeTask, readonly Problem[]>();

/** Cached, since a whole class is checked on it. */
export function suiteFor(task: CodeTask): readonly Problem[] {
  let suite = suites.get(task);
  if (!suite) {
    const planned = generatedProblems(task);
    // The last problem stays last, since it is the one shown beside our own search.
    suite = [...planned.slice(0, -1), ...trapsFor(task.id), ...planned.slice(-1)];
    suites.set(task, suite);
  }
  return suite;
}

/** The suite without the mazes of traps.json. */
export function generatedProblems(task: CodeTask): Problem[] {
  const planned = (plans: Plan[]): Problem[] =>
    plans.map((plan, index) => {
      for (let tries = 1; ; tries++) {
        const problem = problemFor(task, plan, 100 * index + tries);
        if (tries === MAX_TRIES || hasItsTrap(task, plan[2], problem)) return problem;
      }
    });
  const problems = planned(PLANS);
  // The corridor takes the place of the largest tree.
  if (task.least === 'cost')
    problems[PLANS.findLastIndex(([, , kind]) => kind === 'tree')] = costlyCorridor();
  problems.splice(-1, 0, ...(task.entry === 'solve' ? crossroads() : planned(CORRIDORS)));
  return problems;
}

/** Large and open, so that a program has many chances to show how it takes cells and lowers labels. */
export function largeOpenProblem(task: CodeTask): Problem {
  const problem = problemOf(problemFor(task, [7, 7, 'open'], 1).maze);
  if (task.entry !== 'diameter') return problem;
  // From the middle, one flood falls furthest short.
  const path = longestPath(problem);
  return { ...problem, start: path[path.length >> 1] };
}
