import { expect, test } from 'vitest';
import { GENERATORS } from '../../../src/algorithms/catalogue';
import { DEFAULT_LAB, readLabLink, whyTooLarge, writeLabLink } from '../../../src/teaching/lab/lab-link';
import { TRAIT_IDS } from '../../../src/teaching/lab/traits';
import { anySeed, fc } from '../../support/runs';

const anyLink = fc
  .shuffledSubarray(
    GENERATORS.map(({ id }) => id),
    { minLength: 1 },
  )
  .chain((generators) =>
    fc.record({
      shape: fc.constant('square'),
      generators: fc.constant(generators),
      rows: fc.integer({ min: 2, max: 100 }),
      cols: fc.integer({ min: 2, max: 100 }),
      count: fc.integer({ min: 1, max: 20_000 }),
      censusCount: fc.integer({ min: 1, max: 1_000_000 }),
      seed: anySeed,
      view: fc.constantFrom('measures', 'routes', 'distance', 'census'),
      trait: fc.constantFrom(...TRAIT_IDS),
      shown: fc.constantFrom(null, ...generators),
      asTable: fc.boolean(),
    }),
  );

test('a link holds the whole state', () => {
  fc.assert(
    fc.property(anyLink, (link) => {
      expect(readLabLink(writeLabLink(link).split('?')[1])).toEqual({ link, problems: [] });
    }),
  );
});

test.each([
  'v=2',
  'gens=',
  'gens=sidewinder,nope',
  'rows=1',
  'cols=101',
  'count=0',
  'census=1e3',
  'seed=-1',
  'view=x',
  'measure=x',
  'show=sidewinder',
  'colour=red',
])('%s is named, and its default is used', (query) => {
  expect(readLabLink(query)).toEqual({
    link: DEFAULT_LAB,
    problems: [expect.stringContaining(query.split('=')[0])],
  });
});

test('too many cells are refused, with the most that would do', () => {
  const large = { ...DEFAULT_LAB, rows: 100, cols: 100 };
  expect(whyTooLarge({ ...large, count: 1000 })).toBeNull();
  expect(whyTooLarge({ ...large, count: 1001 })).toMatch(/10,000,000 cells.*at most 1,000/);
  expect(whyTooLarge({ ...large, count: 1001, view: 'census' })).toBeNull();
});
