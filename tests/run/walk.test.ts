import { expect, test } from 'vitest';
import { treeSolverOf } from '../../src/algorithms/catalogue';
import { NO_CELL } from '../../src/graph/graph';
import { Random } from '../../src/graph/random';
import { readExploreLink, writeExploreLink } from '../../src/links/explore-link';
import { Cursor } from '../../src/run/cursor';
import { corridor, turnsOf, walkOf } from '../../src/run/walk';
import { reportWalk, solvedPosition, walkingPosition } from '../../src/run/walk-report';
import { cellsBySwipe, cellsByTap, exitByArrow } from '../../src/ui/parts/walk/steering';
import { distancesFrom, isWalk } from '../support/brute-force';
import { graphOf } from '../support/graphs';
import { anySeed, anySetup, fc, mazeOf, openGrid, timelineOf } from '../support/runs';

function wander(maze, { start, isGoal }, random) {
  const cells = [start];
  while (!isGoal(cells.at(-1)) && cells.length < 20_000)
    cells.push(random.pick(maze.neighbours(cells.at(-1))));
  return cells;
}

test('a walk is compared truly with every search, in every maze', () => {
  const searches = anySetup.filter(({ solver }) => !treeSolverOf(solver) && solver !== 'bfs-late-no-skip');
  fc.assert(
    fc.property(searches, anySeed, (setup, seed) => {
      const timeline = timelineOf(setup);
      const { plan, findings } = timeline;
      const { maze, route } = findings;
      const cells = wander(maze, plan, new Random(seed));
      const walk = walkOf(maze, plan, turnsOf(maze, cells));
      expect(walk.cells).toEqual(cells);

      const costOf = (each) =>
        each.slice(1).reduce((sum, cell, index) => sum + maze.cost(each[index], cell), 0);
      const distances = distancesFrom(maze, plan.start, (from, to) => maze.cost(from, to));
      const least = Math.min(...plan.goals.cells.map((goal) => distances[goal]));
      const reportAt = (position) => reportWalk(walk, new Cursor(timeline).seek(position));
      expect(walk.cost).toBe(costOf(cells));
      expect(reportAt(walkingPosition(timeline))).toHaveLength(1);

      const verdict = reportAt(solvedPosition(timeline)).at(-1);
      if (!route) expect(verdict).toContain('found no route');
      else if (costOf(cells) === least) expect(verdict).toContain('than yours');
      else if (costOf(route) === least) expect(verdict).toContain('than that');
      else expect(verdict).toMatch(new RegExp(`(costs|has) ${least}\\b`));
    }),
  );
});

test('a walk ends at a goal, and at a turn that the maze does not have', () => {
  const row = openGrid(1, 4);
  const ends = { start: 0, isGoal: (cell) => cell === 2 };
  expect(walkOf(row, ends, turnsOf(row, [0, 1, 2, 3]))).toMatchObject({ cells: [0, 1, 2], hasArrived: true });
  expect(walkOf(row, ends, [0, 7, 0])).toMatchObject({ cells: [0, 1], hasArrived: false });
});

test('a link keeps a walk, and names a bad one', () => {
  const link = readExploreLink('mode=walk&walk=0.1.12');
  expect(readExploreLink(writeExploreLink(link).split('?')[1]).turns).toEqual([0, 1, 12]);
  expect(readExploreLink('mode=walk&walk=north').problems).toEqual([
    expect.stringContaining('walk cannot be'),
  ]);
});

test('a corridor ends in a ring, and follows one-way edges forwards', () => {
  expect(corridor(openGrid(2, 2), 0, 1)).toEqual([1, 3, 2]);
  const line = graphOf('A B C', 'A B, C B', true);
  expect(corridor(line, 0, 1)).toEqual([1]);
});

test.each(['square', 'hex', 'triangle', 'polar'])('no arrow, swipe or tap crosses a wall: %s', (shape) => {
  const maze = mazeOf({ shape, rows: 4, cols: 5, generator: 'kruskal', braid: 30 });
  const ways = [0, 1, 2, 3].map((turn) => ({
    x: Math.cos((turn * Math.PI) / 2),
    y: Math.sin((turn * Math.PI) / 2),
  }));
  for (let at = 0; at < maze.size; at++) {
    const runs = [
      ...ways.map((way) => [exitByArrow(maze, at, way)].filter((cell) => cell !== NO_CELL)),
      ...ways.map((way) => cellsBySwipe(maze, at, way)),
      ...Array.from({ length: maze.size }, (_, target) => cellsByTap(maze, at, target)),
    ];
    expect(runs.every((cells) => isWalk(maze, [at, ...cells]))).toBe(true);
    for (const exit of maze.neighbours(at)) expect(cellsByTap(maze, at, exit)).toEqual([exit]);
  }
});

test('a tap crosses open ground in a straight line, and does not solve the maze', () => {
  const field = openGrid(4, 4);
  expect(cellsByTap(field, 0, 3)).toEqual([1, 2, 3]);
  expect(cellsByTap(field, 0, 15)).toHaveLength(1);
});
