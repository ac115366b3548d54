// The expected figures come from a separate simulation; the dead ends agree with published tables.
import { expect, test } from 'vitest';
import { findDiameter } from '../../src/algorithms/exact-diameter';
import { finish } from '../../src/graph/job';
import { measure } from '../../src/graph/measures';
import { passagesOf } from '../support/brute-force';
import { frameAtEndOf, mazeOf, openGrid, timelineOf } from '../support/runs';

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
  ['growing-tree-newest', 42.4, 3.7, 324, 37],
  ['wilson', 116.15, 5.5, 120, 18],
  ['kruskal', 121.3, 5.4, 106, 15],
  ['prim', 140.8, 5.3, 73, 10],
])('%s has its known dead ends and diameter', (generator, deadEnds, deadEndsSd, diameter, diameterSd) => {
  expectMean(
    (seed) => measure(mazeOf({ generator, rows: 20, cols: 20, seed })).deadEnds,
    deadEnds,
    deadEndsSd,
  );
  const diameterFor = (seed) => {
    const maze = mazeOf({ generator, rows: 20, cols: 30, seed });
    return finish(findDiameter(maze, measure(maze)));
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
  return counts;
}

const chiSquare = (counts, expected = () => 100) =>
  [...counts].reduce((sum, [key, count]) => sum + (count - expected(key)) ** 2 / expected(key), 0);

test.each([
  ['binary-tree', 16],
  ['sidewinder', 64],
  ['backtracker', 88],
])('%s makes %i of the 192 mazes of 3x3', (generator, kinds) => {
  expect(countsOf3x3(generator).size).toBe(kinds);
});

/** Each maze's exact chance: of the walls that would join two sets, any is as likely as another to come next. */
function exactKruskal() {
  const walls = passagesOf(openGrid(3, 3));
  let forests = new Map([['', { chance: 1, sets: [0, 1, 2, 3, 4, 5, 6, 7, 8], open: [] }]]);
  for (let count = 0; count < 8; count++) {
    const grown = new Map();
    for (const { chance, sets, open } of forests.values()) {
      const joining = walls.filter(([one, other]) => sets[one] !== sets[other]);
      for (const wall of joining) {
        const next = walls.filter((other) => other === wall || open.includes(other));
        const merged = sets.map((set) => (set === sets[wall[0]] ? sets[wall[1]] : set));
        const before = grown.get(`${next}`)?.chance ?? 0;
        grown.set(`${next}`, { chance: before + chance / joining.length, sets: merged, open: next });
      }
    }
    forests = grown;
  }
  return forests;
}

test('kruskal makes all 192, and fails the test of evenness while fitting its exact chances', () => {
  const counts = countsOf3x3('kruskal');
  const exact = exactKruskal();
  expect(counts.size).toBe(192);
  expect(chiSquare(counts)).toBeGreaterThan(2 * 257);
  expect(chiSquare(counts, (key) => 19_200 * exact.get(key).chance)).toBeLessThan(257);
});

test.each(['aldous-broder', 'wilson'])('%s makes all 192 evenly', (generator) => {
  const counts = countsOf3x3(generator);
  expect(counts.size).toBe(192);
  expect(chiSquare(counts)).toBeLessThan(257);
});

test("the backtracker's stack peaks at about 57% of a 20x20 maze", () => {
  const peakFor = (seed) => frameAtEndOf(timelineOf({ rows: 20, cols: 20, seed }), 'carve').board.counts.peak;
  expectMean((seed) => peakFor(seed) / 4, 57, 8, 0.5);
});
