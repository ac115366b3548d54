import { describe, expect, test } from 'vitest';
import { GENERATORS } from '../../src/algorithms/catalogue';
import { Action } from '../../src/algorithms/step';
import { measure } from '../../src/graph/measures';
import { distancesFrom, isWalk, passagesOf } from '../support/brute-force';
import { anySeed, fc, frameAtEndOf, framesOf, mazeOf, timelineOf } from '../support/runs';

const side = fc.integer({ min: 1, max: 14 });

describe.each(GENERATORS.map(({ id }) => id))('%s', (generator) => {
  test('makes a spanning tree at any size and seed', () => {
    const examples = [
      [1, 1, 0],
      [1, 30, 0],
      [30, 1, 2 ** 32 - 1],
    ];
    fc.assert(
      fc.property(side, side, anySeed, (rows, cols, seed) => {
        const maze = mazeOf({ generator, rows, cols, seed });
        expect(passagesOf(maze)).toHaveLength(rows * cols - 1);
        expect(distancesFrom(maze, 0).every(Number.isFinite)).toBe(true);
      }),
      { examples },
    );
  });

  test('shows on the board the maze that it made', () => {
    fc.assert(
      fc.property(side, side, anySeed, (rows, cols, seed) => {
        const setup = { generator, rows, cols, seed };
        const { board } = frameAtEndOf(timelineOf(setup), 'carve');
        expect(passagesOf(board.maze)).toEqual(passagesOf(mazeOf(setup)));
        expect(board.counts.reached).toBe(rows * cols);
      }),
      { numRuns: 25 },
    );
  });
});

test("the backtracker's stack is the path from its first cell to the current one", () => {
  for (const { board, span } of framesOf(timelineOf({ generator: 'backtracker' }))) {
    if (span.id !== 'carve') break;
    const stack = [...board.list.view()];
    expect(isWalk(board.maze, stack)).toBe(true);
    expect(new Set(stack).size).toBe(stack.length);
    expect(stack.at(-1) ?? -1).toBe(board.marks.current);
  }
});

test('a hunt finds what a scan of the whole grid would, a row a step, and counts the cells', () => {
  for (let seed = 0; seed < 30; seed++) {
    const timeline = timelineOf({ generator: 'hunt-and-kill', seed });
    const { grid } = timeline.plan;
    const cells = [...Array(grid.size).keys()];
    let hunt;
    for (const { board, step } of framesOf(timeline)) {
      const isNew = (cell) => !board.isCarved(cell);
      if (step?.name === 'stuck') {
        const cell = cells.find((cell) => isNew(cell) && !grid.neighbours(cell).every(isNew));
        hunt = { cell, firstRow: grid.row(cells.find(isNew)), scans: 0, before: board.counts.examined };
      } else if (step?.does(Action.scan)) {
        expect(grid.row(step.cell)).toBe(hunt.firstRow + hunt.scans++);
        if (step.name === 'found') {
          expect(board.counts.examined - hunt.before).toBe(hunt.cell - hunt.firstRow * grid.cols + 1);
        }
      } else if (step?.name === 'join') expect(step.cell).toBe(hunt.cell);
    }
    expect(hunt).toBeDefined();
  }
});

test('braiding opens the chosen share of dead ends, and closes nothing', () => {
  const wide = fc.integer({ min: 2, max: 14 });
  fc.assert(
    fc.property(wide, wide, anySeed, fc.integer({ min: 1, max: 100 }), (rows, cols, seed, braid) => {
      const setup = { generator: 'aldous-broder', rows, cols, seed };
      const [before, after] = [mazeOf(setup), mazeOf({ ...setup, braid })];
      const wanted = Math.round((measure(before).deadEnds * braid) / 100);
      // The last wall may have stood between two dead ends.
      expect([wanted, wanted + 1]).toContain(measure(before).deadEnds - measure(after).deadEnds);
      expect(passagesOf(after)).toEqual(expect.arrayContaining(passagesOf(before)));
    }),
  );
});
