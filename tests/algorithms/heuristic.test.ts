import { expect, test } from 'vitest';
import { routeCost } from '../../src/graph/costs';
import { readCompareLink, writeCompareLink } from '../../src/links/compare-link';
import { PLAIN_MOVES } from '../../src/maze/diagonals';
import { ESTIMATES, Estimator } from '../../src/maze/estimator';
import { Goals } from '../../src/maze/goals';
import { SquareGrid } from '../../src/maze/square-grid';
import { narrate } from '../../src/run/narration';
import { distancesFrom } from '../support/brute-force';
import { anySeed, fc, frameAtEndOf, framesOf, timelineOf } from '../support/runs';

const anyAim = fc.record({
  estimate: fc.constantFrom(...ESTIMATES),
  weight: fc.constantFrom(1, 1.5, 2, 3, 10),
});

test('every estimate is that to the nearest goal, however many goals there are', () => {
  const grid = new SquareGrid(9, 13);
  fc.assert(
    fc.property(
      fc.uniqueArray(fc.nat(grid.size - 1), { minLength: 1, maxLength: 40, size: 'max' }),
      (cells) => {
        const estimators = ESTIMATES.map((name) => new Estimator(new Goals(grid, cells), name, PLAIN_MOVES));
        for (const cell of grid.cells()) {
          const gaps = cells.map((goal) => [
            Math.abs(Math.floor(goal / 13) - Math.floor(cell / 13)),
            Math.abs((goal % 13) - (cell % 13)),
          ]);
          const manhattan = Math.min(...gaps.map(([down, across]) => down + across));
          expect(estimators.map((estimator) => estimator.at(cell))).toEqual([
            manhattan,
            manhattan,
            Math.min(...gaps.map(([down, across]) => Math.floor(Math.sqrt(down * down + across * across)))),
            0,
          ]);
        }
      },
    ),
  );
});

test('A* costs at most its weight times the least, and says truly when and why it costs more', () => {
  let lost = 0;
  fc.assert(
    fc.property(anySeed, anyAim, fc.boolean(), (seed, aim, costs) => {
      const timeline = timelineOf({
        generator: 'kruskal',
        rows: 6,
        cols: 7,
        seed,
        braid: 100,
        costs,
        solver: 'astar',
        ...aim,
      });
      const { maze, route } = timeline.findings;
      const toGoal = distancesFrom(maze, 41, (from, to) => maze.cost(from, to));
      const sentence = narrate(frameAtEndOf(timeline, 'walk-back'));
      expect(routeCost(maze, route)).toBeLessThanOrEqual(aim.weight * toGoal[0]);
      if (routeCost(maze, route) === toGoal[0])
        return void expect(sentence).toMatch(/this is a (cheapest|shortest) route/);
      lost++;
      expect(sentence).toMatch(new RegExp(`^The (estimate|weight) .*only ${toGoal[0]}\\.$`));
      const [, guess, name, truth] =
        /too high: ([\d.]+) at (\w+), where the true cost is (\d+)/.exec(sentence) ?? [];
      const { board } = frameAtEndOf(timeline, 'walk-back');
      const fromStart = distancesFrom(maze, 0, (from, to) => maze.cost(from, to));
      const blamed = maze.grid.cellNamed(name ?? /examine (\w+) before/.exec(sentence)[1]);
      expect(fromStart[blamed] + toGoal[blamed]).toBe(toGoal[0]);
      expect(board.isFound(blamed)).toBe(name !== undefined);
      if (!name) return void expect(board.distanceOf(blamed)).toBeGreaterThan(fromStart[blamed]);
      expect(fromStart[blamed] + Number(guess)).toBeGreaterThanOrEqual(routeCost(maze, route));
      expect(Number(truth)).toBe(toGoal[maze.grid.cellNamed(name)]);
      expect(Number(guess)).toBeGreaterThan(Number(truth));
    }),
    { numRuns: 300 },
  );
  expect(lost).toBeGreaterThan(10);
});

test('with an estimate of zero, A* takes the cells that Dijkstra takes', () => {
  const taken = (changes) =>
    [...framesOf(timelineOf({ braid: 100, costs: true, ...changes }))]
      .filter(({ step, span }) => span.id === 'solve' && step?.name === 'take')
      .map(({ step }) => step.cell);
  expect(taken({ solver: 'astar', estimate: 'zero', weight: 5 })).toEqual(taken({ solver: 'dijkstra' }));
});

test('a race takes one solver twice, but only with different aims', () => {
  const link = readCompareLink('with=astar,astar_straight_1.5,greedy&weight=2');
  expect(link.problems).toEqual([]);
  expect(writeCompareLink(link)).toContain('with=astar_moves_2,astar_straight_1.5,greedy&');
  for (const entrants of ['astar,astar_moves_1', 'bfs,bfs_straight_2', 'bfs,astar_moves_11', 'bfs,astar_far'])
    expect(readCompareLink(`with=${entrants}`).problems, entrants).toHaveLength(1);
});
