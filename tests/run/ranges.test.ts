import { expect, test } from 'vitest';
import { thinned } from '../../src/run/ranges';
import { fc } from '../support/runs';

test('thinning keeps the first and the last, at gaps that differ by one at most', () => {
  const anyRanges = fc
    .uniqueArray(fc.nat(200), { minLength: 2, maxLength: 6 })
    .map((ends) => ends.toSorted((one, other) => one - other))
    .map((ends) => ends.flatMap((end, index) => (index % 2 ? [[ends[index - 1], end]] : [])));
  fc.assert(
    fc.property(anyRanges, fc.integer({ min: 2, max: 220 }), (ranges, most) => {
      const all = [...Array(201).keys()].filter((n) =>
        ranges.some(([first, last]) => n >= first && n <= last),
      );
      const places = thinned(ranges, most).map((position) => all.indexOf(position));
      const gaps = places.slice(1).map((place, index) => place - places[index]);
      expect(places).toHaveLength(Math.min(most, all.length));
      expect([places[0], places.at(-1)]).toEqual([0, all.length - 1]);
      expect(Math.min(...gaps)).toBeGreaterThanOrEqual(Math.max(1, Math.max(...gaps) - 1));
    }),
  );
});
