import { boundsOf } from '../../src/drawing/graph/geometry';
import { kindOf } from '../../src/drawing/kinds';
import { NamedGraph } from '../../src/graph/named-graph';
import { readExploreLink } from '../../src/links/explore-link';
import { packMaze } from '../../src/links/packed-maze';
import { graphDataOf, ROMANIA } from '../support/graphs';
import { expect, test } from './app';

async function paste(page, app, text) {
  await app.open('#/explore');
  await app.showOpenDialog();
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
    await app.go(`#/${name.toLowerCase()}`);
    await expect(page).toHaveTitle(new RegExp(name));
    await app.mazeMenu.click();
    await app.button('Use the graph from Explore').click();
    await expect(page).toHaveURL(new RegExp(`#/${name.toLowerCase()}.*maze=graph\\.`));
    await page.keyboard.press('Escape');
  }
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

test.describe('the Edges tool', () => {
  const vertices = [
    { name: 'A', x: 0, y: 0, estimate: 0 },
    { name: 'B', x: 4, y: 0, estimate: 0 },
    { name: 'C', x: 4, y: 3, estimate: 0 },
    { name: 'D', x: 0, y: 3, estimate: 0 },
  ];
  const graph = new NamedGraph({ vertices, edges: [[0, 1, 7]] });

  const edgesOn = (page) =>
    graphDataOf(readExploreLink(page.url().split('?')[1]).setup.drawn).edges.map(
      ([one, other, weight]) => `${vertices[one].name}${vertices[other].name} ${weight}`,
    );

  /** Gives the points of the four vertices on the page. */
  async function begin(app) {
    await app.open(`#/explore?maze=${packMaze(graph)}&mode=edit`);
    await app.button('Edges').click();
    const box = await app.maze.boundingBox();
    const layout = kindOf(graph).layOut({ ...box, sheet: boundsOf(vertices, 2) });
    return vertices.map((_, cell) => [box.x + layout.centre(cell).x, box.y + layout.centre(cell).y]);
  }

  async function drag(page, from, to) {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 3 });
    await page.mouse.up();
  }

  test('joins only the ends of a drag, whatever came before it', async ({ page, app }) => {
    const [a, b, c, d] = await begin(app);
    await drag(page, a, [(a[0] + c[0]) / 2, (a[1] + c[1]) / 2]);
    await drag(page, b, c);
    await expect.poll(() => edgesOn(page)).toEqual(['AB 7', 'BC 1']);
    await page.mouse.click(...a);
    await drag(page, d, c);
    await expect.poll(() => edgesOn(page)).toEqual(['AB 7', 'BC 1', 'CD 1']);
  });

  for (const hasTouch of [false, true]) {
    test.describe(() => {
      test.use({ hasTouch });
      test(`takes a weight that is typed between two ${hasTouch ? 'taps' : 'clicks'}`, async ({
        page,
        app,
      }) => {
        const [, b, c] = await begin(app);
        const pick = (point) => (hasTouch ? page.touchscreen.tap(...point) : page.mouse.click(...point));
        await pick(b);
        await page.getByLabel('Weight', { exact: true }).fill('9');
        await pick(c);
        await expect.poll(() => edgesOn(page)).toEqual(['AB 7', 'BC 9']);
      });
    });
  }
});
