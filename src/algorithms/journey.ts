import { NO_CELL, type Cell } from '../maze/grid';
import { MazeDraft, type Maze } from '../maze/maze';
import { isTree, measure } from '../maze/measures';
import { Random } from '../maze/random';
import { quietly, step, type Steps } from '../maze/step';
import type { Findings } from './algorithm';
import { braid } from './braid';
import { byId, GENERATORS, SOLVERS } from './catalogue';
import { scatterCosts } from './costs';
import { twoFloods } from './diameter';
import { exactDiameter } from './exact-diameter';
import { planOf, type Plan, type Setup } from './setup';
import { dijkstra } from './solvers/dijkstra';

export function* makeMaze(setup: Setup): Steps<Maze> {
  if (setup.drawn) return setup.drawn;
  const maze = new MazeDraft(planOf(setup).grid);
  const random = new Random(setup.seed);

  yield step.phase('carve');
  yield* byId(GENERATORS, setup.generator).carve(maze, random);
  yield step.finish('carved');

  if (setup.braid > 0) {
    yield step.phase('braid');
    yield* braid(maze, random, setup.braid);
  }
  if (setup.costs) {
    yield step.phase('costs');
    yield* scatterCosts(maze, random);
  }
  return maze.finish();
}

/** The route from the start to a goal, or null where the solver finds none. */
export function* solve(
  maze: Maze,
  solverId: string,
  plan: Plan,
): Steps<Cell[] | null> {
  const solver = byId(SOLVERS, solverId);

  yield step.phase('solve');
  const found = yield* solver.search(maze, plan);
  if (found.goal === NO_CELL) return null;

  yield step.phase('walk-back');
  return yield* solver.wayBack.walk(maze, found, plan.order);
}

/** The whole run. It fills in `findings` on the way, ahead of the steps whose sentences need them. */
export function* journey(setup: Setup, findings: Findings): Steps {
  const plan = planOf(setup);
  const maze = (findings.maze = yield* makeMaze(setup));
  const measures = (findings.measures = measure(maze));
  const { least } = byId(SOLVERS, setup.solver);
  const isSureOfBest =
    least === 'cost' || (least === 'moves' && !maze.hasCosts);
  const hasChoice = !isTree(measures) || plan.goals.length > 1;
  if (hasChoice && !isSureOfBest) {
    findings.best = yield* quietly(
      solve(maze, dijkstra.id, { ...plan, stopAtGoal: true }),
    );
  }
  findings.route = yield* solve(maze, setup.solver, plan);
  if (!isTree(measures)) findings.exactDiameter = exactDiameter(maze, measures);
  yield* twoFloods(maze, plan.root, plan.order);
}
