import { expect, test } from 'vitest';
import { geometryOf } from '../../src/drawing/geometry/tilings';
import { scaled, traceMaze } from '../../src/drawing/geometry/walls';
import { passagesOf } from '../support/brute-force';
import { anyMaze, fc } from '../support/runs';

/** Each unit of each stroke, as "x,y-x,y". */
function unitsOf(outline) {
  return [...outline.matchAll(/M(\d+) (\d+)L(\d+) (\d+)/g)].flatMap((stroke) => {
    const [x, y, right, bottom] = stroke.slice(1).map(Number);
    const [dx, dy] = [Math.sign(right - x), Math.sign(bottom - y)];
    return Array.from(
      { length: right - x + bottom - y },
      (_, at) => `${x + at * dx},${y + at * dy}-${x + (at + 1) * dx},${y + (at + 1) * dy}`,
    );
  });
}

test('the painter draws each standing wall once, and no passage', () => {
  fc.assert(
    fc.property(anyMaze, (maze) => {
      const { rows, cols } = maze.grid;
      const open = new Set(passagesOf(maze).map(String));
      const expected = [];
      for (let y = 0; y <= rows; y++) {
        for (let x = 0; x <= cols; x++) {
          const cell = y * cols + x;
          if (x < cols && !open.has(`${cell - cols},${cell}`)) expected.push(`${x},${y}-${x + 1},${y}`);
          if (y < rows && (x % cols === 0 || !open.has(`${cell - 1},${cell}`)))
            expected.push(`${x},${y}-${x},${y + 1}`);
        }
      }
      expect(unitsOf(traceMaze(scaled(geometryOf(maze.grid)), maze)).sort()).toEqual(expected.sort());
    }),
  );
});
