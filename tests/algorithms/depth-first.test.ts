import { expect, test } from 'vitest';
import { Cursor } from '../../src/run/cursor';
import { recordSolving } from '../../src/run/timeline';
import { latestRow, tableOfSearch, tableSoFar } from '../../src/run/trace-table';
import { graphOf } from '../support/graphs';
import { anyGraph, anyMaze, fc, setupOf } from '../support/runs';

const setupFor = (solver, drawn, changes) =>
  setupOf({ drawn, solver, start: drawn.nameOf(0), goals: [drawn.nameOf(drawn.size - 1)], ...changes });

/** Graph search as courses on AI write it: a stack of whole paths, and a closed set. */
function searchByPaths(maze, goal) {
  const closed = [];
  const popped = [];
  for (const stack = [[0]]; stack.length > 0;) {
    const path = stack.pop();
    const cell = path.at(-1);
    popped.push([cell, closed.includes(cell)]);
    if (closed.includes(cell)) continue;
    closed.push(cell);
    if (cell === goal) return { path, closed, popped };
    for (const next of maze.neighbours(cell)) if (!closed.includes(next)) stack.push([...path, next]);
  }
  return { path: null, closed, popped };
}

test('the DFS that pushes every neighbour has the route, the count and the pops of a stack of paths', () => {
  fc.assert(
    fc.property(fc.oneof(anyGraph, anyMaze), (maze) => {
      const setup = setupFor('dfs-stack', maze);
      const { timeline, span } = recordSolving(setup);
      const { path, closed, popped } = searchByPaths(maze, maze.size - 1);
      expect(timeline.findings.route).toEqual(path);
      expect(span.counts.examined).toBe(closed.length);
      const { rows } = tableOfSearch(setup);
      expect(rows.slice(1).map(({ taken, isSkipped }) => [taken.cell, isSkipped])).toEqual(popped);
      rows
        .slice(1)
        .forEach(({ taken }, index) => expect(rows[index].waiting.cells.at(-1).cell).toBe(taken.cell));
    }),
  );
});

const timesIn = ({ rows }) =>
  rows.map(({ taken, times }) => [taken.cell, times.discovered, times.finished?.time]);

test('DFS has the discovery and finish times of figure 22.4 of CLRS, as far as u leads', () => {
  const graph = graphOf('u v w x y z', 'u v, u x, v y, w y, w z, x v, y x', true);
  expect(
    timesIn(tableOfSearch(setupFor('dfs', graph))).map(
      ([cell, ...times]) => `${graph.nameOf(cell)} ${times}`,
    ),
  ).toEqual(['u 1,8', 'v 2,7', 'y 3,6', 'x 4,5']);
});

test('its times are those of a recursive search, and the table shows none before its step', () => {
  fc.assert(
    fc.property(anyGraph, (graph) => {
      const rows = [];
      let clock = 0;
      const visit = (cell) => {
        const row = [cell, ++clock];
        rows.push(row);
        for (const next of graph.neighbours(cell)) if (!rows.some(([seen]) => seen === next)) visit(next);
        row.push(++clock);
      };
      visit(0);
      const setup = setupFor('dfs', graph, { stopAtGoal: false });
      const table = tableOfSearch(setup);
      expect(timesIn(table)).toEqual(rows);

      const cursor = new Cursor(recordSolving(setup).timeline);
      for (let time = 1; time <= clock; time++) {
        const soFar = tableSoFar(table, cursor.seek(time));
        expect(
          timesIn(soFar)
            .flatMap(([, ...times]) => times)
            .filter(Boolean),
        ).toHaveLength(time);
        expect(timesIn(soFar)[latestRow(soFar)].slice(1)).toContain(time);
      }
    }),
  );
});
