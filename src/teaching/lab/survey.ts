import { twoFloods } from '../../algorithms/diameter';
import { bfs } from '../../algorithms/solvers/bfs';
import { walkBack } from '../../algorithms/solvers/walk-back';
import { EAST, NORTH, SOUTH, WEST, type Grid } from '../../maze/grid';
import { Maze } from '../../maze/maze';
import { deadEnds } from '../../maze/measures';
import { drain } from '../../maze/step';
import { Board } from '../../run/board';
import { makeMaze } from '../../run/journey';
import { planOf, type Setup } from '../../run/setup';
import { setupAt, type OnProgress, type Sample } from './sample';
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

/** Carves on a board, so that steps and memory are the very figures that Explore shows. */
function watchCarving(
  setup: Setup,
  grid: Grid,
): { maze: Maze; steps: number; examined: number; memory: number } {
  const board = new Board(new Maze(grid));
  const carving = makeMaze(setup);
  for (let steps = 0; ;) {
    const next = carving.next();
    if (next.done)
      return { maze: next.value, steps, examined: board.counts.examined, memory: board.counts.peak };
    if (next.value.kind !== 'phase') steps++;
    board.apply(next.value);
  }
}

function textureOf(maze: Maze): { junctions: number; straightness: number } {
  let junctions = 0;
  let corridors = 0;
  let straights = 0;
  for (let cell = 0; cell < maze.grid.size; cell++) {
    if (maze.exitCount(cell) > 2) junctions++;
    if (maze.exitCount(cell) !== 2) continue;
    corridors++;
    const isUpright = maze.isOpen(cell, NORTH) && maze.isOpen(cell, SOUTH);
    if (isUpright || (maze.isOpen(cell, EAST) && maze.isOpen(cell, WEST))) straights++;
  }
  return { junctions, straightness: (100 * straights) / Math.max(1, corridors) };
}

export function takeSurvey(sample: Sample, onProgress?: OnProgress): Survey {
  const plan = planOf({ ...setupAt(sample, 0), stopAtGoal: false });
  const { grid, start, order } = plan;
  const values = Object.fromEntries(TRAIT_IDS.map((id) => [id, [] as number[]])) as Survey['values'];
  const visits = new Float64Array(grid.size);
  const distances = new Float64Array(grid.size);

  for (let index = 0; index < sample.count; index++) {
    const { maze, ...effort } = watchCarving(setupAt(sample, index), grid);
    const found = drain(bfs(maze, plan));
    const route = drain(walkBack(maze, found, order));
    for (const cell of route) visits[cell]++;
    for (let cell = 0; cell < grid.size; cell++) distances[cell] += found.distance[cell];

    const traits: Record<Trait, number> = {
      'dead-ends': deadEnds(maze).length,
      ...textureOf(maze),
      solution: route.length - 1,
      // Every generator makes a tree, where two floods are exact.
      diameter: drain(twoFloods(maze, start, order)).length - 1,
      ...effort,
    };
    for (const id of TRAIT_IDS) values[id].push(traits[id]);
    onProgress?.(index + 1);
  }
  return {
    ...sample,
    values,
    traffic: Array.from(visits, (total) => (100 * total) / sample.count),
    distance: Array.from(distances, (total) => total / sample.count),
  };
}
