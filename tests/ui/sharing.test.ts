import { expect, test } from 'vitest';
import { kindOf } from '../../src/drawing/kinds';
import { pictureSize } from '../../src/drawing/stills/picture-size';
import { MAX_DRAWN_SIDE } from '../../src/maze/maze';
import { SquareGrid } from '../../src/maze/square-grid';
import { opensOnlyHere } from '../../src/ui/platform/local-address';

test.each([
  ['file:///mazewalk.html', true],
  ['http://localhost:4173/', true],
  ['http://mazes.localhost/', true],
  ['http://127.0.0.1:4173/', true],
  ['http://0.0.0.0:4173/', true],
  ['http://[::]:4173/', true],
  ['http://[::1]:4173/', true],
  ['http://192.0.2.7:4173/', false],
  ['https://localhost.example/', false],
  ['https://127.example/', false],
])('%s opens only on this computer: %s', (address, isLocal) => {
  expect(opensOnlyHere(new URL(address))).toBe(isLocal);
});

const SIDES = [1, 8, 900, 901, 1000, 1990, MAX_DRAWN_SIDE - 1, MAX_DRAWN_SIDE];

test.each(SIDES)("an image of %i rows fits an iPad's canvas, and still shows walls", (rows) => {
  for (const cols of SIDES) {
    const grid = new SquareGrid(rows, cols);
    const size = pictureSize(grid);
    expect(size.width * size.height).toBeLessThanOrEqual(16_777_216);
    expect(kindOf(grid).layOut({ ...size, ratio: 1.5, labelSize: 30 }).size).toBeGreaterThanOrEqual(2);
  }
});
