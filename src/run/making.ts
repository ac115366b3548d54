import { phaseOf, type Algorithm, type MazeGenerator, type Phase } from '../algorithms/algorithm';
import { braid } from '../algorithms/braid';
import { braiding } from '../algorithms/braid.explain';
import { byId, checkSupported, GENERATORS } from '../algorithms/catalogue';
import { scatterCosts } from '../algorithms/costs';
import { scattering } from '../algorithms/costs.explain';
import type { Scene } from '../algorithms/explanation';
import { ignoreSteps, step, type Steps } from '../algorithms/step';
import { counted } from '../algorithms/words';
import { finish, type Job } from '../graph/job';
import { MazeDraft, type Maze } from '../maze/maze';
import { measuring } from '../graph/measures';
import { Random } from '../graph/random';
import type { MazeOrGraph } from '../maze/maze-or-graph';
import { gridOn } from '../maze/shapes';
import { recipeOf, type Recipe, type Setup } from './setup';

const generatorOf = ({ generator }: Recipe): MazeGenerator => byId(GENERATORS, generator);

/** Carves the setup's maze, unless it is drawn, and measures it. */
export function mazeMaker(setup: Setup, generator = generatorOf(recipeOf(setup))): Algorithm {
  return {
    phases: setup.drawn ? [] : phasesOfMaking(setup, generator),
    *run(record, findings) {
      findings.maze = setup.drawn
        ? setup.drawn
        : yield* carvingMaze(setup, record, new Random(setup.seed), generator);
      findings.measures = yield* measuring(findings.maze);
    },
  };
}

function phasesOfMaking(recipe: Recipe, generator: MazeGenerator): Phase[] {
  const carving = { ...generator, sentences: { ...generator.sentences, carved } };
  const phases = [phaseOf('carve', 'Carve', 'maze', carving)];
  if (recipe.braid > 0) phases.push(phaseOf('braid', 'Add loops', 'maze', braiding));
  if (recipe.costs) phases.push(phaseOf('costs', 'Add costs', 'maze', scattering));
  return phases;
}

export function* carvingMaze(
  recipe: Recipe,
  record = ignoreSteps,
  random = new Random(recipe.seed),
  generator = generatorOf(recipe),
): Job<Maze> {
  const maze = new MazeDraft(gridOn(recipe));
  checkSupported(maze.grid, generator);
  yield* record(generator.carve(maze, random), 'carve');
  yield* record(finishCarving());
  if (recipe.braid > 0) yield* record(braid(maze, random, recipe.braid), 'braid');
  if (recipe.costs) yield* record(scatterCosts(maze, random), 'costs');
  return maze.finish();
}

export function* makingMaze(setup: Setup): Job<MazeOrGraph> {
  return setup.drawn ? setup.drawn : yield* carvingMaze(setup);
}

export function makeMaze(recipe: Recipe): Maze {
  return finish(carvingMaze(recipe));
}

function* finishCarving(): Steps {
  yield step('carved').mark('carved');
}

function carved({ grid }: Scene): string {
  return `The maze is carved: ${counted(grid.size, 'cell')} and ${counted(grid.size - 1, 'passage')}, with exactly one route between any two cells.`;
}
