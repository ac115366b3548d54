import type { MazeGenerator, Solver } from '../algorithms/algorithm';
import { braid } from '../algorithms/braid';
import { byId, GENERATORS, whyUnsupported, SOLVERS } from '../algorithms/catalogue';
import { scatterCosts } from '../algorithms/costs';
import { twoFloods } from '../algorithms/diameter';
import { findingDiameter } from '../algorithms/exact-diameter';
import type { Findings } from '../algorithms/explanation';
import { cheapestFirst } from '../algorithms/solvers/dijkstra.explain';
import { pausing, step, unwatched, type Steps } from '../algorithms/step';
import { NO_CELL, type Cell } from '../graph/graph';
import { finish, type Job } from '../graph/job';
import type { Chooser } from '../maze/chooser';
import { MazeDraft, type Maze } from '../maze/maze';
import { isTree, measuring, type Measures } from '../maze/measures';
import { Random } from '../maze/random';
import type { Topology } from '../maze/topology';
import type { PhaseId } from './phases';
import { planOf, type Plan } from './plan';
import { gridOf, type Setup } from './setup';

/**
 * A run, as one leg after another. Whoever runs it takes each leg's steps straight from its generator, and sends
 * its result back. Passing every step up through `yield*` would add half again to the time.
 */
export type Journey<Result = void> = Generator<Steps<unknown>, Result, unknown>;

export function* leg<Result>(steps: Steps<Result>): Journey<Result> {
  return (yield steps) as Result;
}

export function* phase<Result>(id: PhaseId, steps: Steps<Result>): Journey<Result> {
  yield [step.phase(id)].values();
  return yield* leg(steps);
}

/** Every step of a journey in one sequence, for code that is in no hurry. */
export function* stepsOf<Result>(journey: Journey<Result>): Steps<Result> {
  let next = journey.next();
  while (!next.done) next = journey.next(yield* next.value);
  return next.value;
}

/** A journey as a job, with nobody to watch its steps. */
export function* travelling<Result>(journey: Journey<Result>): Job<Result> {
  let next = journey.next();
  while (!next.done) next = journey.next(yield* unwatched(next.value));
  return next.value;
}

function fitting<Entry extends MazeGenerator | Solver>(
  entries: readonly Entry[],
  id: string,
  grid: Topology,
): Entry {
  const entry = byId(entries, id);
  const obstacle = whyUnsupported(grid, entry);
  if (obstacle) throw new Error(obstacle);
  return entry;
}

/** `choose` steers the generator's choices of a neighbour. */
export function* making(setup: Setup, choose?: Chooser): Journey<Maze> {
  if (setup.drawn) return setup.drawn;
  const maze = new MazeDraft(gridOf(setup));
  const random = new Random(setup.seed, choose);

  yield* phase('carve', fitting(GENERATORS, setup.generator, maze.grid).carve(maze, random));
  yield [step.finish('carved')].values();
  if (setup.braid > 0) yield* phase('braid', braid(maze, random, setup.braid));
  if (setup.costs) yield* phase('costs', scatterCosts(maze, random));
  return maze.finish();
}

export function makeMaze(setup: Setup): Maze {
  return finish(travelling(making(setup)));
}

/** The route from the start to a goal, or null where the solver finds none. */
export function* solving(maze: Maze, solverId: string, plan: Plan): Journey<Cell[] | null> {
  const solver = fitting(SOLVERS, solverId, maze.grid);
  if (solver.heuristicOptions) yield pausing(plan.goals.preparing(plan.heuristic.estimate));

  // A search that is to go on is never told of a goal, and the first that it takes is noted for it.
  let firstGoal = NO_CELL;
  const noteGoal = (cell: Cell): false => {
    if (firstGoal === NO_CELL && plan.goals.has(cell)) firstGoal = cell;
    return false;
  };
  const goesOn = !plan.stopAtGoal && solver.goingOn !== undefined;
  const found = yield* phase('solve', solver.search(maze, goesOn ? { ...plan, isGoal: noteGoal } : plan));
  const goal = goesOn ? firstGoal : found.goal;
  if (goal === NO_CELL) return null;
  return yield* phase('walk-back', solver.wayBack.walk(maze, { ...found, goal }, plan.choose));
}

/** The maze, made and solved. It fills in `findings` on the way, ahead of the steps whose sentences need them. */
export function* toTheGoal(setup: Setup, findings: Findings): Journey<[Maze, Measures]> {
  const plan = planOf(setup);
  const maze = (findings.maze = yield* making(setup));
  const measures = (findings.measures = yield* leg(pausing(measuring(maze))));

  const { least } = byId(SOLVERS, setup.solver);
  findings.mayOverestimate =
    least === 'cost' && (plan.heuristic.weight > 1 || plan.heuristic.estimate === 'table');
  const isSureOfBest =
    (least === 'cost' && !findings.mayOverestimate) || (least === 'moves' && !maze.hasCosts);
  const hasChoice = !isTree(measures) || plan.goals.cells.length > 1;
  if (hasChoice && !isSureOfBest) {
    const cheapest = solving(maze, cheapestFirst.id, { ...plan, stopAtGoal: true });
    findings.best = yield* leg(pausing(travelling(cheapest)));
  }
  findings.route = yield* solving(maze, setup.solver, plan);
  return [maze, measures];
}

/** A drawn maze is the same one for every solver, start and goal. */
const diameters = new WeakMap<Maze, number | null>();

export function* wholeJourney(setup: Setup, findings: Findings): Journey {
  const [maze, measures] = yield* toTheGoal(setup, findings);
  if (!isTree(measures)) {
    if (!diameters.has(maze)) diameters.set(maze, yield* leg(pausing(findingDiameter(maze, measures))));
    findings.exactDiameter = diameters.get(maze);
  }
  const { root, choose } = planOf(setup);
  yield twoFloods(maze, root, choose);
}
