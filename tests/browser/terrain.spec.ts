import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { readCompareLink } from '../../src/links/compare-link';
import { readExploreLink } from '../../src/links/explore-link';
import { expect, test } from './app';
import { settled } from './screens';

const FIELD = '#/explore?gen=terrain&solver=astar&diagonals=clear';
const RAW_NUMBER = /\d\.\d{4}/;
const LETTER_NAME = /\b[a-k][1-8]\b/;

const facts = (page) => page.getByLabel('The maze as it stands');
const linked = (page) => readExploreLink(page.url().split('?')[1]).setup;
const menu = (page, name) => page.getByRole('button', { name: new RegExp(`^${name}:`) });

async function beginField(app, size = 'rows=3&cols=5') {
  await app.open(`#/explore?${size}`);
  for (const name of ['Edit', 'Terrain', 'Clear to an open field']) await app.button(name).click();
}

async function drag(page, app, from, to, steps = 1) {
  await page.mouse.move(...(await app.pointOf(from)));
  await page.mouse.down();
  await page.mouse.move(...(await app.pointOf(to)), { steps });
  await page.mouse.up();
}

test('Terrain opens on a finished field, with no loops or scattered costs, for Dijkstra', async ({
  page,
  app,
}) => {
  await app.open('#/explore?braid=50&costs=on');
  await app.mazeMenu.click();
  await app.button('Terrain').click();
  await expect(page.getByRole('alert')).toHaveText('BFS ignores costs. The search is now Dijkstra.');
  await expect(app.slider).toHaveAttribute('aria-valuetext', /^Search/);
  await app.button('More settings').click();
  await expect(page.getByLabel('Give the passages random costs')).toBeHidden();
  expect(linked(page)).toMatchObject({
    generator: 'terrain',
    rows: 20,
    braid: 0,
    costs: false,
    solver: 'dijkstra',
  });

  await app.select('Shape', 'Triangles');
  await expect(page.getByRole('alert')).toContainText('Terrain needs squares or hexagons.');
});

test('diagonals are on show, and say what they displace and what displaces them', async ({ page, app }) => {
  await app.open('#/explore?solver=wall-follower');
  await app.mazeSettings();
  await app.select('Moves', 'King’s moves');
  await expect(page.getByRole('alert')).toContainText(/hand on the wall.* now Breadth-first search/);
  await app.select('Moves', 'Diagonals at √2');
  await expect(page.getByRole('alert')).toContainText('The search is now Dijkstra.');
  await expect(page.getByText('With diagonals at √2')).toBeVisible();

  await app.select('Shape', 'Hexagons');
  await expect(page.getByRole('alert')).toHaveText(
    'Only a grid of squares has diagonal moves. Diagonal moves are now off.',
  );
  await expect(page.getByRole('combobox', { name: 'Moves' })).toBeHidden();
  await expect(page.getByText('With diagonals at √2')).toBeHidden();
});

test('the Solve menu names the estimate, warns of Manhattan, and says what does not fit', async ({
  page,
  app,
}) => {
  await app.open('#/explore?solver=astar');
  await menu(page, 'Solve').click();
  const estimates = page.getByRole('group', { name: /estimate \(heuristic/ }).getByRole('button');
  await expect(estimates).toHaveText(['moves (Manhattan)', 'straight line', 'zero']);

  await app.open(`${FIELD}&present=on`);
  await menu(page, 'Solve').click();
  await expect(estimates).toHaveText(['moves (octile)', 'Manhattan', 'straight line', 'zero']);
  await expect(page.getByText('It can be too high')).toBeHidden();
  await app.button('Manhattan').click();
  await expect(page.getByText('It can be too high')).toBeVisible();
  await app.select('Moves', 'King’s moves');
  await expect(estimates.first()).toHaveText('moves (Chebyshev)');
  await app.button('More algorithms').click();
  await app.button('Wall follower').focus();
  await expect(app.button('Wall follower')).toHaveAccessibleDescription(/without diagonal moves/);
});

for (const [width, height] of [
  [1024, 768],
  [1366, 625],
]) {
  test(`the Maze and Solve menus fit ${width} by ${height}`, async ({ page, app }) => {
    await page.setViewportSize({ width, height });
    for (const hash of ['#/explore?diagonals=clear', `${FIELD}&estimate=manhattan`]) {
      await app.open(hash);
      for (const name of ['Maze', 'Solve']) {
        await menu(page, name).click();
        const panel = page.locator('[data-open-menu] .panel');
        await expect
          .poll(() => panel.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight))
          .toBeLessThanOrEqual(1);
      }
    }
  });
}

test('a race takes the field and its moves along, and generators leave them out', async ({ page, app }) => {
  await app.open(`${FIELD}&axes=numbers&seed=3`);
  await menu(page, 'Solve').click();
  await page.getByRole('link', { name: 'Race searches on this maze' }).click();
  await menu(page, 'Race').click();
  await app.button('Add A* (Manhattan)').click();
  await page.keyboard.press('Escape');
  await settled(page);
  await page.keyboard.press('End');
  const standings = page.getByRole('table', { name: 'Standings' });
  await expect(standings.getByRole('row').last()).toContainText(/A\* \(Manhattan\).*\d\.\d{3}/s);
  await expect(standings).toContainText('Routes are found with diagonals at √2.');
  await expect(standings).not.toContainText(RAW_NUMBER);
  const carried = { generator: 'terrain', seed: 3, diagonals: 'clear', axes: 'numbers', braid: 0 };
  const raced = () => readCompareLink(page.url().split('?')[1]).setup;
  expect(raced()).toMatchObject(carried);

  await app.button('Generators').click();
  await expect(standings).toContainText('Wilson');
  await expect(standings).not.toContainText('diagonals');
  await app.button('Searches').click();
  await expect(standings).toContainText('with diagonals at √2');
  expect(raced()).toMatchObject(carried);
});

test('a runner that the moves do not fit leaves the race, or the link, with its reason', async ({
  page,
  app,
}) => {
  await app.open('#/compare?with=bfs,wall-follower');
  await app.mazeSettings();
  await app.select('Moves', 'Diagonals at √2');
  await expect(page.getByRole('alert')).toContainText(
    /hand on the wall.* between Breadth-first search and Dijkstra/,
  );
  await app.open('#/compare?with=bfs,wall-follower&diagonals=king');
  await expect(page.getByRole('alert')).toContainText('hand on the wall');
});

test('a stroke paints a river, is one step to undo, and leaves nothing once painted out', async ({
  page,
  app,
}) => {
  await beginField(app);
  await app.button('water 10').click();
  await drag(page, app, 'c1', 'c3', 6);
  await expect(page.getByRole('alert')).toContainText('The search is now Dijkstra.');
  await expect(facts(page)).toContainText('6 moves, cost 15');
  await expect(facts(page)).toContainText('no diagonals');
  await expect(facts(page)).not.toContainText('Loops');

  await app.button('Undo').click();
  await expect(facts(page)).toContainText(/BFS route\s*6 moves/);
  await app.button('Redo').click();
  await expect(facts(page)).toContainText(/Dijkstra route\s*6 moves, cost 15/);

  await app.button('Goal').click();
  await drag(page, app, 'e3', 'c1');
  await expect(facts(page)).toContainText('2 moves, cost 11');
  await app.button('Terrain').click();
  await app.button('grass 1').click();
  await drag(page, app, 'c1', 'c3');
  await expect(facts(page)).toContainText('BFS route');
  expect(linked(page).drawn.hasTerrain).toBe(false);
});

test('the keyboard paints any cost, and the cursor tells of it and of the diagonals', async ({
  page,
  app,
}) => {
  await beginField(app, 'rows=1&cols=3');
  const cost = page.getByLabel('Cost', { exact: true });
  await cost.fill('100000');
  await cost.press('Enter');
  await expect(page.getByRole('alert')).toContainText('from 0 to 99999');
  await cost.fill('0.125');
  await app.maze.focus();
  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(facts(page)).toContainText('2 moves, cost 1.125');
  await expect(page.getByText(/^b1: costs 0.125 to enter/)).toBeAttached();

  await beginField(app, 'rows=2&cols=2&diagonals=clear&axes=numbers');
  await app.maze.focus();
  await expect(page.getByText('(0, 0): open to the east, south and south-east (cost 1.414);')).toBeAttached();
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('a wide brush paints a patch', async ({ page, app }) => {
    await beginField(app, 'rows=5&cols=5');
    await app.button('3').tap();
    await page.touchscreen.tap(...(await app.pointOf('c3')));
    await expect(facts(page)).toContainText('Dijkstra route');
    const { drawn } = linked(page);
    const costs = Array.from({ length: 25 }, (_, cell) => drawn.cellCost(cell));
    expect(costs.join('')).toBe('11111' + '15551'.repeat(3) + '11111');
  });
});

for (const tool of ['Terrain', 'Block']) {
  test(`on 100 by 100, every frame of a stroke of ${tool} shows a finished search`, async ({ page, app }) => {
    test.slow();
    await page.setViewportSize({ width: 1366, height: 900 });
    await beginField(app, 'rows=100&cols=100&diagonals=king');
    await app.button(tool).click();
    await settled(page);
    await page.evaluate(() => {
      window.sentences = new Set();
      const watch = () => {
        window.sentences.add(document.querySelector('[aria-label=Narration]').textContent);
        requestAnimationFrame(watch);
      };
      watch();
    });
    await drag(page, app, 'an60', 'bh40', 8);
    await settled(page);
    const sentences = await page.evaluate(() => [...window.sentences]);
    expect(sentences.length).toBeGreaterThan(1);
    for (const sentence of sentences) expect(sentence).toContain('route from a1 to cv100');
    if (tool === 'Block') await expect(facts(page)).toContainText(/Diameter\s*\d/);
  });
}

test('the start is dragged over terrain', async ({ page, app }) => {
  await app.open('#/explore?gen=terrain&solver=dijkstra&step=end');
  await drag(page, app, 'a1', 'd4', 4);
  await expect(app.narration).toContainText('a cheapest route from d4 to k8');
});

test('no panel or view shows a raw number, or a letter name among numbered axes', async ({ page, app }) => {
  await app.open('#/');
  for (const query of [
    'panel=trace',
    'panel=list',
    'panel=matrix',
    'panel=counters',
    'view=beads',
    'view=text',
  ]) {
    await app.go(`${FIELD}&axes=numbers&step=110&${query}`);
    const text = await page.locator('main').textContent();
    expect.soft(text, query).not.toMatch(/\d\.\d{7}/);
    expect.soft(await page.locator('main').innerText(), query).not.toMatch(RAW_NUMBER);
    expect.soft(text, query).not.toMatch(LETTER_NAME);
  }
});

test('the matrix has the diagonals, and a cost for each way', async ({ page, app }) => {
  await beginField(app, 'rows=2&cols=2&diagonals=clear');
  await page.mouse.click(...(await app.pointOf('b2')));
  await app.button('Matrix').click();
  const entries = page.getByRole('table', { name: 'Adjacency matrix' }).locator('tbody td');
  await expect(entries).toHaveText('0 1 1 7.071 1 0 1.414 5 1 1.414 0 5 1.414 1 1 0'.split(' '));

  // Where a move is free, 0 cannot also mean that there is none.
  await page.getByLabel('Cost', { exact: true }).fill('0');
  await page.mouse.click(...(await app.pointOf('b2')));
  await expect(entries).toHaveText('– 1 1 0 1 – 1.414 0 1 1.414 – 0 1.414 1 1 –'.split(' '));
});

test('numbered axes keep the position and Undo, and places are typed as numbers', async ({ page, app }) => {
  await beginField(app);
  await page.mouse.click(...(await app.pointOf('b1')));
  await page.keyboard.press('ArrowLeft');
  const position = await app.position();
  await app.button('View').click();
  await page.getByLabel('Name cells as (row, column), counting from 0').check();
  await page.keyboard.press('Escape');
  await expect(app.narration).toContainText(/\(\d, \d\)/);
  await app.expectPosition(position);
  await app.button('Undo').click();
  await expect(facts(page)).toContainText(/BFS route/);
  expect(linked(page).axes).toBe('numbers');

  await app.button('Done').click();
  await app.mazeSettings();
  for (const [label, text] of [
    ['Start', '1,2'],
    ['Goal', '(0, 4), (2,0)'],
  ]) {
    await page.getByLabel(label, { exact: true }).fill(text);
    await page.keyboard.press('Enter');
  }
  await expect(page.getByLabel('Start', { exact: true })).toHaveValue('(1, 2)');
  await expect(page).toHaveURL(/start=c2&goal=e1,a3/);
});

test('the copied table and the CSV keep a numbered name in one piece', async ({ page, app, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await beginField(app, 'rows=2&cols=2&diagonals=clear&solver=dijkstra&axes=numbers&panel=trace');
  await app.button('Done').click();
  await app.button('Copy table').click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toContain('(0, 1) 1; (1, 0) 1; (1, 1) 1.414');

  for (const name of ['Share', 'Export…', 'CSV']) await app.button(name).click();
  const [download] = await Promise.all([page.waitForEvent('download'), app.button('Download CSV').click()]);
  const text = readFileSync(await download.path(), 'utf8');
  const { data, errors } = Papa.parse(text, { header: true, skipEmptyLines: true });
  expect(errors).toEqual([]);
  expect(data).toContainEqual(expect.objectContaining({ cell: '(1, 1)', other: '(0, 0)', value: '1.414' }));
  expect(text).not.toMatch(RAW_NUMBER);
});

test('in the lesson, a wall is refused as a goal, and does not meet the task', async ({ page, app }) => {
  await app.open('#/lesson/terrain/8');
  await page.mouse.click(...(await app.pointOf('c2')));
  await expect(page.getByRole('alert')).toContainText('That cell is a wall');
  await expect(page.getByText('went below the wall')).toBeHidden();
  await page.mouse.click(...(await app.pointOf('g4')));
  await expect(page.getByText('went below the wall')).toBeVisible();
});

test('the brush paints nothing while its cost is not valid', async ({ page, app }) => {
  await beginField(app);
  await page.getByLabel('Cost', { exact: true }).fill('-3');
  await page.mouse.click(...(await app.pointOf('b1')));
  await expect(page.getByRole('alert')).toContainText('Cost');
  await app.button('forest 5').click();
  await page.mouse.click(...(await app.pointOf('c1')));
  await expect(page).toHaveURL(/maze=terrain/);
  expect([1, 2].map((cell) => linked(page).drawn.cellCost(cell))).toEqual([1, 5]);
});
