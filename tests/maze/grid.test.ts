import { expect, test } from 'vitest';
import { MazeDraft } from '../../src/maze/maze';
import { gridOn } from '../../src/maze/shapes';
import { SquareGrid } from '../../src/maze/square-grid';
import { passagesOf } from '../support/brute-force';
import { fc } from '../support/runs';
import { anyShapedSetup } from '../support/shapes';

const side = fc.integer({ min: 1, max: 6 });
const anySquare = fc.tuple(side, side).map(([rows, cols]) => new SquareGrid(rows, cols));

test('squares touch exactly where they are one row or one column apart', () => {
  fc.assert(
    fc.property(anySquare, (grid) => {
      const spot = (cell) => [Math.floor(cell / grid.cols), cell % grid.cols];
      for (let one = -2; one < grid.size + 2; one++) {
        for (let other = -2; other < grid.size + 2; other++) {
          const isInside = Math.min(one, other) >= 0 && Math.max(one, other) < grid.size;
          const apart = Math.abs(spot(one)[0] - spot(other)[0]) + Math.abs(spot(one)[1] - spot(other)[1]);
          expect(grid.touches(one, other), `${one} ${other}`).toBe(isInside && apart === 1);
        }
      }
    }),
    { numRuns: 30 },
  );
});

test('sides, edges and names agree with one another', () => {
  fc.assert(
    fc.property(fc.oneof(anySquare, anyShapedSetup.map(gridOn)), (grid) => {
      const pairs = [...grid.cells()].flatMap((cell) => grid.neighbours(cell).map((next) => [cell, next]));
      expect([...grid.edges()].map((edge) => grid.ends(edge))).toEqual(
        pairs.filter(([cell, next]) => cell < next),
      );
      for (const [cell, next] of pairs) {
        const towards = grid.sideTowards(cell, next);
        expect([grid.across(cell, towards), grid.across(next, grid.sideBack(cell, towards))]).toEqual([
          next,
          cell,
        ]);
        expect(grid.ends(grid.edgeAt(cell, towards))).toEqual([Math.min(cell, next), Math.max(cell, next)]);
        expect(grid.cellNamed(grid.nameOf(cell))).toBe(cell);
      }
    }),
  );
});

test.each([
  [0, 24],
  [4, 5],
  [5, 4],
  [7, 7],
  [24, 29],
  [0, -1],
])('on 5x5, cells %i and %i cannot be linked or priced', (one, other) => {
  const maze = new MazeDraft(new SquareGrid(5, 5));
  expect(() => maze.link(one, other)).toThrow('not neighbours');
  expect(() => maze.setCost(one, other, 2)).toThrow('not neighbours');
  expect(passagesOf(maze)).toEqual([]);
});
