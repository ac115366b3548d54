import * as v from 'valibot';
import type { MazeGenerator, Solver } from '../algorithms/algorithm';
import { byId, GENERATORS, whyUnsupported, SOLVERS } from '../algorithms/catalogue';
import { MAX_WEIGHT, type Heuristic } from '../algorithms/heuristic';
import { either, ON_OFF, oneOf, onOff, wholeNumber, type Field, type Settings } from '../formats/fields';
import { finish, type Job } from '../graph/job';
import { ESTIMATES } from '../maze/goals';
import { MAX_SEED } from '../graph/random';
import type { GridOrGraph } from '../maze/maze-or-graph';
import { SHAPE_IDS, SHAPES } from '../maze/shapes';
import { changed, DEFAULT_SETUP, gridOf, recipeOf, withFields, type Recipe, type Setup } from '../run/setup';
import { packedMaskFor, packingMask, packMask, unpackingMask } from './packed-mask';
import { PACKED_MAZE, packingMaze, packMaze, unpackingMaze } from './packed-maze';
import { Parameters } from './parameters';
import { goalsIn, placeIn, readingGoals, writePlace, writingGoals } from './places';

export const SHAPE = oneOf(SHAPE_IDS);
export const SEED = wholeNumber(0, MAX_SEED);
export const PERCENTAGE = wholeNumber(0, 100);

const WEIGHT_RULE = `a number from 1 to ${MAX_WEIGHT}, in steps of 0.5`;
/** Halves are exact in binary, so two labels that should tie do. */
export const WEIGHT: Field<number> = v.pipe(
  v.string(),
  v.regex(/^\d+(\.[05]0*)?$/, WEIGHT_RULE),
  v.transform(Number),
  v.check((weight) => weight >= 1 && weight <= MAX_WEIGHT, WEIGHT_RULE),
);

const ORDER: Field<string> = v.pipe(
  v.string(),
  v.toLowerCase(),
  v.check((order) => [...order].sort().join('') === 'ensw', 'the letters n, e, s and w, each once'),
);

/** The id of an algorithm that can run on the grid. */
export function algorithmFor(grid: GridOrGraph, entries: readonly (MazeGenerator | Solver)[]): Field<string> {
  const problemWith = (id: string): string | undefined => whyUnsupported(grid, byId(entries, id));
  return v.pipe(
    oneOf(entries.map(({ id }) => id)),
    v.check(
      (id) => !problemWith(id),
      ({ input }) => `another, since ${problemWith(input)?.slice(0, -1)}`,
    ),
  );
}

/** The settings of the solver. */
export function readSearch(
  parameters: Settings,
  base: Setup = DEFAULT_SETUP,
): Pick<Setup, 'solver' | 'order' | keyof Heuristic> {
  return {
    solver: parameters.read('solver', algorithmFor(gridOf(base), SOLVERS), base.solver),
    order: parameters.read('order', ORDER, base.order),
    estimate: parameters.read('estimate', oneOf(ESTIMATES), base.estimate),
    weight: parameters.read('weight', WEIGHT, base.weight),
  };
}

/** The settings that decide the grid. */
function readPlot(parameters: Settings, earlier: Setup): Setup {
  const recipe = recipeOf(earlier);
  const shape = parameters.read('shape', SHAPE, recipe.shape);
  const { maxSide, fewestCols } = SHAPES[shape];
  const mask = parameters.read('mask', packedMaskFor(shape), null);
  return changed(earlier, {
    drawn: parameters.read('maze', PACKED_MAZE, earlier.drawn),
    shape,
    mask: mask ?? recipe.mask,
    rows: parameters.read('rows', wholeNumber(1, maxSide), (mask ?? recipe).rows),
    cols: parameters.read('cols', wholeNumber(fewestCols, maxSide), (mask ?? recipe).cols),
  });
}

/** What the parameters leave out is taken from `earlier`. */
export function readSetup(parameters: Settings, earlier: Setup = DEFAULT_SETUP): Setup {
  const base = readPlot(parameters, earlier);
  const grid = gridOf(base);
  const recipe = recipeOf(base);
  const generator = algorithmFor(base.drawn ? gridOf(DEFAULT_SETUP) : grid, GENERATORS);
  return withFields(base, {
    generator: parameters.read('gen', generator, recipe.generator),
    seed: parameters.read('seed', SEED, recipe.seed),
    braid: parameters.read('braid', PERCENTAGE, recipe.braid),
    costs: parameters.read('costs', ON_OFF, recipe.costs),
    ...readSearch(parameters, base),
    start: parameters.read('start', placeIn(grid, base.drawn), base.start),
    goals: parameters.read('goal', goalsIn(grid, base.drawn), base.goals),
    root: parameters.read('root', placeIn(grid, base.drawn), base.root),
    stopAtGoal: parameters.read('flood', either('goal', 'all'), base.stopAtGoal),
  });
}

function writeRecipe(recipe: Recipe): Record<string, string> {
  return {
    gen: recipe.generator,
    shape: recipe.shape,
    rows: `${recipe.rows}`,
    cols: `${recipe.cols}`,
    mask: recipe.mask ? packMask(recipe.mask) : '',
    seed: `${recipe.seed}`,
    braid: `${recipe.braid}`,
    costs: onOff(recipe.costs),
  };
}

export function writeSetup(setup: Setup): Record<string, string> {
  const grid = gridOf(setup);
  return {
    ...(setup.drawn ? { maze: packMaze(setup.drawn) } : writeRecipe(setup)),
    solver: setup.solver,
    estimate: setup.estimate,
    weight: `${setup.weight}`,
    start: writePlace(grid, setup.start),
    goal: finish(writingGoals(grid, setup.goals)),
    root: writePlace(grid, setup.root ?? ''),
    flood: setup.stopAtGoal ? 'goal' : 'all',
    order: setup.order,
  };
}

/** Unpacks what may be huge in a link. The results are cached, so `readSetup` is quick afterwards. */
export function* unpackingSetup(query: string): Job {
  const parameters = new Parameters(query);
  const [maze, mask, goals] = ['maze', 'mask', 'goal'].map((name) => parameters.read(name, v.string(), ''));
  if (maze) yield* unpackingMaze(maze);
  if (mask) yield* unpackingMask(mask);
  if (goals) yield* readingGoals(gridOf(readPlot(new Parameters(query), DEFAULT_SETUP)), goals);
}

/** Packs what may be huge in a setup. The results are cached, so `writeSetup` is quick afterwards. */
export function* packingSetup(setup: Setup): Job {
  if (setup.drawn) yield* packingMaze(setup.drawn);
  else if (setup.mask) yield* packingMask(setup.mask);
  yield* writingGoals(gridOf(setup), setup.goals);
}
