// The mazes that a check runs, from the smallest up, so that the first failure is a small one.
import { hang } from '../../algorithms/hanging';
import { Maze, type MazeDraft } from '../../maze/maze';
import { forEachPassage } from '../../maze/measures';
import { Random } from '../../maze/random';
import { SquareGrid } from '../../maze/square-grid';
import { makeMaze } from '../../run/journey';
import { DEFAULT_SETUP } from '../../run/setup';
import { problemOf, searchOn, type Problem } from './problem';
import { isCarving, type CodeTask } from './tasks';

type Kind = 'tree' | 'loops' | 'open' | 'cut' | 'same' | 'costs';

/** Rows, columns and a kind. `cut` has no route to its goal, and in `same` the start is the goal. `costs` has them even where moves count. */
// prettier-ignore
const PLAN: [number, number, Kind][] = [
  [1, 2, 'tree'], [1, 3, 'tree'], [3, 1, 'tree'], [2, 2, 'open'], [2, 2, 'tree'], [2, 3, 'open'], [2, 3, 'loops'], [3, 2, 'open'],
  [2, 3, 'tree'], [2, 4, 'open'], [3, 3, 'open'], [3, 3, 'loops'], [3, 3, 'tree'], [3, 3, 'open'],
  [1, 1, 'same'], [2, 2, 'same'], [1, 2, 'cut'], [3, 3, 'cut'],
  [3, 4, 'open'], [3, 4, 'loops'], [4, 3, 'costs'], [3, 5, 'open'], [4, 4, 'open'], [4, 4, 'loops'], [4, 4, 'tree'], [4, 4, 'costs'], [4, 4, 'same'],
  [4, 5, 'cut'], [4, 5, 'loops'], [5, 5, 'loops'], [5, 5, 'tree'], [5, 6, 'costs'], [2, 13, 'loops'], [12, 2, 'loops'], [6, 6, 'cut'], [6, 6, 'loops'],
  [6, 7, 'tree'], [6, 8, 'costs'], [7, 7, 'loops'], [7, 9, 'loops'],
];

function mazeFor(task: CodeTask, [rows, cols, kind]: (typeof PLAN)[number], seed: number): MazeDraft {
  const isTree = kind === 'tree' || task.entry === 'diameter';
  const generator = ['kruskal', 'backtracker', 'prim'][seed % 3];
  const maze = makeMaze({ ...DEFAULT_SETUP, generator, rows, cols, seed, braid: isTree ? 0 : 100 }).draft();
  if (kind === 'open' && !isTree) maze.openAll();
  return maze;
}

/** Whether a search that never lowers a label would reach the goal at too high a cost. */
function needsLowering(problem: Problem): boolean {
  const { log, findings } = searchOn(problem, 'dijkstra');
  const steps = Array.from({ length: log.length }, (_, index) => log.at(index));
  return steps.some(({ line, cell }) => line === 'lower' && findings.route?.includes(cell));
}

/** Whether the cheapest route is not a shortest one. */
function hasDetour(problem: Problem): boolean {
  const moves = (searchOn(problem, 'dijkstra').findings.route?.length ?? 0) - 1;
  return moves > hang(problem.maze, problem.start).depth[problem.goal];
}

/** Chance alone seldom puts these traps into a small maze. */
function hasItsTrap(task: CodeTask, kind: Kind, problem: Problem): boolean {
  if (task.least === 'cost' && kind === 'open') return needsLowering(problem);
  return task.entry !== 'solve' || kind !== 'costs' || hasDetour(problem);
}

function problemFor(task: CodeTask, plan: (typeof PLAN)[number], seed: number): Problem {
  const [rows, cols, kind] = plan;
  if (isCarving(task)) return problemOf(new Maze(new SquareGrid(rows, cols)), 0, 0, seed);
  const maze = mazeFor(task, plan, seed);
  const random = new Random(seed);
  if (task.least === 'cost' || kind === 'costs')
    forEachPassage(maze, (cell, next) => maze.setCost(cell, next, random.coin() ? 1 : 2 + random.below(8)));
  const [start, other = start] = random.shuffle(maze.grid.cells());
  if (kind === 'cut' && task.entry !== 'diameter')
    for (const next of maze.exits(other)) maze.unlink(other, next);
  return problemOf(maze.finish(), start, kind === 'same' ? start : other);
}

const MOST_TRIES = 50;

const suites = new WeakMap<CodeTask, readonly Problem[]>();

/** Remembered, since a whole class is checked on it. */
export function suiteFor(task: CodeTask): readonly Problem[] {
  const suite = suites.get(task) ?? makeSuite(task);
  suites.set(task, suite);
  return suite;
}

function makeSuite(task: CodeTask): Problem[] {
  return PLAN.map((plan, index) => {
    for (let tries = 1; ; tries++) {
      const problem = problemFor(task, plan, 100 * index + tries);
      if (tries === MOST_TRIES || hasItsTrap(task, plan[2], problem)) return problem;
    }
  });
}
