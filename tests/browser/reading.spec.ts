import { encode } from 'fast-png';
import { readExploreLink } from '../../src/links/explore-link';
import { planOf } from '../../src/run/plan';
import { edgesInWords } from '../support/graphs';
import { expect, test } from './app';
import { violationsOn } from './axe';

async function paste(page, app, text) {
  await app.open('#/explore');
  await app.showOpenDialog();
  await page.getByRole('dialog').getByRole('textbox').fill(text);
}

const setupIn = (page) => readExploreLink(new URL(page.url()).hash.split('?')[1]).setup;

async function accept(page, app) {
  await app.button('Use this graph').click();
  await expect(page).toHaveURL(/maze=\w*graph/);
  return edgesInWords(setupIn(page).drawn);
}

test('rival readings stand side by side, and none opens until it is picked', async ({ page, app }) => {
  await paste(page, app, '0 1 0\n1 0 1\n0 1 0');
  await expect(page.getByRole('group', { name: 'Readings' }).getByRole('img')).toHaveCount(2);
  await expect(page.getByRole('button', { name: /^Use this/ })).toHaveCount(0);
  await app.button('A maze').click();
  await expect(app.button('Use this maze')).toBeVisible();
  await app.button('An adjacency matrix').press('Enter');
  await expect(app.button('An adjacency matrix')).toHaveAttribute('aria-pressed', 'true');
  expect(await violationsOn(page, 'dialog')).toEqual([]);
  expect(await accept(page, app)).toBe('0-1:1 1-2:1');
});

test('the dialog says which way edges go, one click changes it, and another text starts afresh', async ({
  page,
  app,
}) => {
  const dialog = page.getByRole('dialog');
  await paste(page, app, 'B A 3\nA C 0.5');
  await expect(dialog).toContainText('Edges are two-way, since nothing in the text gives a direction.');
  await app.button('One-way').click();
  await expect(dialog).toContainText('2 one-way edges');
  await dialog.getByRole('textbox').fill('B A 3\nC A 0.5');
  await expect(dialog).toContainText('2 two-way edges');
  await app.button('One-way').click();
  await expect(dialog).toContainText('Edges are one-way, as you chose.');
  expect(await accept(page, app)).toBe('B>A:3 C>A:0.5');
});

test('a long file, which a worker reads, asks too, and “No edge is” picks the other reading', async ({
  page,
  app,
}) => {
  await paste(page, app, '');
  const buffer = Buffer.from(`0,4,999\n4,0,5\n999,5,0\n${'# a long note\n'.repeat(5000)}`);
  await page
    .getByRole('dialog')
    .locator('input[type=file]')
    .setInputFiles({ name: 'roads.csv', mimeType: 'text/csv', buffer });
  await app.button('A graph in which 999 is a weight').click();
  await page.getByLabel('No edge is').selectOption('999');
  await expect(app.button('A graph in which 999 means no edge')).toHaveAttribute('aria-pressed', 'true');
  expect(await accept(page, app)).toBe('0-1:4 1-2:5');
});

test('a negative cost is refused with the reason, and the text stays', async ({ page, app }) => {
  await paste(page, app, 'A B 7\nB C -2');
  await expect(page.getByRole('alert')).toContainText(/Line 2.*Dijkstra.*negative/);
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue(/B C -2/);
});

test('estimates that are pasted into the menu make their one 0 the goal', async ({ page, app }) => {
  await paste(page, app, 'A -> B 2\nB -> C 3\nC -> D 1');
  await accept(page, app);
  await app.open(`#/explore?${/maze=[^&]+/.exec(page.url())[0]}&solver=astar`);
  await page.getByRole('button', { name: /^Solve/ }).click();
  await page.getByRole('textbox', { name: 'Estimates' }).fill('Town,Miles left\nA,4.5\nB,3\nC,0\nD,9');
  await app.button('Use these estimates').click();
  await expect.poll(() => planOf(setupIn(page)).goals.cells).toEqual([2]);
  expect(edgesInWords(setupIn(page).drawn)).toBe('A>B:2 B>C:3 C>D:1');
});

test('a symbol is given a cost, and the terrain opens with Dijkstra and the chosen moves', async ({
  page,
  app,
}) => {
  const dialog = page.getByRole('dialog');
  await paste(page, app, 'S.FF..\n.#FF#.\n..FF.G');
  await app.button('A maze with “F” costing 5').click();
  const cost = dialog.getByLabel('Cost of “F”');
  await cost.fill('-2');
  await cost.press('Enter');
  await expect(dialog.getByRole('alert')).toContainText('0 or more');
  await app.button('Use this maze').click();
  await expect(cost).toBeFocused();
  await dialog.getByLabel('Moves').selectOption('clear');
  await cost.fill('2.5');
  expect(await violationsOn(page, 'dialog')).toEqual([]);
  // Leaving the field is enough.
  await app.button('Use this maze').click();
  await expect(page).toHaveURL(/solver=dijkstra/);
  const { drawn, diagonals } = setupIn(page);
  expect([drawn.cellCost(2), diagonals]).toEqual([2.5, 'clear']);
});

test('a grid of costs that a worker reads keeps them, and a changed legend keeps the others', async ({
  page,
  app,
}) => {
  const row = (shift) => Array.from({ length: 250 }, (_, col) => 1 + ((col * col + shift) % 9)).join('');
  await paste(page, app, Array.from({ length: 201 }, (_, at) => row(at * 4)).join('\n'));
  await page.getByLabel('Meaning of “2”').selectOption('wall');
  await expect(page.getByRole('dialog')).toContainText('“2” is a wall');
  await app.button('Use this maze').click();
  await expect(page).toHaveURL(/solver=dijkstra/);
});

test('a file’s diagonals are applied, and the next file turns them off and says so', async ({
  page,
  app,
}) => {
  await paste(page, app, '{"version":5,"diagonals":"king","rows":2,"cols":2,"passages":[[0,1],[1,3]]}');
  await app.button('Use this maze').click();
  await expect(page).toHaveURL(/diagonals=king/);
  await app.showOpenDialog();
  await page.getByRole('dialog').getByRole('textbox').fill('S.#\n..G');
  await expect(page.getByRole('dialog')).toContainText('opening this turns them off');
  await app.button('Use this maze').click();
  await expect(page).not.toHaveURL(/diagonals/);
});

test('a picture that is pasted into the dialog opens like a file', async ({ page, app }) => {
  const rows = ['#####', '    #', '### #', '#    ', '#####'];
  const data = Uint8Array.from(rows.join(''), (tile) => (tile === '#' ? 0 : 255));
  await paste(page, app, '');
  await page
    .getByRole('dialog')
    .getByRole('textbox')
    .evaluate(
      (box, bytes) => {
        const clipboardData = new DataTransfer();
        clipboardData.items.add(new File([Uint8Array.from(bytes)], 'image.png', { type: 'image/png' }));
        box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
      },
      [...encode({ width: 5, height: 5, channels: 1, data })],
    );
  await expect(page.getByRole('dialog')).toContainText('A picture of tiles');
  await app.button('Use this maze').click();
  await expect(page).toHaveURL(/maze=/);
  expect(setupIn(page).drawn.grid.rows).toBe(5);
});
