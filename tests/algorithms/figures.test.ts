// The expected figures come from a separate simulation; the dead ends agree with published tables.
import { expect, test } from 'vitest';
import { exactDiameter } from '../../src/algorithms/exact-diameter';
import { measure } from '../../src/maze/measures';
import { passagesOf } from '../support/brute-force';
import { frameAtEndOf, mazeOf, timelineOf } from '../support/runs';

const SAMPLE = 300;

function expectMean(valueFor, mean, deviation, rounding = 0) {
  const values = Array.from({ length: SAMPLE }, (_, seed) => valueFor(seed));
  const error = Math.abs(values.reduce((sum, value) => sum + value) / SAMPLE - mean);
  expect(error).toBeLessThan((4 * deviation) / Math.sqrt(SAMPLE) + rounding);
}

test.each([
  ['binary-tree', 101.0, 5.0, 87, 4],
  ['sidewinder', 109.5, 5.4, 93, 7],
  ['aldous-broder', 116.15, 5.5, 120, 18],
  ['hunt-and-kill', 40.1, 3.4, 186, 29],
  ['backtracker', 42.4, 3.7, 324, 37],
])('%s has its known dead ends and diameter', (generator, deadEnds, deadEndsSd, diameter, diameterSd) => {
  expectMean(
    (seed) => measure(mazeOf({ generator, rows: 20, cols: 20, seed })).deadEnds,
    deadEnds,
    deadEndsSd,
  );
  const diameterFor = (seed) => {
    const maze = mazeOf({ generator, rows: 20, cols: 30, seed });
    return exactDiameter(maze, measure(maze));
  };
  // The known diameters are rounded to whole moves.
  expectMean(diameterFor, diameter, diameterSd, 0.5);
});

function countsOf3x3(generator) {
  const counts = new Map();
  for (let seed = 0; seed < 19_200; seed++) {
    const key = `${passagesOf(mazeOf({ generator, rows: 3, cols: 3, seed }))}`;
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return [...counts.values()];
}

const chiSquare = (counts) => counts.reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0);

test.each([
  ['binary-tree', 16],
  ['sidewinder', 64],
  ['backtracker', 88],
])('%s makes %i of the 192 mazes of 3x3', (generator, kinds) => {
  expect(countsOf3x3(generator)).toHaveLength(kinds);
});

test.each(['aldous-broder'])('%s makes all 192 evenly', (generator) => {
  const counts = countsOf3x3(generator);
  expect(counts).toHaveLength(192);
  expect(chiSquare(counts)).toBeLessThan(257);
});

test("the backtracker's stack peaks at about 57% of a 20x20 maze", () => {
  const peakFor = (seed) => frameAtEndOf(timelineOf({ rows: 20, cols: 20, seed }), 'carve').board.counts.peak;
  expectMean((seed) => peakFor(seed) / 4, 57, 8, 0.5);
});
