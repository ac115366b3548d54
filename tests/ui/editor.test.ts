import { expect, test } from 'vitest';
import { traceWriting } from '../../src/formats/trace-csv';
import { written } from '../../src/formats/writing';
import { setBlocked, spotsBetween, wallBetween } from '../../src/maze/edits';
import { SquareGrid } from '../../src/maze/square-grid';
import { fc, openGrid, timelineOf } from '../support/runs';

test('a drag of any speed passes through neighbouring spots, by a shortest way', () => {
  const spot = fc.record({ row: fc.nat(40), col: fc.nat(40) });
  const apart = (one, other) => Math.abs(one.row - other.row) + Math.abs(one.col - other.col);
  fc.assert(
    fc.property(spot, spot, (from, to) => {
      const path = [from, ...spotsBetween(from, to)];
      expect([apart(path.at(-1), to), path.length - 1]).toEqual([0, apart(from, to)]);
      expect(path.slice(1).every((next, index) => apart(path[index], next) === 1)).toBe(true);
    }),
  );
});

test('two posts name the wall between them, and none on the border', () => {
  const grid = new SquareGrid(2, 3);
  const wall = (row, col, toRow, toCol) => wallBetween(grid, { row, col }, { row: toRow, col: toCol });
  expect([wall(1, 1, 1, 2), wall(1, 2, 0, 2), wall(0, 0, 0, 1), wall(0, 3, 1, 3)]).toEqual([
    [1, 4],
    [1, 2],
    undefined,
    undefined,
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
  expect([maze.exits(4), maze.exits(1)]).toEqual([[5, 7, 3], []]);
});

test('the trace has a row a step', () => {
  const timeline = timelineOf({ drawn: openGrid(1, 2), rows: 1, cols: 2 });
  const rows = written(traceWriting(timeline)).trimEnd().split('\r\n');
  expect(rows).toHaveLength(timeline.length + 1);
  expect(rows[3]).toMatch(/^3,Flood,discover,discover,b1,a1,1,1,1,"Cell b1 is new/);
});
