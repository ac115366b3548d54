// Whatever a task or a question asks about is written on its picture, in the smallest window and on a projector.
import { finish } from '../../src/graph/job';
import { readLesson } from '../../src/teaching/lessons/read-lesson';
import { StopRun } from '../../src/teaching/lessons/stop-run';
import { stopPicture } from '../../src/teaching/lessons/stop-picture';
import { TASKS } from '../../src/teaching/practice/activities';
import { Exercise } from '../../src/teaching/practice/exercise';
import { pictureShown } from '../../src/teaching/practice/shown';
import { LEVELS } from '../../src/teaching/practice/task';
import { LESSONS } from '../support/lessons';
import { passagesOf } from '../support/brute-force';
import { mazeOf } from '../support/runs';
import { missingFrom } from '../support/written';
import { expect, test } from './app';

/** A larger maze is shown for its pattern, and no question is about the numbers in it. */
const MOST_CELLS_READ = 100;
/** These ask about routes or counters, and their cells are small. */
const NOT_ABOUT_NUMBERS = ['queue-or-stack/4', 'break-bfs/6', 'joining-sets/6'];

/** Each task at its last move, when it has the most numbers and its table is at its fullest. */
function* tasks() {
  // Boxes are not drawn on a canvas, and scroll rather than lose a number.
  for (const task of TASKS.filter(({ sheet }) => sheet !== 'boxes'))
    for (const level of LEVELS) {
      let exercise = Exercise.begin(task, level, 3);
      while (exercise.turn) exercise = exercise.attempt(exercise.turn.answer);
      const { moves } = exercise.previous;
      yield [
        `#/practice?task=${task.id}&level=${level}&seed=3&moves=${moves}`,
        pictureShown(exercise.previous, []),
      ];
    }
}

function* questions(query) {
  for (const { slug, source } of LESSONS)
    for (const [index, stop] of readLesson(source).stops.entries()) {
      const name = `${slug}/${index + 1}`;
      const { rows, cols } = stop.mazes[0].setup;
      if (!stop.question || rows * cols > MOST_CELLS_READ || NOT_ABOUT_NUMBERS.includes(name)) continue;
      const picture = stopPicture(stop, finish(StopRun.record(stop)).frame(stop.at));
      yield [`#/lesson/${name}${query}`, picture];
    }
}

/** In the page: each canvas keeps the texts of its last painting. */
function keepTexts() {
  const { prototype } = CanvasRenderingContext2D;
  const { clearRect, fillText } = prototype;
  prototype.clearRect = function (...box) {
    this.canvas.texts = [];
    this.canvas.fonts = [];
    clearRect.apply(this, box);
  };
  prototype.fillText = function (text, ...place) {
    // The names of rows are numbers too, and are the only texts that are not centred.
    if (this.textAlign === 'center') this.canvas.texts?.push(text);
    if (this.textAlign === 'center') this.canvas.fonts?.push(this.font);
    fillText.call(this, text, ...place);
  };
}

for (const [name, [width, height], cases] of [
  ['every task on a phone', [360, 640], tasks],
  ['every task on a projector', [1024, 768], tasks],
  ['every question on a phone', [360, 640], () => questions('')],
  ['every question that is presented', [1024, 768], () => questions('?present=on')],
]) {
  test(`${name} draws its numbers`, async ({ page, app }) => {
    test.slow();
    await page.addInitScript(keepTexts);
    await page.setViewportSize({ width, height });
    await app.open('#/');
    const canvas = page.locator('canvas').first();
    for (const [hash, picture] of cases()) {
      if (missingFrom([], picture).length === 0) continue;
      await app.go(hash);
      await expect
        .configure({ soft: true, timeout: 5000 })
        .poll(
          async () => missingFrom(await canvas.evaluate(({ texts }) => texts ?? []), picture).join(' '),
          hash,
        )
        .toBe('');
    }
  });
}

for (const [query, setup] of [
  ['costs=on&braid=50&solver=dijkstra&step=330', { costs: true, braid: 50 }],
  ['costs=on&solver=dijkstra&phases=solve&step=end', { costs: true }],
  ['costs=on&braid=50&solver=astar&weight=1.5&step=330', { costs: true, braid: 50 }],
  ['braid=50&solver=astar&weight=1.5&step=330', { braid: 50 }],
]) {
  test(`Present at 1024x768 has the default maze's costs and numbers for ${query}`, async ({ page, app }) => {
    await page.addInitScript(keepTexts);
    await page.setViewportSize({ width: 1024, height: 768 });
    await app.open(`#/explore?${query}&present=on`);
    const maze = mazeOf(setup);
    const costs = passagesOf(maze)
      .map((passage) => maze.cost(...passage))
      .filter((cost) => cost > 1);
    await expect(async () => {
      const { texts, fonts } = await page
        .locator('canvas')
        .first()
        .evaluate(({ texts, fonts }) => ({ texts, fonts }));
      const isCost = (_, index) => fonts[index].startsWith('italic');
      expect(texts.filter(isCost).map(Number).sort()).toEqual(costs.sort());
      expect(texts.filter((text, index) => /^\d/.test(text) && !isCost(text, index)).length).toBeGreaterThan(
        25,
      );
      expect(Math.min(...fonts.map((font) => Number(font.match(/(\d+)px/)[1])))).toBeGreaterThanOrEqual(18);
    }).toPass({ timeout: 10_000 });
  });
}
