import { distancesFrom } from '../support/brute-force';
import { mazeOf } from '../support/runs';
import { expect, test } from './app';

const cellsOf = (page, name) => page.getByRole('row', { name }).getByRole('cell');

test('solvers race on one timeline, with a live table', async ({ page, app }) => {
  await app.open('#/compare?gen=kruskal&rows=7&cols=9&seed=8&braid=100&with=bfs,dfs');
  await expect(app.maze).toHaveCount(2);
  await app.button('Step forward').click();
  await expect(cellsOf(page, 'Depth-first')).toHaveText(['1', '1', '1', '', '']);

  await page.getByRole('button', { name: 'Race:' }).click();
  await app.button('A*').click();
  await page.keyboard.press('Escape');
  await page.keyboard.press('End');
  await page.reload();
  const shortest = distancesFrom(
    mazeOf({ generator: 'kruskal', rows: 7, cols: 9, seed: 8, braid: 100 }),
    0,
  )[62];
  for (const name of ['Breadth-first', 'A*'])
    await expect(cellsOf(page, name).nth(3)).toHaveText(`${shortest}`);

  const [steps, examined, peak] = await cellsOf(page, 'Depth-first').allInnerTexts();
  await page.getByRole('link', { name: 'Depth-first search' }).click();
  await expect(page.getByLabel('Counters for this phase').getByRole('definition')).toHaveText(
    [steps, examined, peak, peak].map((text, index) => (index === 2 ? /\d/ : text)),
  );
  await page.keyboard.press('e');
  await expect(app.narration).toContainText(`takes only ${shortest}`);
});

test('generators race too', async ({ page, app }) => {
  await app.open('#/compare');
  await app.button('Generators').click();
  await app.button('More controls').click();
  await app.button('Next phase').click();
  await expect(page.getByText('finished', { exact: true })).toHaveCount(1);
  await expect(page).toHaveURL(/race=generators/);
});

test("Explore offers each algorithm's variants, and shows its own data structure", async ({ page, app }) => {
  await app.open('#/explore?gen=kruskal&step=30');
  await expect(page.getByRole('region', { name: 'Sets' }).getByRole('listitem')).toHaveCount(8);
  await app.mazeMenu.click();
  await app.button('Growing Tree').click();
  await app.select('Next cell', 'oldest');
  await expect(page).toHaveURL(/gen=growing-tree-oldest/);
  await app.phase('Flood').click();
  await page.getByRole('button', { name: 'Solve:' }).click();
  await app.button('Dijkstra').click();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('region', { name: 'Priority queue' })).toContainText('a1 0');
});

test('Share pauses the race, so that its link is the moment on screen', async ({ page, app }) => {
  await app.open('#/compare?speed=2');
  await app.button('Play').click();
  await app.button('Share').click();
  await expect(app.button('Play')).toBeAttached();
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(
    new RegExp(`step=${await app.position()}$`),
  );
});
