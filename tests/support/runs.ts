import fc from 'fast-check';
import { GENERATORS, SOLVERS } from '../../src/algorithms/catalogue';
import { Grid } from '../../src/maze/grid';
import { MazeDraft } from '../../src/maze/maze';
import { cellName } from '../../src/maze/places';
import { Random } from '../../src/maze/random';
import { drain } from '../../src/maze/step';
import { Cursor } from '../../src/run/cursor';
import { makeMaze } from '../../src/run/journey';
import { DEFAULT_SETUP } from '../../src/run/setup';
import { Timeline } from '../../src/run/timeline';

fc.configureGlobal({ seed: 20_240_229, numRuns: 100 });
export { fc };

export const setupOf = (changes = {}) => ({ ...DEFAULT_SETUP, ...changes });
export const mazeOf = (changes) => drain(makeMaze(setupOf(changes)));
export const timelineOf = (changes) => new Timeline(setupOf(changes)).record();
export const spanOf = (timeline, id) => timeline.spans.find((span) => span.id === id);
export const frameAtEndOf = (timeline, id) => new Cursor(timeline).seek(spanOf(timeline, id).end);

export function openGrid(rows, cols) {
  const maze = new MazeDraft(new Grid(rows, cols));
  maze.openAll();
  return maze.finish();
}

export function* framesOf(timeline) {
  const cursor = new Cursor(timeline);
  for (let position = 0; position <= timeline.length; position++) yield cursor.seek(position);
}

export const anySeed = fc.integer({ min: 0, max: 2 ** 32 - 1 });
export const anyOrder = fc.shuffledSubarray([...'nesw'], { minLength: 4 }).map((letters) => letters.join(''));
const anySide = fc.integer({ min: 1, max: 9 });

export const anySetup = fc.tuple(anySide, anySide).chain(([rows, cols]) => {
  const place = fc.nat(rows * cols - 1).map((cell) => cellName(new Grid(rows, cols), cell));
  return fc
    .record({
      generator: fc.constantFrom(...GENERATORS.map(({ id }) => id)),
      solver: fc.constantFrom(...SOLVERS.map(({ id }) => id)),
      costs: fc.boolean(),
      seed: anySeed,
      braid: fc.constantFrom(0, 0, 1, 30, 100),
      start: place,
      goals: fc.uniqueArray(place, { minLength: 1, maxLength: 2 }),
      root: fc.option(place),
      stopAtGoal: fc.boolean(),
      order: anyOrder,
    })
    .map((changes) => setupOf({ ...changes, rows, cols }));
});

/** Each wall is open by chance, so these have loops, islands and blocked cells. */
export const anyMaze = fc
  .tuple(anySide, anySide, anySeed, fc.integer({ min: 30, max: 100 }))
  .map(([rows, cols, seed, percentOpen]) => {
    const maze = new MazeDraft(new Grid(rows, cols));
    const random = new Random(seed);
    for (let cell = 0; cell < rows * cols; cell++) {
      for (const next of maze.grid.neighbours(cell)) {
        if (next > cell && random.below(100) < percentOpen) maze.link(cell, next);
      }
    }
    for (let cell = 1; cell < rows * cols; cell++) if (random.below(20) === 0) maze.block(cell);
    return maze.finish();
  });
