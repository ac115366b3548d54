import { expect, test } from 'vitest';
import { kindOf } from '../../src/drawing/kinds';
import { SquareGrid } from '../../src/maze/square-grid';
import { fractionAt, layOutTrack, positionAt } from '../../src/ui/parts/playback/track';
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

test('a zoomed view holds just the cells that touch its room, and covers all that the fitted maze does', () => {
  const grid = new SquareGrid(70, 90);
  const zoom = fc.record({
    size: fc.integer({ min: 12, max: 150 }),
    row: fc.integer({ min: -9, max: 99 }),
    col: fc.integer({ min: -9, max: 99 }),
  });
  fc.assert(
    fc.property(zoom, (zoom) => {
      const layout = kindOf(grid).layOut({ width: 800, height: 600, zoom });
      const { room, size } = layout;
      const touches = ({ x, y }) =>
        x + size > room.x && x < room.x + room.width && y + size > room.y && y < room.y + room.height;
      expect(layout.cellsInView()).toEqual(
        [...Array(grid.size).keys()].filter((cell) => touches(layout.corners(cell)[0])),
      );
      const fitted = kindOf(grid).layOut({ width: 800, height: 600 });
      for (const corner of [0, grid.size - 1]) expect(layout.cellAt(fitted.centre(corner))).not.toBe(-1);
    }),
  );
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
        const layout = kindOf(new SquareGrid(rows, cols)).layOut({
          width,
          height,
          ratio,
          labelSize: 15 * ratio,
        });
        const cell = pick % (rows * cols);
        expect(layout.left + layout.width).toBeLessThanOrEqual(width);
        expect(layout.top + layout.height).toBeLessThanOrEqual(height);
        expect(
          layout.detail === 'field' || Object.values(layout.corners(cell)[0]).every(Number.isInteger),
        ).toBe(true);
        expect(layout.cellAt(layout.centre(cell))).toBe(cell);
      },
    ),
  );
});
