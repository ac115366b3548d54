import type { Findings } from '../algorithms/algorithm';
import { braid } from '../algorithms/braid';
import { byId, GENERATORS, SOLVERS } from '../algorithms/catalogue';
import { scatterCosts } from '../algorithms/costs';
import { twoFloods } from '../algorithms/diameter';
import { exactDiameter } from '../algorithms/exact-diameter';
import { dijkstra } from '../algorithms/solvers/dijkstra';
import { NO_CELL, type Cell } from '../maze/grid';
import { MazeDraft, type Maze } from '../maze/maze';
import { isTree, measure } from '../maze/measures';
import { Random } from '../maze/random';
import { relay, through, type Relay } from '../maze/relay';
import { quietly, step } from '../maze/step';
import { planOf, type Plan, type Setup } from './setup';

export const makeMaze = relay(function* (setup: Setup): Relay<Maze> {
  if (setup.drawn) return setup.drawn;
  const maze = new MazeDraft(planOf(setup).grid);
  const random = new Random(setup.seed);

  yield step.phase('carve');
  yield* through(byId(GENERATORS, setup.generator).carve(maze, random));
  yield step.finish('carved');

  if (setup.braid > 0) {
    yield step.phase('braid');
    yield* through(braid(maze, random, setup.braid));
  }
  if (setup.costs) {
    yield step.phase('costs');
    yield* through(scatterCosts(maze, random));
  }
  return maze.finish();
});

/** The route from the start to a goal, or null where the solver finds none. */
export const solve = relay(function* (maze: Maze, solverId: string, plan: Plan): Relay<Cell[] | null> {
  const solver = byId(SOLVERS, solverId);

  yield step.phase('solve');
  const found = yield* through(solver.search(maze, plan));
  if (found.goal === NO_CELL) return null;

  yield step.phase('walk-back');
  return yield* through(solver.wayBack.walk(maze, found, plan.order));
});

/** The whole run. It fills in `findings` on the way, ahead of the steps whose sentences need them. */
export const journey = relay(function* (setup: Setup, findings: Findings): Relay<void> {
  const plan = planOf(setup);
  const maze = (findings.maze = yield* through(makeMaze(setup)));
  // The recorder may rest on either side of this, which takes a while in a large maze.
  yield step.pause();
  const measures = (findings.measures = measure(maze));
  yield step.pause();
  const { least } = byId(SOLVERS, setup.solver);
  const isSureOfBest = least === 'cost' || (least === 'moves' && !maze.hasCosts);
  const hasChoice = !isTree(measures) || plan.goals.length > 1;
  if (hasChoice && !isSureOfBest) {
    findings.best = yield* through(quietly(solve(maze, dijkstra.id, { ...plan, stopAtGoal: true })));
  }
  findings.route = yield* through(solve(maze, setup.solver, plan));
  if (!isTree(measures)) findings.exactDiameter = exactDiameter(maze, measures);
  yield* through(twoFloods(maze, plan.root, plan.order));
});
