import { expect, test } from 'vitest';
import { UNREACHED } from '../../src/graph/graph';
import { finish } from '../../src/graph/job';
import { inColumns, tableSoFar, makeTraceTable } from '../../src/run/trace-table';
import { labelOf } from '../../src/run/ratings';
import { anySeed, fc, framesOf, spanOf, timelineOf } from '../support/runs';

const tableOf = (timeline) => finish(makeTraceTable(timeline, spanOf(timeline, 'solve')));

/** The rows of a search as a pupil would work them out, on plain arrays: [taken, changes, waiting]. */
function byHand(maze, solver, goal) {
  const h = (cell) => (solver === 'astar' ? maze.grid.movesApart(cell, goal) : 0);
  const label = new Map([[0, 0]]);
  let waiting = [0];
  const rows = [[undefined, [[0, h(0), -1]], [0]]];
  for (let current; current !== goal;) {
    [current, ...waiting] = waiting;
    const changes = [];
    for (const next of current === goal ? [] : maze.neighbours(current)) {
      const total = label.get(current) + (solver === 'bfs' ? 1 : maze.cost(current, next));
      if (label.has(next) && total >= label.get(next)) continue;
      label.set(next, total);
      changes.push([next, total + h(next), current]);
      if (!waiting.includes(next)) waiting.push(next);
    }
    if (solver !== 'bfs')
      waiting.sort((a, b) => label.get(a) + h(a) - label.get(b) - h(b) || h(a) - h(b) || a - b);
    rows.push([current, changes, [...waiting]]);
  }
  return rows;
}

const plainRows = ({ rows }) =>
  rows.map(({ taken, changes, waiting }) => [
    taken?.cell,
    changes.map(({ cell, label, parent }) => [cell, label, parent]),
    waiting.cells.map(({ cell }) => cell),
  ]);
const runOf = (solver, seed) =>
  timelineOf({ generator: 'kruskal', rows: 4, cols: 5, seed, braid: 100, costs: true, solver });

test.each(['bfs', 'dijkstra', 'astar'])('the table of %s is the one worked out by hand', (solver) => {
  fc.assert(
    fc.property(anySeed, (seed) => {
      const timeline = runOf(solver, seed);
      expect(plainRows(tableOf(timeline))).toEqual(byHand(timeline.findings.maze, solver, 19));
    }),
  );
});

test('the table of DFS has a row for each call of a recursive search', () => {
  fc.assert(
    fc.property(anySeed, (seed) => {
      const timeline = runOf('dfs', seed);
      const rows = [];
      const visit = (stack) => {
        const cell = stack.at(-1);
        rows.push([cell, [[cell, stack.length - 1, stack.at(-2) ?? -1]], stack]);
        return (
          cell === 19 ||
          timeline.findings.maze
            .neighbours(cell)
            .some((next) => !rows.some(([seen]) => seen === next) && visit([...stack, next]))
        );
      };
      visit([0]);
      expect(plainRows(tableOf(timeline))).toEqual(rows);
    }),
  );
});

test.each(['bfs', 'dijkstra', 'astar', 'greedy', 'bfs-late'])(
  'at every step of %s, the table holds what the picture does',
  (solver) => {
    const timeline = runOf(solver, 10);
    const whole = tableOf(timeline);
    const cells = [...timeline.plan.grid.cells()];
    for (const frame of framesOf(timeline)) {
      if (frame.span.id !== 'solve') continue;
      const table = tableSoFar(whole, frame);
      expect(table.rows.at(-1).waiting.cells.map(({ cell }) => cell)).toEqual([...frame.board.list.view()]);
      inColumns(table, cells)
        .at(-1)
        .forEach(({ state, change }, cell) => {
          expect(state === 'unreached').toBe(frame.board.distance[cell] === UNREACHED);
          if (change)
            expect([change.label, change.parent]).toEqual([labelOf(frame, cell), frame.board.parentOf(cell)]);
        });
    }
  },
);
