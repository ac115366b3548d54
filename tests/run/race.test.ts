import { expect, test } from 'vitest';
import { finish } from '../../src/graph/job';
import { entrantOf, readCompareLink, writeCompareLink } from '../../src/links/compare-link';
import { Cursor } from '../../src/run/cursor';
import { Runner } from '../../src/run/race';
import { describeResult } from '../../src/run/race-result';
import { distancesFrom } from '../support/brute-force';
import { mazeOf, openGrid, setupOf } from '../support/runs';

test('a runner takes a step for each position, and has a route only once it has finished', () => {
  const runner = finish(Runner.entering('generators', entrantOf('backtracker'), setupOf()));
  expect(runner.standingAt(0)).toMatchObject({ steps: 0, examined: 0, peak: 0, route: undefined });
  expect(runner.standingAt(3)).toMatchObject({
    steps: 3,
    examined: 3,
    peak: 3,
    isFinished: false,
    route: undefined,
  });
  // It pushes and pops each of the 88 cells, then says that it has finished.
  const moves = distancesFrom(mazeOf({}), 0)[87];
  expect(runner.standingAt(9999)).toMatchObject({
    steps: 177,
    isFinished: true,
    route: { moves, cost: moves },
  });
});

test('a race link reads back the same, and a bad one is named', () => {
  const link = readCompareLink('race=generators&with=eller,prim&rows=9&costs=on&step=12');
  expect(readCompareLink(writeCompareLink(link).split('?')[1])).toEqual(link);
  for (const query of ['with=bfs', 'with=bfs,bfs', 'with=bfs,prim', 'race=both', 'rows=201']) {
    expect(readCompareLink(query).problems).toEqual([expect.stringContaining(query.split('=')[0])]);
  }
});

test('a standing names the position at which Explore has the same counters', () => {
  for (const [kind, id] of [
    ['solvers', 'astar'],
    ['generators', 'prim'],
  ]) {
    const runner = finish(Runner.entering(kind, entrantOf(id), setupOf({ braid: 50 })));
    for (let position = 0; position <= runner.steps + 1; position++) {
      const { frame, countedAt, steps, examined, peak } = runner.standingAt(position);
      const { board, span } = new Cursor(frame.timeline).seek(countedAt);
      expect([countedAt - span.start, board.counts.examined, board.counts.peak]).toEqual([
        steps,
        examined,
        peak,
      ]);
    }
  }
});

test('the result of a race names who visited least and whose route is best, with ties', () => {
  const resultOf = (ids, changes, position = Infinity) =>
    describeResult(
      ids.map((id) => ({
        ...finish(Runner.entering('solvers', entrantOf(id), setupOf(changes))).standingAt(position),
        name: id,
      })),
    );
  // In the open, A* examines only its route, and DFS that tries north first winds up and down.
  const open = { drawn: openGrid(5, 5), order: 'nsew' };
  expect(resultOf(['bfs', 'dfs', 'astar'], open)).toBe(
    'astar made the fewest visits. bfs and astar found the shortest of the routes.',
  );
  expect(resultOf(['bfs', 'dijkstra'], { drawn: openGrid(1, 5) })).toBe(
    'The searches made the same number of visits. The routes are equally short.',
  );
  const cut = openGrid(1, 3).withPassage(1, 2, false);
  expect(resultOf(['bfs', 'dijkstra'], { drawn: cut })).toContain('No search found a route.');
  expect(resultOf(['bfs', 'wall-follower'], { ...open, goals: ['c3'] })).toContain(
    'wall-follower found no route.',
  );
  expect(resultOf(['bfs', 'astar'], open, 3)).toBeUndefined();
  expect(resultOf(['mst-prim', 'mst-kruskal'], open)).toBeUndefined();
});
