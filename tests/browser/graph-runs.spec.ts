import { SEARCHES } from '../../src/algorithms/catalogue';
import { ANY_GRAPH } from '../../src/algorithms/needs';
import { readMazeOrGraph } from '../../src/formats/read-any';
import { packGraph } from '../../src/links/packed-graph';
import { CLRS_DIJKSTRA, CLRS_TREE, graphOf, ROMANIA } from '../support/graphs';
import { expect, test } from './app';

const TREE = `maze=${packGraph(CLRS_TREE)}`;
const DIRECTED = `maze=${packGraph(CLRS_DIJKSTRA)}`;
const tableOf = (page) => page.getByRole('table', { name: 'Trace table' });

test('Prim on a graph finds its spanning tree, with a table and a total', async ({ page, app }) => {
  await app.open(`#/explore?${TREE}&panel=trace&step=end`);
  await page.getByRole('button', { name: /^Solve:/ }).click();
  await app.button('Prim’s minimum spanning tree').click();
  await page.keyboard.press('Escape');
  await expect(app.narration).toContainText('minimum spanning tree: 8 edges, with a total weight of 37');
  await expect(page).toHaveURL(/maze=graph\..*solver=mst-prim/);
  await expect(tableOf(page).getByRole('row', { name: /accepted/ })).toHaveCount(8);
  await tableOf(page)
    .getByRole('row', { name: /rejected/ })
    .first()
    .click();
  await expect(app.narration).toContainText('would close a cycle');
});

test('a directed graph is solved each way, and says what needs two-way edges', async ({ page, app }) => {
  await app.open(`#/explore?${DIRECTED}&solver=dijkstra&start=s&goal=x&panel=trace&step=end`);
  await expect(app.narration).toContainText('at a cost of 9');
  await expect(tableOf(page)).toContainText('from y');
  await page.getByLabel('Begin at').selectOption('x');
  await page.getByLabel('End at').selectOption('s');
  await expect(app.narration).toContainText('x → z → s is a cheapest route, of 2 moves at a cost of 11');

  await page.getByRole('button', { name: /^Solve:/ }).click();
  await expect(page.getByText('two floods needs two-way edges')).toBeVisible();
  await app.button('More algorithms').click();
  await app.button('Kruskal’s minimum spanning tree').click({ force: true });
  await expect(page.getByText('Kruskal’s minimum spanning tree needs two-way edges')).toBeVisible();
  await expect(page).toHaveURL(/solver=dijkstra/);
});

test('a graph’s run ends at its route, until the two floods are asked for', async ({ page, app }) => {
  await app.open(`#/explore?${TREE}&step=end`);
  await expect(app.narration).toContainText('route from a to i');
  const toRoute = await app.length();
  await app.expectPosition(toRoute);

  await page.getByRole('button', { name: /^Solve:/ }).click();
  await page.getByRole('checkbox', { name: /farthest apart/ }).check();
  await expect(app.phase('Longest path')).toBeVisible();
  await expect(page).toHaveURL(/phases=/);
  await app.expectPosition(toRoute);
  await page.getByRole('checkbox', { name: /farthest apart/ }).uncheck();
  await expect.poll(app.length).toBe(toRoute);

  await app.open(`#/explore?${TREE}&step=${toRoute + 5}`);
  await app.expectPosition(toRoute + 5);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('every solver can be stepped to its end where there is no route', async ({ page, app }) => {
  await app.open('#/');
  for (const { id } of SEARCHES.filter(({ needs }) => needs === ANY_GRAPH)) {
    await app.go(`#/explore?maze=${packGraph(graphOf('a b c', 'a b 1, c b 2', true))}&solver=${id}&speed=1`);
    const length = await app.length();
    for (let position = 1; position <= length; position++) {
      await app.button('Step forward').click();
      await app.expectPosition(position);
    }
    await expect(page.getByRole('status', { name: 'Narration' })).toContainText('no route');
  }
});

test('Prim, Kruskal and Dijkstra can race', async ({ page, app }) => {
  await app.open(`#/compare?${TREE}&with=mst-prim,mst-kruskal,dijkstra&step=end`);
  const standings = page.getByRole('table', { name: 'Standings' });
  await expect(standings.getByRole('cell', { name: '37', exact: true })).toHaveCount(2);
  await expect(standings).not.toContainText('none found');
});

test('Romania with A*, presented at 1024 by 768, shows the whole current row at every step', async ({
  page,
  app,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  const maze = packGraph(readMazeOrGraph(ROMANIA).maze);
  await app.open(`#/explore?maze=${maze}&solver=astar&start=Arad&goal=Bucharest&panel=trace&present=on`);
  const length = await app.length();
  for (let position = 1; position <= length; position++) {
    await page.keyboard.press('PageDown');
    await app.expectPosition(position);
    await expect
      .poll(() =>
        tableOf(page).evaluate((table) => {
          const [row, heading, room] = [
            table.querySelector('.lit').parentElement,
            table.querySelector('th'),
            table.parentElement,
          ].map((each) => each.getBoundingClientRect());
          return (
            row.top >= heading.bottom - 1 && row.bottom <= room.bottom + 1 && row.right <= room.right + 1
          );
        }),
      )
      .toBe(true);
  }
  await expect(app.narration).toContainText('418');
});

test('a pasted graph with weights opens with Dijkstra, and its route is written out', async ({
  page,
  app,
}) => {
  await app.open('#/explore');
  await app.showOpenDialog();
  await page.getByRole('dialog').getByRole('textbox').first().fill('A B 4\nA C 2\nC B 1\nB D 5');
  await app.button('Use this graph').click();
  await expect(page).toHaveURL(/solver=dijkstra/);
  await app.slider.press('End');
  await expect(app.narration).toHaveText('A → C → B → D is a cheapest route, of 3 moves at a cost of 8.');
});
