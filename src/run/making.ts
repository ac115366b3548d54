import { phaseOf, type Algorithm, type MazeGenerator } from '../algorithms/algorithm';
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
import { asMaze, type MazeOrGraph } from '../maze/maze-or-graph';
import { gridOn } from '../maze/shapes';
import type { Setup } from './setup';

const generatorOf = (setup: Setup): MazeGenerator => byId(GENERATORS, setup.generator);

/** Carves the setup's maze, unless it is given, and measures it. */
export function mazeMaker(setup: Setup, generator = generatorOf(setup)): Algorithm {
  const carving = { ...generator, sentences: { ...generator.sentences, carved } };
  const phases = [phaseOf('carve', 'Carve', 'maze', carving)];
  if (setup.braid > 0) phases.push(phaseOf('braid', 'Add loops', 'maze', braiding));
  if (setup.costs) phases.push(phaseOf('costs', 'Add costs', 'maze', scattering));
  return {
    phases: setup.drawn ? [] : phases,
    *run(record, findings) {
      findings.maze = setup.drawn ?? (yield* carvingMaze(setup, record, new Random(setup.seed), generator));
      findings.measures = yield* measuring(findings.maze);
    },
  };
}

export function* carvingMaze(
  setup: Setup,
  record = ignoreSteps,
  random = new Random(setup.seed),
  generator = generatorOf(setup),
): Job<Maze> {
  const maze = new MazeDraft(gridOn(setup));
  checkSupported(maze.grid, generator);
  yield* record(generator.carve(maze, random), 'carve');
  yield* record(finishCarving());
  if (setup.braid > 0) yield* record(braid(maze, random, setup.braid), 'braid');
  if (setup.costs) yield* record(scatterCosts(maze, random), 'costs');
  return maze.finish();
}

export function* makingMaze(setup: Setup): Job<MazeOrGraph> {
  return setup.drawn ?? (yield* carvingMaze(setup));
}

export function makeMaze(setup: Setup): Maze {
  return asMaze(finish(makingMaze(setup)));
}

function* finishCarving(): Steps {
  yield step('carved').mark('carved');
}

function carved({ grid }: Scene): string {
  return `The maze is carved: ${counted(grid.size, 'cell')} and ${counted(grid.size - 1, 'passage')}, with exactly one route between any two cells.`;
}
