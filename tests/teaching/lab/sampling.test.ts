import { expect, test } from 'vitest';
import { GENERATORS } from '../../../src/algorithms/catalogue';
import { finish } from '../../../src/graph/job';
import { chiSquare, setupOfKind, takeCensus, uniformityOf } from '../../../src/teaching/lab/census';
import { summarise } from '../../../src/teaching/lab/distributions';
import { axisFor, histogram } from '../../../src/teaching/lab/histogram';
import { smallMazes } from '../../../src/teaching/lab/small-mazes';
import { distancesFrom, passagesOf } from '../../support/brute-force';
import { fc, mazeOf } from '../../support/runs';

const keyOf = (maze) => passagesOf(maze).join(' ');

test('there are 192 different mazes of 3x3, each connected by eight passages', () => {
  expect(smallMazes()).toHaveLength(192);
  expect(new Set(smallMazes().map(keyOf)).size).toBe(192);
  for (const maze of smallMazes()) {
    expect(passagesOf(maze)).toHaveLength(8);
    expect(distancesFrom(maze, 0)).not.toContain(Infinity);
  }
});

test.each(GENERATORS.map(({ id }) => id))('the census of %s agrees with a plain tally', (generator) => {
  const made = Array.from({ length: 400 }, (_, index) =>
    keyOf(mazeOf({ generator, rows: 3, cols: 3, seed: 9 + index })),
  );
  const census = finish(takeCensus({ generator, count: 400, seed: 9 }));
  expect(census.kinds).toBe(new Set(made).size);
  smallMazes().forEach((maze, kind) => {
    expect(census.counts[kind]).toBe(made.filter((key) => key === keyOf(maze)).length);
    expect(keyOf(mazeOf(setupOfKind(census, kind)))).toBe(keyOf(maze));
  });
});

test.each([
  ['binary-tree', 16, 'not uniform'],
  ['sidewinder', 64, 'not uniform'],
  ['backtracker', 88, 'not uniform'],
  ['aldous-broder', 192, 'consistent with uniform'],
])('%s makes %i of the 192, and is %s', (generator, kinds, verdict) => {
  const census = finish(takeCensus({ generator: generator, count: 19_200, seed: 1 }));
  expect([census.kinds, uniformityOf(census)]).toEqual([kinds, verdict]);
});

test('a verdict needs five expected of each maze, and turns at 257', () => {
  expect(uniformityOf({ count: 959, chiSquare: 9000 })).toBe('too few to test');
  expect(uniformityOf({ count: 960, chiSquare: 256.9 })).toBe('consistent with uniform');
  expect(uniformityOf({ count: 960, chiSquare: 257 })).toBe('not uniform');
});

test('statistics match worked examples', () => {
  expect(chiSquare([5, 8, 9, 8, 10, 20])).toBeCloseTo(13.4);
  expect(summarise([2, 4, 4, 4, 5, 5, 7, 9])).toEqual({
    mean: 5,
    deviation: Math.sqrt(32 / 7),
    min: 2,
    max: 9,
  });
  expect(summarise([3]).deviation).toBe(0);
});

test('a histogram puts every value in its own bin, on an axis of either kind', () => {
  const anyValues = fc
    .tuple(fc.constantFrom(0, 100, 5000), fc.constantFrom(0, 9, 300, 2_000_000))
    .chain(([min, span]) => fc.array(fc.integer({ min, max: min + span }), { minLength: 1 }));
  fc.assert(
    fc.property(anyValues, (values) => {
      const axis = axisFor(Math.min(...values), Math.max(...values));
      const bins = histogram(values, axis);
      expect(axis.ticks.length).toBeGreaterThan(1);
      expect(bins.reduce((total, { count }) => total + count, 0)).toBe(values.length);
      bins.forEach(({ from, below, count, first }, index) => {
        const isInside = (value) => value >= from && value < below;
        expect([count, first]).toEqual([values.filter(isInside).length, values.findIndex(isInside)]);
        expect(axis.shareOf(from)).toBeCloseTo(index / bins.length);
      });
    }),
  );
});
