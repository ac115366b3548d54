import { linkToRun } from '../../src/links/explore-link';
import { packGraph } from '../../src/links/packed-graph';
import { graphOf } from '../support/graphs';
import { CLRS_DIJKSTRA, ROMANIA, SEVEN_TOWNS } from '../../src/teaching/example-graphs';
import { exploreLinkOf, writeOwnMaze } from '../../src/teaching/own-maze/own-maze';
import { DEFAULT_SETUP } from '../../src/run/setup';
import { ownOn } from '../support/own-mazes';
import { expect, test } from './app';
import { violationsOn } from './axe';
import { expectMove, giveName, link, saved } from './pupil';

const pagesIn = (pdf) => pdf.toString('latin1').match(/\/Type \/Page\b/g).length;
const prompt = (page) => page.getByRole('status', { name: 'Your move' });
const result = (page) => page.getByRole('region', { name: 'Result' });

const vertexAt = (name, x, y) => ({ name, x, y, estimate: 0 });
const DECIMALS = ownOn(
  {
    vertices: [vertexAt('A', 0, 0), vertexAt('B', 3, 0), vertexAt('C', 1.5, 2)],
    edges: [
      [0, 1, 2.5],
      [0, 2, 0],
      [2, 1, 1.25],
    ],
    isDirected: true,
  },
  'A',
  'B',
);

/** A letter is a button, and anything else is typed. */
async function answer(page, app, moves) {
  for (const move of moves.split(' '))
    if (/^[A-Z]/.test(move)) await app.button(move).click();
    else
      await page
        .getByLabel('Your answer')
        .fill(move)
        .then(() => app.button('Check').click());
}

test('one click practises the open graph, and the address keeps the work', async ({ page, app }) => {
  await app.open(exploreLinkOf(DECIMALS, 'dijkstra'));
  await app.button('Practise this graph').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Dijkstra: fill in a trace table');
  await answer(page, app, 'A 2,5 0');
  await page.reload();
  await expectMove(page, 4);
  await answer(page, app, 'C 1.25 B');
  await expect(result(page)).toContainText('6 of 6');
  await expect(page.getByText('the least cost from A to B is 1.25')).toBeVisible();
  await app.button('Try it again').click();
  await expectMove(page, 1);

  await app.button('Task').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Prim' })).toContainText(
    'this graph is directed',
  );
  await app.button('Dijkstra: fill in working values').click();
  await answer(page, app, 'A 2.5 0 C 1.25');
  await expect(page.getByRole('region', { name: 'Boxes' })).toContainText('B: working values 2.5, 1.25.');
  expect(await violationsOn(page)).toEqual([]);

  await link(page, 'Practice').click();
  await app.button('Bring back the graph').click();
  await expectMove(page, 6);
});

test('a maze too large to practise still gives a puzzle, and a larger one says the limit', async ({
  page,
  app,
}) => {
  const group = page.getByRole('group', { name: 'Make an exercise' });
  await app.open(linkToRun({ ...DEFAULT_SETUP, rows: 20, cols: 20 }, 0, 'trace'));
  await expect(group).toContainText('up to 100 cells, and this maze has 400');
  await app.button('More uses').click();
  await app.button('Worksheet').click();
  await expect(page.getByRole('article').getByRole('heading')).toHaveText(['Puzzle', 'Answer key: Puzzle']);
  await app.open(linkToRun({ ...DEFAULT_SETUP, rows: 50, cols: 50 }, 0, 'trace'));
  await expect(group).toContainText('up to 1,600 cells');
  await expect(group.getByRole('button')).toHaveCount(0);
  await app.open('#/explore?rows=4&cols=5');
  await expect(group.getByRole('button')).toHaveCount(2);
  await app.button('Present').click();
  await expect(group).toHaveCount(0);
});

test('a link to a task that does not fit says why, and leads to those that do', async ({ page, app }) => {
  for (const screen of ['worksheet', 'practice']) {
    await app.open(`#/${screen}?task=mst-prim&${writeOwnMaze(ownOn(CLRS_DIJKSTRA, 's', 'z'))}`);
    await expect(page.getByRole('alert')).toContainText(
      'It needs two-way edges, and this graph is directed.',
    );
  }
  await link(page, /DFS by hand/).click();
  await expect(prompt(page)).toContainText('You are on s.');
});

test('from a start with no edge out, the button says why a search cannot be practised', async ({
  page,
  app,
}) => {
  await app.open(
    `#/explore?maze=${packGraph(graphOf('a b c', 'a b 2, b c 3', true))}&solver=dijkstra&start=c&goal=a`,
  );
  await app.button('Practise this graph').click();
  await expect(page.getByText('It needs an edge that leads out of the start, c.').first()).toBeVisible();
});

test('an edge is chosen by pressing it, or by its two ends from the keyboard', async ({ page, app }) => {
  const line = ownOn({ vertices: [vertexAt('A', 0, 0), vertexAt('B', 4, 0)], edges: [[0, 1, 3]] }, 'A', 'B');
  await app.open(`#/practice?task=mst-kruskal&${writeOwnMaze(line)}`);
  await app.maze.click();
  await expect(prompt(page)).toHaveText('Edge A–B has weight 3. Accept it, or reject it?');

  await app.open(`#/practice?task=mst-prim&${writeOwnMaze(ownOn(SEVEN_TOWNS, 'A', 'G'))}`);
  await app.maze.focus();
  for (const key of ['Enter', '2', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('alert')).toContainText('A–C leads out of the tree, but its weight is 7');
  await answer(page, app, 'A–B B–C C–D D–F E–F E–G');
  await expect(page.getByRole('table', { name: 'Trace table' })).not.toContainText('36');
  await answer(page, app, '36');
  await expect(result(page)).toContainText('6 of 7');
  expect(await violationsOn(page)).toEqual([]);
});

test('a graph is set from its worksheet, done, handed in, and replayed on another computer', async ({
  page,
  app,
}) => {
  await app.open(exploreLinkOf(DECIMALS, 'dijkstra'));
  await expect(app.button('Worksheet')).toHaveCount(0);
  await app.button('More uses').click();
  await app.button('Worksheet').click();
  await app.button('Add to an assignment').click();
  await page.getByLabel('Task of 1.').selectOption({ label: 'Dijkstra: fill in working values' });
  await page.getByLabel('Add your graph').selectOption({ label: 'DFS by hand' });
  await app.button('See it as a pupil').click();
  await giveName(page, 'Ann');
  await page.locator('a[href*="task=dijkstra-boxes"]').click();
  await answer(page, app, 'A 2.4 2.5 0');
  await page.reload();
  await answer(page, app, 'C 1,25 B');
  await link(page, 'Back to the assignment').click();
  await expect(page.getByText('1 of 2 parts done')).toBeVisible();
  const handIn = await saved(page, 'Download hand-in');

  await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
  await app.open('#/collect');
  await page.getByRole('textbox').fill(handIn);
  await page
    .getByRole('table', { name: 'Who did what' })
    .getByRole('button', { name: /5 of 6/ })
    .click();
  await app.button('Next mistake').click();
  await expect(page.getByRole('dialog')).toContainText('Wrong: 2.4');
  await expect(page.getByRole('dialog').getByRole('region', { name: 'Boxes' })).toContainText('A: order 1');
});

test('a graph in Explore is added to an assignment from the teachers’ menu', async ({ page, app }) => {
  await app.open(exploreLinkOf(DECIMALS, 'dijkstra'));
  await app.button('More uses').click();
  await app.button('Add to an assignment').click();
  await expect(page.getByLabel('Task of 1.').locator(':checked')).toContainText('Dijkstra');
});

test('Romania’s boxes print on one page and their key on another, with no code', async ({ page, app }) => {
  await app.open(`#/worksheet?task=dijkstra-boxes&${writeOwnMaze(ownOn(ROMANIA, 'Arad', 'Bucharest'))}`);
  const [sheet, key] = [0, 1].map((index) => page.getByRole('article').nth(index));
  await expect(key).toContainText('450, 418');
  await expect(sheet).not.toContainText(/418|Code|sheet code/);
  expect(await violationsOn(page)).toEqual([]);
  expect(pagesIn(await page.pdf({ format: 'Letter' }))).toBe(2);
});

for (const task of [
  'dijkstra-boxes',
  'dijkstra-table',
  'bfs-table',
  'dfs-table',
  'astar-table',
  'mst-prim',
  'mst-kruskal',
  'adjacency',
])
  test(`every ${task} variant fits its page`, async ({ page, app }) => {
    await app.open(`#/worksheet?task=${task}&variants=12&seed=11`);
    await expect(page.getByRole('article')).toHaveCount(24);
    await page.emulateMedia({ media: 'print' });
    const spilling = await page
      .getByRole('article')
      .evaluateAll(
        (pages) =>
          pages.filter((one) => one.scrollHeight > one.clientHeight || one.scrollWidth > one.clientWidth)
            .length,
      );
    expect(spilling).toBe(0);
  });
