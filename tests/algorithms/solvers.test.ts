import { describe, expect, test } from 'vitest';

import { everywhereFrom } from '../../src/algorithms/algorithm';
import { byId, SEARCHES } from '../../src/algorithms/catalogue';
import { ANY_GRAPH } from '../../src/algorithms/needs';
import { resultOf } from '../../src/algorithms/step';
import { PriorityQueue } from '../../src/graph/collections/priority-queue';
import { routeCost } from '../../src/graph/costs';
import { measure } from '../../src/graph/measures';
import { Random } from '../../src/graph/random';
import { narrate } from '../../src/run/narration';
import { distancesFrom, isWalk, passagesOf } from '../support/brute-force';
import {
  anyGraph,
  anyMaze,
  anyOrder,
  anySeed,
  anySetup,
  fc,
  frameAtEndOf,
  framesOf,
  mazeOf,
  openGrid,
  routeBy,
  spanOf,
  timelineOf,
} from '../support/runs';

function withCosts(maze, seed) {
  const [draft, random] = [maze.draft(), new Random(seed)];
  for (const passage of passagesOf(maze)) draft.setCost(...passage, random.pick([1, 1, 2, 5, 99]));
  return draft.finish();
}

/** Other tests have one-way edges and decimals. */
const anyPlainGraph = anyGraph.filter(
  ({ isDirected, edges }) => !isDirected && edges.every(([, , cost]) => cost >= 1 && cost % 1 === 0),
);

const problemIn = (mazes) =>
  fc
    .tuple(
      mazes,
      fc.option(anySeed, { freq: 2 }),
      fc.array(fc.nat(), { minLength: 2, maxLength: 4 }),
      anyOrder,
      fc.boolean(),
    )
    .map(([plain, costSeed, numbers, order, stopAtGoal]) => {
      const [start, ...goals] = numbers.map((number) => number % plain.size);
      return {
        maze: costSeed === null || !plain.grid ? plain : withCosts(plain, costSeed),
        search: { start, goals, order, stopAtGoal },
      };
    });

const LEAST = {
  bfs: 'moves',
  bidirectional: 'moves',
  'dead-end-fill': 'moves',
  'bfs-late': 'moves',
  'bfs-late-no-skip': 'moves',
  dijkstra: 'cost',
  astar: 'cost',
};

describe.each(SEARCHES.map(({ id }) => id))('%s', (id) => {
  const kinds = byId(SEARCHES, id).needs === ANY_GRAPH ? ['squares', 'any graph'] : ['squares'];
  test.each(kinds)('agrees with brute force on %s, with loops, costs, islands and several goals', (kind) => {
    fc.assert(
      fc.property(problemIn(kind === 'squares' ? anyMaze : anyPlainGraph), ({ maze, search }) => {
        const costOf = LEAST[id] === 'cost' ? (from, to) => maze.cost(from, to) : () => 1;
        const best = Math.min(...search.goals.map((goal) => distancesFrom(maze, search.start, costOf)[goal]));
        const route = routeBy(id, maze, search);

        const mayCircle = id === 'wall-follower' && measure(maze).loops > 0;
        if (route === null) {
          if (!mayCircle) expect(best).toBe(Infinity);
          return;
        }
        expect([route[0], isWalk(maze, route), new Set(route).size]).toEqual([
          search.start,
          true,
          route.length,
        ]);
        expect(search.goals).toContain(route.at(-1));
        if (LEAST[id])
          expect(route.slice(1).reduce((sum, cell, index) => sum + costOf(route[index], cell), 0)).toBe(best);
      }),
      { numRuns: 400 },
    );
  });

  test('takes 0 moves where the start is a goal', () => {
    expect(timelineOf({ solver: id, braid: 50, start: 'c3', goals: ['a1', 'c3'] }).findings.route).toEqual([
      24,
    ]);
  });

  test('says so when there is no route', () => {
    const drawn = openGrid(2, 2).withPassage(1, 3, false).withPassage(2, 3, false);
    const timeline = timelineOf({ solver: id, drawn, rows: 2, cols: 2 });
    expect(narrate(frameAtEndOf(timeline, 'solve'))).toContain('there is no route');
    expect(spanOf(timeline, 'walk-back')).toBeUndefined();
  });
});

test('a route is called a best one exactly when it is, and otherwise the best is given', () => {
  const verdicts = new Set();
  fc.assert(
    fc.property(anySetup, (setup) => {
      const timeline = timelineOf(setup);
      const { route, maze } = timeline.findings;
      if (!route || route.length === 1) return;
      const { start, goals } = timeline.plan;
      const best = Math.min(
        ...goals.cells.map((goal) => distancesFrom(maze, start, (from, to) => maze.cost(from, to))[goal]),
      );
      const isBest = routeCost(maze, route) === best;
      expect(narrate(frameAtEndOf(timeline, 'walk-back'))).toMatch(
        isBest ? /this is a (shortest|cheapest) route/ : new RegExp(`only ${best}\\.`),
      );
      verdicts.add(isBest);
    }),
    { numRuns: 600 },
  );
  expect(verdicts.size).toBe(2);
});

test('DFS builds a depth-first tree: every other passage joins a cell to one of its ancestors', () => {
  fc.assert(
    fc.property(anyMaze, (maze) => {
      const { cameFrom } = resultOf(byId(SEARCHES, 'dfs').search(maze, everywhereFrom(0)));
      const isAbove = (upper, cell) => cell !== -1 && (cell === upper || isAbove(upper, cameFrom.get(cell)));
      for (const [one, other] of passagesOf(maze).filter(([cell]) => isAbove(0, cell))) {
        expect(isAbove(one, other) || isAbove(other, one)).toBe(true);
      }
    }),
  );
});

test.each(['dijkstra', 'astar', 'greedy'])(
  '%s takes the cell that its heap is shown with first',
  (solver) => {
    let [first, lowered] = [undefined, 0];
    for (const frame of framesOf(
      timelineOf({ solver, braid: 100, costs: true, generator: 'prim', rows: 14, cols: 14 }),
    )) {
      if (frame.step?.name === 'take' && frame.span.id === 'solve') expect(frame.step.cell).toBe(first);
      if (frame.step?.name === 'lower') lowered++;
      [first] = frame.board.list.view();
    }
    if (solver === 'dijkstra') expect(lowered).toBeGreaterThan(0);
  },
);

test('the heap hands out the lowest priority, then the lowest cell', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(29), fc.nat(5))), (offers) => {
      const [heap, lowest] = [new PriorityQueue(30), new Map()];
      for (const [cell, priority] of offers) {
        lowest.set(cell, Math.min(priority, lowest.get(cell) ?? Infinity));
        heap.add(cell, lowest.get(cell));
      }
      const sorted = [...lowest].sort((one, other) => one[1] - other[1] || one[0] - other[0]);
      expect(sorted.map(() => heap.takeLowest())).toEqual(sorted.map(([cell]) => cell));
    }),
  );
});

test('the wall follower circles an island for ever, and dead-end filling leaves its loop', () => {
  const ending = (solver) =>
    narrate(
      frameAtEndOf(timelineOf({ solver, drawn: openGrid(3, 3), rows: 3, cols: 3, goals: ['b2'] }), 'solve'),
    );
  expect(ending('wall-follower')).toMatch(/After 8 moves.*for ever: a route exists/);
  expect(ending('dead-end-fill')).toContain('4 loops still open');
});

test('in a tree, dead-end filling leaves just the route', () => {
  const { board } = frameAtEndOf(timelineOf({ solver: 'dead-end-fill' }), 'solve');
  expect(88 - board.counts.added).toBe(distancesFrom(mazeOf({}), 0)[87] + 1);
});

test.each([
  [5, [25, 41, 251]],
  [10, [100, 181, 184_755]],
])('on an open grid %i wide, marking on time, late and late with no skip enqueue %j', (side, enqueues) => {
  const setup = { drawn: openGrid(side, side), rows: side, cols: side, stopAtGoal: false };
  const added = (solver) => spanOf(timelineOf({ ...setup, solver }), 'solve').counts.added;
  expect(['bfs', 'bfs-late', 'bfs-late-no-skip'].map(added)).toEqual(enqueues);
});

test('marking late with no skip gives up before it explodes', () => {
  const timeline = timelineOf({ drawn: openGrid(30, 30), rows: 30, cols: 30, solver: 'bfs-late-no-skip' });
  expect(narrate(frameAtEndOf(timeline, 'solve'))).toContain('stop after 250,000 additions');
});
