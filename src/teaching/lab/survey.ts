import { everywhereFrom } from '../../algorithms/algorithm';
import { twoFloods } from '../../algorithms/diameter';
import { bfs } from '../../algorithms/solvers/bfs';
import { walkBack } from '../../algorithms/solvers/walk-back';
import { resultOf, watchSteps } from '../../algorithms/step';
import { finish, type Job } from '../../graph/job';
import { Maze } from '../../maze/maze';
import { deadEnds } from '../../graph/measures';
import { gridOn } from '../../maze/shapes';
import { Board } from '../../run/board';
import { carveMaze } from '../../run/make-maze';
import { planOf } from '../../run/plan';
import type { GeneratedSetup } from '../../run/setup';
import { setupAt, type Sample } from './sample';
import { TRAIT_IDS, type Trait } from './traits';

/** A sample, measured. */
export interface Survey extends Sample {
  /** For each trait, one value a maze. */
  values: Record<Trait, number[]>;
  /** For each cell, the percentage of solutions that pass through it. */
  traffic: number[];
  /** For each cell, its mean distance from the top left, in moves. */
  distance: number[];
}

/** Carves on a board, so that steps and memory are the same figures that Explore shows. */
function measureCarving(
  setup: GeneratedSetup,
): Record<'steps' | 'examined' | 'memory', number> & { maze: Maze } {
  const board = new Board(new Maze(gridOn(setup)));
  let steps = 0;
  const record = watchSteps((step) => {
    steps++;
    board.apply(step);
  });
  const maze = finish(carveMaze(setup, record));
  return { maze, steps, examined: board.counts.examined, memory: board.counts.peak };
}

function textureOf(maze: Maze): { junctions: number; straightness: number } {
  let junctions = 0;
  let corridors = 0;
  let straights = 0;
  for (let cell = 0; cell < maze.size; cell++) {
    if (maze.exitCount(cell) > 2) junctions++;
    if (maze.exitCount(cell) !== 2) continue;
    corridors++;
    const [one, other] = maze.neighbours(cell).map((next) => maze.grid.sideTowards(cell, next));
    if (maze.grid.areOpposite(cell, one, other)) straights++;
  }
  return { junctions, straightness: (100 * straights) / Math.max(1, corridors) };
}

export function* takeSurvey(sample: Sample): Job<Survey> {
  const { grid, start, goals } = planOf(setupAt(sample, 0));
  const values = Object.fromEntries(TRAIT_IDS.map((id) => [id, [] as number[]])) as Survey['values'];
  const visits = new Float64Array(grid.size);
  const distances = new Float64Array(grid.size);

  for (let index = 0; index < sample.count; index++) {
    const { maze, ...effort } = measureCarving(setupAt(sample, index));
    const { distance } = resultOf(bfs(maze, everywhereFrom(start)));
    const route = resultOf(walkBack(maze, { goal: goals.cells[0], distance }));
    for (const cell of route) visits[cell]++;
    for (let cell = 0; cell < grid.size; cell++) distances[cell] += distance.get(cell);

    const traits: Record<Trait, number> = {
      'dead-ends': deadEnds(maze).length,
      ...textureOf(maze),
      solution: route.length - 1,
      // Every generator makes a tree, where two floods are exact.
      diameter: resultOf(twoFloods(maze, start)).length - 1,
      ...effort,
    };
    for (const id of TRAIT_IDS) values[id].push(traits[id]);
    yield (index + 1) / sample.count;
  }
  return {
    ...sample,
    values,
    traffic: Array.from(visits, (total) => (100 * total) / sample.count),
    distance: Array.from(distances, (total) => total / sample.count),
  };
}
