import { expect, test } from './app';

test('a shape is chosen in the menu, where what needs rows says so', async ({ page, app }) => {
  await app.open('#/explore?gen=sidewinder');
  await app.mazeMenu.click();
  await app.button('Hexagons').click();
  await expect(page).toHaveURL(/gen=backtracker&shape=hex/);
  await expect(app.maze.first()).toHaveAccessibleName(/hexagons/);
  await app.open('#/explore?shape=polar&gen=eller');
  await expect(page.getByRole('alert')).toContainText('needs full rows');
});

test('a mask in pieces is offered its largest, and travels in the link', async ({ page, app }) => {
  await app.open('#/explore');
  await app.mazeMenu.click();
  await app.button('Mask…').click();
  await page
    .getByRole('dialog')
    .locator('input[type=file]')
    .setInputFiles({ name: 'mask.txt', mimeType: 'text/plain', buffer: Buffer.from('.X...\n.X.X.\n.X...') });
  await expect(page.getByText('in 2 pieces')).toBeVisible();
  await app.button('Keep the largest piece').click();
  await app.button('Use this mask').click();
  await expect(page).toHaveURL(/mask=3x5/);
  await page.reload();
  await expect(app.narration).toContainText('8 cells');
});

test('the keyboard closes a passage of a hexagon', async ({ page, app }) => {
  await app.open('#/explore?shape=hex&rows=2&cols=1&mode=edit');
  await page.getByRole('application').press('Shift+ArrowDown');
  await expect(page).toHaveURL(/maze=hex\.2x1/);
  await expect(app.narration).toContainText('there is no route');
});
