import { readFileSync } from 'node:fs';
import { readMaze } from '../../src/formats/mazes/read-maze';
import { writeMaze } from '../../src/formats/writers/write-maze';
import { readExploreLink } from '../../src/links/explore-link';
import { passagesOf } from '../support/brute-force';
import { mazeOf } from '../support/runs';
import { APP_URL, expect, test } from './app';

const facts = (page) => page.getByLabel('The maze as it stands');
const linked = (page) => readExploreLink(page.url().split('?')[1]).setup;
const middle = ([x, y], [otherX, otherY]) => [(x + otherX) / 2, (y + otherY) / 2];

/** One jump from end to end, as the fastest drag would be. */
async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to);
  await page.mouse.up();
}

async function beginWith(page, app, grid) {
  await app.open('#/explore?rows=4&cols=6');
  await app.button('Edit').click();
  await app.button('Begin again').click();
  await app.button(grid).click();
}

async function pick(page, app, name, text) {
  if (!(await page.getByRole('dialog').isVisible())) {
    await app.showOpenDialog();
  }
  await page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

test('a fast drag builds a whole wall, the findings follow, and undo takes the stroke back', async ({
  page,
  app,
}) => {
  await beginWith(page, app, 'Blank grid');
  await expect(facts(page)).toContainText(/8 moves.*Loops\s*15/s);
  const [x] = middle(await app.pointOf('c1'), await app.pointOf('d1'));
  const [[, top], [, second], [, bottom]] = [
    await app.pointOf('c1'),
    await app.pointOf('c2'),
    await app.pointOf('c4'),
  ];
  await drag(page, [x, top - (second - top) / 2], [x, bottom + (second - top) / 2]);
  await expect(facts(page)).toContainText(/no route.*Separate pieces\s*2/s);
  await expect(app.narration).toContainText('there is no route');

  await page.mouse.click(x, top);
  await expect(facts(page)).toContainText(/8 moves.*Separate pieces\s*none/s);
  await page.keyboard.press('Control+z');
  await app.button('Undo').click();
  await expect(facts(page)).toContainText(/Loops\s*15/);
  await app.button('Redo').click();
  await page.reload();
  await expect(facts(page)).toContainText('no route');
});

test('digging, costs, blocks and goals all travel in the link', async ({ page, app }) => {
  await beginWith(page, app, 'Grid with every wall');
  await drag(page, await app.pointOf('a1'), await app.pointOf('f4'));
  await expect(facts(page)).toContainText('8 moves');
  await app.button('Cost').click();
  await drag(page, await app.pointOf('a1'), await app.pointOf('f4'));
  await expect(facts(page)).toContainText('8 moves, cost 40');
  await app.button('Block').click();
  await drag(page, await app.pointOf('a4'), await app.pointOf('c4'));
  await app.button('More goals').click();
  await page.mouse.click(...(await app.pointOf('b1')));
  await expect(facts(page)).toContainText('1 move, cost 5');
  const { drawn, goals } = linked(page);
  expect([[18, 19, 20].every((cell) => drawn.isBlocked(cell)), goals]).toEqual([
    true,
    ['bottom-right', 'b1'],
  ]);
});

test('the keyboard opens a wall and moves the goal', async ({ page, app }) => {
  await beginWith(page, app, 'Grid with every wall');
  await app.maze.focus();
  await page.keyboard.press('Shift+ArrowDown');
  await app.button('Goal').click();
  await app.maze.focus();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(facts(page)).toContainText(/route\s*1 move/);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('a finger digs', async ({ page, context, app }) => {
    await beginWith(page, app, 'Grid with every wall');
    const screen = await context.newCDPSession(page);
    const touch = (type, ...points) =>
      screen.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
    await touch('touchStart', await app.pointOf('a1'));
    for (const cell of ['a4', 'f4']) await touch('touchMove', await app.pointOf(cell));
    await touch('touchEnd');
    await expect(facts(page)).toContainText('8 moves');
  });
});

test('a file is shown before it replaces the maze, and a refused one replaces nothing', async ({
  page,
  app,
}) => {
  await app.open('#/explore?step=40');
  await pick(page, app, 'two.txt', '#####\n#A A#\n#B###\n');
  await expect(page.getByRole('alert')).toContainText(/Line 2.*start/);
  await pick(page, app, 'one.txt', '#####\n#A  #\n### #\n#B  #\n#####\n');
  await expect(page.getByRole('dialog')).toContainText(/5 rows and 5 columns.*b2.*b4/s);
  await expect(page).toHaveURL(/step=40/);
  await app.button('Use this maze').click();
  await app.phase('Walk back').click();
  await expect(app.narration).toContainText('b4, whose distance is 6');
});

test('a maze is pasted onto the page', async ({ page, app }) => {
  await app.open('#/explore');
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', '+--+--+\n|S    |\n+--+  +\n|G    |\n+--+--+');
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await app.button('Use this maze').click();
  await expect(app.maze).toHaveAccessibleName(/2 rows and 2 columns/);
});

test('a maze too big for a link says so, outlasts a reload, and is offered as a file', async ({
  page,
  app,
}) => {
  const maze = mazeOf({ rows: 200, cols: 200 });
  await app.open('#/explore');
  await pick(page, app, 'big.json', writeMaze('json', { maze, start: 0, goals: [39_999] }));
  await app.button('Use this maze').click();
  await expect(page).toHaveURL(/kept=/);
  await page.reload();
  await expect(page.getByText('too big for a link')).toBeVisible();
  await app.button('Save it as a file').click();
  const [download] = await Promise.all([page.waitForEvent('download'), app.button('Download JSON').click()]);
  expect(passagesOf(readMaze(readFileSync(await download.path(), 'utf8')).maze)).toEqual(passagesOf(maze));

  await app.open('#/explore?kept=other');
  await expect(page.getByRole('alert')).toContainText('Only the tab that made the link has it');
});

test('the moment is saved as PNG and SVG, and the trace as CSV', async ({ page, app }) => {
  await app.open('#/explore?rows=2&cols=3&step=end');
  const steps = await app.length();
  await app.button('Share').click();
  await app.button('Export…').click();
  const save = async (kind) => {
    await app.button(kind).click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      app.button(`Download ${kind}`).click(),
    ]);
    return readFileSync(await download.path(), 'latin1');
  };
  expect((await save('PNG')).slice(1, 4)).toBe('PNG');
  const texts = await page.evaluate(
    (svg) =>
      [...new DOMParser().parseFromString(svg, 'image/svg+xml').querySelectorAll('text')].map(
        (text) => text.textContent,
      ),
    await save('SVG'),
  );
  expect(texts).toEqual(expect.arrayContaining(['A', 'B', 'c', '2']));
  expect((await save('CSV')).trimEnd().split('\r\n')).toHaveLength(steps + 1);
  await app.button('Tiles').click();
  await expect(page.getByRole('dialog')).toContainText(/doubl/);
});

test('Share gives the link, its QR code, and a snippet whose player shows the same moment', async ({
  page,
  app,
}) => {
  await app.open('#/explore?gen=prim&step=50');
  const sentence = await app.narration.textContent();
  for (const name of ['Share', 'Link or QR code…']) await app.button(name).click();
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(page.url());
  expect((await page.getByRole('img', { name: 'QR code' }).boundingBox()).width).toBeGreaterThan(450);
  await app.button('Embed').click();
  const [, source] = /src="([^"]*)"/.exec(await page.getByLabel('Snippet').inputValue());

  await app.open(source.replaceAll('&amp;', '&').replace(APP_URL, ''));
  await expect(app.narration).toHaveText(sentence);
  await expect(page.getByRole('navigation')).toHaveCount(0);
});

test('the legend of a file is shown and can be changed, and its working is checked', async ({
  page,
  app,
}) => {
  await app.open('#/explore');
  await app.showOpenDialog();
  const dialog = page.getByRole('dialog');
  const meaningOf = (symbol) => dialog.getByLabel(`Meaning of “${symbol}”`);
  await dialog.getByRole('textbox').fill('1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 1');
  await app.button('A maze with “0” for wall').click();
  await expect(meaningOf(0)).toHaveValue('wall');
  await app.button('Swap walls and floor').click();
  await expect(meaningOf(0)).toHaveValue('floor');
  await meaningOf(0).selectOption('start');
  await expect(dialog.getByRole('alert')).toContainText('second start');
  await meaningOf(0).selectOption('floor');
  await expect(app.button('Use this maze')).toBeVisible();

  await dialog.getByRole('textbox').fill('+-+-+-+\n|0 1 3|\n+-+-+-+');
  await app.button('Check my working').click();
  await expect(dialog.getByRole('status')).toContainText('c1 has 3, and should have 2');
});

test('Edit shows the start and the goal, after End too', async ({ page, app }) => {
  const legend = page.getByRole('list', { name: 'Legend' });
  await app.open('#/explore');
  await page.keyboard.press('End');
  await app.button('Edit').click();
  for (const moment of ['as it opens', 'on the longest path']) {
    await expect(legend.getByText(/^\s*(start|goal)\s*$/), moment).toHaveCount(2);
    await page.keyboard.press('End');
    await app.expectPosition(await app.length());
  }
});

test('a graph that is long enough for the worker opens whole, after a file in another encoding is refused', async ({
  page,
  app,
}) => {
  const pairs = Array.from({ length: 20 }, (_, to) =>
    Array.from({ length: to }, (_, from) => [from, to]),
  ).flat();
  const padding = `// ${'x'.repeat(60_000)}`;
  const dot = `graph { ${padding}\n${pairs.map(([from, to]) => `é${from} -- é${to} [label=${from + to}]`).join('\n')}\n}`;
  await app.open('#/explore');
  await pick(page, app, 'towns.dot', Buffer.from(dot, 'latin1'));
  await expect(page.getByRole('dialog')).toContainText('with the encoding UTF-8');
  await pick(page, app, 'towns.dot', dot);
  await app.button('Use this graph').click();
  await expect(page).toHaveURL(/maze=/);
  const { drawn } = linked(page);
  expect(drawn.nameOf(19)).toBe('é19');
  expect(pairs.filter(([from, to]) => drawn.cost(from, to) !== from + to)).toEqual([]);
});
