import { expect, test } from 'vitest';
import { GENERATORS } from '../../../src/algorithms/catalogue';
import { finish } from '../../../src/graph/job';
import { summarise } from '../../../src/teaching/lab/distributions';
import { takeSurvey } from '../../../src/teaching/lab/survey';
import { diameterOf, distancesFrom, passagesOf } from '../../support/brute-force';
import { frameAtEndOf, mazeOf, spanOf, timelineOf } from '../../support/runs';

test.each(GENERATORS.map(({ id }) => id))(
  'a survey of %s agrees with brute force and Explore',
  (generator) => {
    const [rows, cols, count] = [5, 7, 10];
    const survey = finish(takeSurvey({ generator, rows, cols, count, seed: 40 }));
    const cells = [...Array(rows * cols).keys()];
    const traffic = cells.map(() => 0);
    const distance = cells.map(() => 0);

    for (let index = 0; index < count; index++) {
      const setup = { generator, rows, cols, seed: 40 + index };
      const maze = mazeOf(setup);
      const timeline = timelineOf(setup);
      const joined = cells.map((cell) =>
        passagesOf(maze).flatMap(([one, other]) => (one === cell ? [other] : other === cell ? [one] : [])),
      );
      const corridors = cells.filter((cell) => joined[cell].length === 2);
      const straights = corridors.filter((cell) => joined[cell][0] + joined[cell][1] === 2 * cell);
      const [fromStart, fromGoal] = [distancesFrom(maze, 0), distancesFrom(maze, cells.at(-1))];

      expect(
        Object.fromEntries(Object.entries(survey.values).map(([id, values]) => [id, values[index]])),
      ).toEqual({
        'dead-ends': joined.filter(({ length }) => length === 1).length,
        junctions: joined.filter(({ length }) => length > 2).length,
        straightness: (100 * straights.length) / corridors.length,
        solution: fromGoal[0],
        diameter: diameterOf(maze),
        steps: spanOf(timeline, 'carve').end,
        examined: frameAtEndOf(timeline, 'carve').board.counts.examined,
        memory: frameAtEndOf(timeline, 'carve').board.counts.peak,
      });
      for (const cell of cells) {
        if (fromStart[cell] + fromGoal[cell] === fromGoal[0]) traffic[cell] += 100 / count;
        distance[cell] += fromStart[cell];
      }
    }
    expect(survey.traffic).toEqual(traffic);
    expect(survey.distance).toEqual(distance.map((total) => total / count));
  },
);

test.each([
  ['binary-tree', 101.0, 5.0],
  ['aldous-broder', 116.15, 5.5],
  ['backtracker', 42.4, 3.7],
])('%s leaves about %d dead ends at 20x20', (generator, mean, deviation) => {
  const { values } = finish(takeSurvey({ generator, rows: 20, cols: 20, count: 200, seed: 0 }));
  const summary = summarise(values['dead-ends']);
  expect(Math.abs(summary.mean - mean)).toBeLessThan((4 * deviation) / Math.sqrt(200));
  expect(Math.abs(summary.deviation - deviation)).toBeLessThan(1);
});

test('a seed repeats its sample, and 0 follows the largest seed', () => {
  const from = (seed, count) =>
    finish(takeSurvey({ generator: 'aldous-broder', rows: 6, cols: 6, count, seed }));
  expect(from(5, 20)).toEqual(from(5, 20));
  expect(from(5, 20).values).not.toEqual(from(25, 20).values);
  expect(from(2 ** 32 - 1, 6).values.steps.slice(1)).toEqual(from(0, 5).values.steps);
});
