import { expect, test } from 'vitest';
import { Grid } from '../../src/maze/grid';
import { Layout } from '../../src/ui/picture/layout';
import { fractionAt, layOutTrack, positionAt } from '../../src/ui/playback/track';
import { fc } from '../support/runs';

test('a short phase stays reachable beside a very long one', () => {
  const track = layOutTrack([
    { title: 'Carve', start: 0, end: 29_000_000 },
    { title: 'Flood', start: 29_000_000, end: 29_000_003 },
  ]);
  expect(track[1].width).toBeGreaterThan(0.3);
  for (const position of [0, 17, 29_000_000, 29_000_001, 29_000_003]) {
    expect(positionAt(track, fractionAt(track, position))).toBe(position);
  }
  expect([positionAt(track, -1), positionAt(track, 2)]).toEqual([0, 29_000_003]);
});

test('a maze fits its canvas on whole pixels, and each cell is found where it is drawn', () => {
  const side = fc.integer({ min: 1, max: 1000 });
  const length = fc.integer({ min: 300, max: 3000 });
  fc.assert(
    fc.property(
      side,
      side,
      length,
      length,
      fc.constantFrom(1, 1.25, 2),
      fc.nat(),
      (rows, cols, width, height, ratio, pick) => {
        const layout = new Layout(new Grid(rows, cols), { width, height }, ratio, 15 * ratio);
        const cell = pick % (rows * cols);
        expect(layout.left + layout.width).toBeLessThanOrEqual(width);
        expect(layout.top + layout.height).toBeLessThanOrEqual(height);
        expect(layout.detail === 'field' || Object.values(layout.corner(cell)).every(Number.isInteger)).toBe(
          true,
        );
        expect(layout.cellAt(layout.centre(cell))).toBe(cell);
      },
    ),
  );
});
