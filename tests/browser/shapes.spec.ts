import { readMaskText } from '../../src/formats/mazes/read-mask';
import { writeMaze } from '../../src/formats/writers/write-maze';
import { packMask } from '../../src/links/packed-mask';
import { mazeOf } from '../support/runs';
import { expect, test } from './app';

test('a shape is chosen in the menu, where what needs rows says so', async ({ page, app }) => {
  await app.open('#/explore?gen=sidewinder');
  await app.mazeMenu.click();
  await app.select('Shape', 'Hexagons');
  await expect(page).toHaveURL(/gen=backtracker&shape=hex/);
  await expect(app.maze.first()).toHaveAccessibleName(/hexagons/);
  await app.open('#/explore?shape=polar&gen=eller');
  await expect(page.getByRole('alert')).toContainText('needs full rows');
});

test('a mask in pieces is offered its largest, and travels in the link', async ({ page, app }) => {
  await app.open('#/explore');
  await app.mazeSettings();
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
  await page.keyboard.press('Home');
  await expect(app.narration).toContainText('8 cells');
});

test('a mask comes through a JSON file that is long enough to be read in a worker', async ({ page, app }) => {
  const comb = readMaskText(['.'.repeat(100), ...Array(99).fill('.X'.repeat(50))].join('\n'));
  const json = writeMaze('json', {
    maze: mazeOf({ rows: 100, cols: 100, mask: comb }),
    start: 0,
    goals: [9],
  });
  await app.open('#/explore');
  await app.showOpenDialog();
  await page
    .locator('dialog input[type=file]')
    .setInputFiles({ name: 'comb.json', mimeType: 'text/plain', buffer: Buffer.from(json) });
  await app.button('Use this maze').click();
  await expect(page).toHaveURL(/maze=/);
  await page.keyboard.press('n');
  await expect.poll(() => page.url()).toContain(`mask=${packMask(comb)}&`);
});

test('the keyboard closes a passage of a hexagon', async ({ page, app }) => {
  await app.open('#/explore?shape=hex&rows=2&cols=1&mode=edit');
  await page.getByRole('application').press('Shift+ArrowDown');
  await expect(page).toHaveURL(/maze=hex\.2x1/);
  await expect(app.narration).toContainText('there is no route');
});
