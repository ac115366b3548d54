// tests/browser/numbers.spec.ts holds each screen to the numbers that its picture has where there is room.
import { expect, test } from 'vitest';
import { MIN_ROOM_CELL_CSS_PX } from '../../src/drawing/grid/detail';
import { pictureOf } from '../../src/drawing/picture';
import { DEFAULT_VIEW } from '../../src/drawing/view';
import { matrixTask } from '../../src/teaching/practice/adjacency-tasks';
import { aStarTask, dijkstraTask } from '../../src/teaching/practice/cost-tasks';
import { Exercise } from '../../src/teaching/practice/exercise';
import { pictureShown } from '../../src/teaching/practice/shown';
import { dijkstraTableTask } from '../../src/teaching/practice/trace-tasks';
import { passagesOf } from '../support/brute-force';
import { frameAtEndOf, timelineOf } from '../support/runs';
import { missingFrom, textsOf } from '../support/written';

/** What a phone of 360x640 leaves for a maze, and for a graph above its table. */
const FOR_MAZE = { width: 340, height: 260 };
const FOR_GRAPH = { width: 340, height: 160 };

test.each([aStarTask, dijkstraTask, matrixTask, dijkstraTableTask])(
  'level 3 of $id has every cost, and any g and h, on a phone of any sharpness',
  (task) => {
    for (let seed = 1; seed <= 6; seed++) {
      let exercise = Exercise.begin(task, 3, seed);
      while (exercise.turn) exercise = exercise.attempt(exercise.turn.answer);
      const picture = pictureShown(exercise.previous, []);
      const { maze, distance } = picture.frame.board;
      const { cols, rows } = maze.grid ?? {};
      const costs = passagesOf(maze).map((passage) => `${maze.cost(...passage)}`);
      const sums = [...distance].flatMap((g, cell) =>
        task === aStarTask && g >= 0 && cell !== picture.lowering?.cell
          ? [`${g}+${cols - 1 - (cell % cols) + rows - 1 - Math.floor(cell / cols)}`]
          : [],
      );
      const { width, height } = task.sheet ? FOR_GRAPH : FOR_MAZE;
      for (const ratio of [1, 2, 3]) {
        const texts = textsOf(picture, { width: ratio * width, height: ratio * height }, ratio);
        expect(texts, `seed ${seed}`).toEqual(expect.arrayContaining([...costs, ...sums]));
      }
    }
  },
);

test('the smallest rooms hold labels of three digits', () => {
  const timeline = timelineOf({ rows: 14, cols: 14, costs: true, solver: 'dijkstra', stopAtGoal: false });
  const picture = pictureOf(frameAtEndOf(timeline, 'solve'), DEFAULT_VIEW);
  const side = 14 * MIN_ROOM_CELL_CSS_PX + 20;
  expect(picture.scale).toBeGreaterThan(99);
  expect(missingFrom(textsOf(picture, { width: side, height: side }), picture)).toEqual([]);
});
