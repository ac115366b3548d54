import { ROMANIA } from '../support/graphs';
import { expect, test } from './app';

async function paste(page, app, text) {
  await app.open('#/explore');
  await app.button('File').click();
  await app.button('Open a maze or graph…').click();
  await page.getByRole('dialog').getByRole('textbox').fill(text);
}

test('a pasted graph is searched by its own names, and travels in the link', async ({ page, app }) => {
  await paste(page, app, ROMANIA);
  await app.button('Use this graph').click();
  await expect(page).toHaveURL(/maze=graph\./);
  const maze = /maze=[^&]+/.exec(page.url())[0];
  await app.open(
    `#/explore?${maze}&solver=dijkstra&start=Arad&goal=Bucharest&phases=solve,walk-back&step=end`,
  );
  await expect(app.narration).toContainText('418');
  await app.open(`#/explore?${maze}&solver=wall-follower`);
  await expect(page.getByRole('alert')).toContainText('needs walls');
});

test('Compare and Code take the graph that is open in Explore', async ({ page, app }) => {
  await paste(page, app, ROMANIA);
  await app.button('Use this graph').click();
  await expect(page).toHaveURL(/maze=graph\./);
  for (const name of ['Compare', 'Code']) {
    await page.getByRole('link', { name, exact: true }).click();
    await expect(page).toHaveTitle(new RegExp(name));
    await app.mazeMenu.click();
    await app.button('Use the one from Explore').click();
    await expect(page).toHaveURL(new RegExp(`#/${name.toLowerCase()}.*maze=graph\\.`));
    await page.keyboard.press('Escape');
  }
});

test('two costs for one edge are refused, and the text stays', async ({ page, app }) => {
  await paste(page, app, 'A B 7\nB C 2\nB A 8');
  await expect(page.getByRole('alert')).toContainText('on line 1 it costs 7');
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue(/B A 8/);
});

test('a graph is drawn with no pointer, its names stay text, and Undo takes each change back', async ({
  page,
  app,
}) => {
  await app.open('#/explore');
  await app.mazeMenu.click();
  await app.button('Draw a graph').click();
  await expect(app.maze.first()).toHaveAccessibleName(/2 vertices and 1 edge/);
  await app.button('New vertex').press('Enter');
  await app.button('Join it to').press('Enter');
  await page.getByRole('textbox', { name: 'Name' }).fill('<b>Köln</b>');
  await page.keyboard.press('Enter');
  await expect(app.button('Delete <b>Köln</b>')).toBeVisible();
  await expect(app.maze.first()).toHaveAccessibleName(/3 vertices and 2 edges/);
  for (let change = 0; change < 3; change++) await app.button('Undo').click();
  await expect(app.maze.first()).toHaveAccessibleName(/2 vertices and 1 edge/);
});

test('a word of a lesson opens its meaning', async ({ page, app }) => {
  await app.open('#/lesson/trace-table/1');
  await page.getByRole('link', { name: 'vertex', exact: true }).first().click();
  await expect(page.getByRole('dialog')).toContainText('cell');
});
