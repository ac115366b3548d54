import { expect, test } from 'vitest';
import { geometryOf } from '../../src/drawing/geometry/tilings';
import { cellsAlong, wallsAlong } from '../../src/drawing/geometry/tracks';
import { traceWriter } from '../../src/formats/writers/trace-csv';
import { writeToString } from '../../src/formats/writers/text-writer';
import { setBlocked } from '../../src/maze/edits';
import { SquareGrid } from '../../src/maze/square-grid';
import { gridOf } from '../../src/run/setup';
import { fc, openGrid, timelineOf } from '../support/runs';
import { anyShapedSetup } from '../support/shapes';

test('a drag of any speed passes from neighbour to neighbour, on any shape', () => {
  fc.assert(
    fc.property(anyShapedSetup, fc.nat(), fc.nat(), (setup, one, other) => {
      const grid = gridOf({ ...setup, mask: null });
      const geometry = geometryOf(grid);
      const ends = [one % grid.size, other % grid.size];
      const cells = cellsAlong(geometry, ...ends.map((cell) => geometry.centre(cell)));
      expect([cells[0], cells.at(-1)]).toEqual(ends);
      // Six triangles meet at a post, and a drag straight through one crosses no wall.
      if (setup.shape !== 'triangle')
        expect(cells.slice(1).every((next, index) => grid.touches(cells[index], next))).toBe(true);
    }),
  );
});

test('a drag from post to post names the wall between them, and none on the border', () => {
  const geometry = geometryOf(new SquareGrid(2, 3));
  const walls = (y, x, toY, toX) =>
    wallsAlong(geometry, { x, y }, { x: toX, y: toY }).map((wall) => wall.toSorted());
  expect([walls(1, 1, 1, 2), walls(1, 2, 0, 2), walls(0, 0, 0, 1), walls(0, 3, 1, 3)]).toEqual([
    [[1, 4]],
    [[1, 2]],
    [],
    [],
  ]);
});

test('a freed cell opens onto its free neighbours only', () => {
  const maze = openGrid(3, 3).draft();
  for (const [cell, isBlocked] of [
    [4, true],
    [1, true],
    [4, false],
  ])
    setBlocked(maze, cell, isBlocked);
  expect([maze.neighbours(4), maze.neighbours(1)]).toEqual([[5, 7, 3], []]);
});

test('the trace has a row a step', () => {
  const timeline = timelineOf({ drawn: openGrid(1, 2), rows: 1, cols: 2 });
  const rows = writeToString(traceWriter(timeline)).trimEnd().split('\r\n');
  expect(rows).toHaveLength(timeline.length + 1);
  expect(rows[3]).toMatch(/^3,Flood,label addToList,discover,b1,a1,1,1,1,"Cell b1 is new/);
});
