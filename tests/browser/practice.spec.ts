import { byId, GENERATORS } from '../../src/algorithms/catalogue';
import { TASKS } from '../../src/lesson/practice/activities';
import { CHALLENGES } from '../../src/lesson/practice/challenges';
import { Exercise } from '../../src/lesson/practice/exercise';
import { lineUp } from '../../src/lesson/practice/line-up';
import { cellName } from '../../src/maze/places';
import { expect, test } from './app';

const result = (page) => page.getByRole('region', { name: 'Result' });

for (const task of TASKS) {
  test(`a learner completes ${task.id}`, async ({ page, app }) => {
    await app.open(`#/practice?task=${task.id}&level=1&seed=3`);
    let exercise = Exercise.begin(task, 1, 3);
    for (; exercise.turn; exercise = exercise.attempt(exercise.turn.answer)) {
      const { wants, prompt, answer } = exercise.turn;
      await expect(page.getByText(`Move ${exercise.moves.length + 1}`, { exact: true })).toBeVisible();
      await expect(page.getByRole('status', { name: 'Your move' })).toHaveText(prompt);
      if (wants === 'cell')
        await page.mouse.click(...(await app.pointOf(cellName(exercise.frame.timeline.plan.grid, answer))));
      else if (wants === 'number') await page.keyboard.type(`${answer}\n`);
      else await app.button(wants[answer]).click();
    }
    await expect(result(page)).toContainText(
      `${exercise.moves.length} of ${exercise.moves.length} moves right first time`,
    );
  });
}

test('a wrong move is named and not made; hints, undo, a reload and the result all keep count', async ({
  page,
  context,
  app,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open('#/practice?task=diameter&level=1&seed=3');
  await app.button('Hint').click();
  await app.button('Show me').click();
  await page.getByRole('button', { name: 'Stop: the diameter' }).click();
  await expect(page.getByRole('alert')).toContainText('Stopped after one flood');
  await app.button('Flood from A').click();
  await app.button('Undo').click();
  await page.reload();
  await app.button('Flood from A').click();
  for (const name of ['Hint', 'Show me', 'Hint', 'Show me']) await app.button(name).click();

  await expect(result(page).getByRole('link', { name: 'The longest path' })).toBeVisible();
  await app.button('Copy result').click();
  await expect(app.button('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /level 1, seed 3\n0 of 4 moves right first time\.\nStopped after one flood: 1\nHints: 3\. Moves shown: 3\./,
  );
  await app.button('Share').click();
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(/task=diameter&level=1&seed=3$/);
});

test('a move is made by keyboard', async ({ page, app }) => {
  await app.open('#/practice?task=bfs');
  await app.maze.focus();
  for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('status', { name: 'Your move' })).toContainText('b2 discovers');
});

for (const { id } of CHALLENGES) {
  test(`${id} is checked as the maze changes`, async ({ page, app }) => {
    await app.open(`#/practice?task=${id}`);
    await app.button('Hint').click();
    await app.button('Show me').click();
    await expect(result(page)).toContainText('The answer was shown');
    await app.button('Undo').click();
    await expect(result(page)).toHaveCount(0);
  });
}

test('a learner traps the wall follower', async ({ page, app }) => {
  await app.open('#/practice?task=fool-wall-follower');
  await app.button('Begin again').click();
  await app.button('Empty grid').click();
  await page.reload();
  await expect(result(page)).toContainText('Done without help');
});

test('a learner names the generators, coming from a lesson', async ({ page, app }) => {
  await app.open('#/lesson/seeing-bias/10');
  await page.getByRole('link', { name: 'Practise:' }).click();
  for (const { generator } of lineUp(1, 1)) {
    await app.button(byId(GENERATORS, generator).name).click();
    await app.button('Next').click();
  }
  await expect(result(page)).toContainText('7 of 7');
});
