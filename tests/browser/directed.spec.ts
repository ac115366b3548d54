import { boundsOf } from '../../src/drawing/graph/geometry';
import { kindOf } from '../../src/drawing/kinds';
import { NamedGraph } from '../../src/graph/named-graph';
import { readExploreLink } from '../../src/links/explore-link';
import { packGraph } from '../../src/links/packed-graph';
import { CLRS_DIJKSTRA, ROMANIA } from '../../src/teaching/example-graphs';
import { expect, test } from './app';

const vertices = [
  { name: 'A', x: 0, y: 0, estimate: 0 },
  { name: 'B', x: 4, y: 0, estimate: 0 },
  { name: 'C', x: 4, y: 3, estimate: 0 },
  { name: 'D', x: 0, y: 3, estimate: 0 },
];
const ONE_EDGE = { vertices, edges: [[0, 1, 7]] };

const setupOn = (page) => readExploreLink(page.url().split('?')[1]).setup;

function expectEdges(page, expected) {
  return expect
    .poll(() => {
      const { edges, isDirected, names } = setupOn(page).drawn;
      return edges
        .map(([from, to, cost]) => `${names[from]}${isDirected ? '>' : '-'}${names[to]} ${cost}`)
        .join(', ');
    })
    .toBe(expected);
}

test('the pointer makes an edge one-way, turns it, gives it a cost each way, and picks one arrow', async ({
  page,
  app,
}) => {
  await app.open(`#/explore?maze=${packGraph(ONE_EDGE)}&mode=edit`);
  async function click(pointOf) {
    const box = await app.maze.boundingBox();
    const { x, y } = pointOf(
      kindOf(new NamedGraph(setupOn(page).drawn)).layOut({ ...box, sheet: boundsOf(vertices, 2) }),
    );
    await page.mouse.click(box.x + x, box.y + y);
  }
  const weightOf =
    (from, to) =>
    ({ diagram }) =>
      diagram.weightOf(diagram.edgeBetween(from, to));

  await app.button('Direction').click();
  for (const edges of ['A>B 7', 'B>A 7', 'A-B 7', 'A>B 7']) {
    await click(weightOf(0, 1));
    await expectEdges(page, edges);
  }
  await app.button('Edges').click();
  await page.getByLabel('One-way', { exact: true }).check();
  await page.getByLabel('Weight', { exact: true }).fill('0.5');
  await click((layout) => layout.centre(1));
  await click((layout) => layout.centre(0));
  await expectEdges(page, 'A>B 7, B>A 0.5');
  await app.button('Delete').first().click();
  await click(weightOf(0, 1));
  await expectEdges(page, 'B>A 0.5');
});

test('the form does the same with no pointer, takes 0, and refuses a negative cost', async ({
  page,
  app,
}) => {
  await app.open(`#/explore?maze=${packGraph(ONE_EDGE)}&mode=edit`);
  const direction = page.getByLabel('Direction of the edge with B');
  const type = async (label, text) => {
    await page.getByLabel(label).fill(text);
    await page.keyboard.press('Enter');
  };
  await direction.selectOption('Each way');
  await type('Weight from B', '0');
  await expectEdges(page, 'A>B 7, B>A 0');
  await type('Weight to B', '-2');
  await expect(page.getByRole('alert')).toContainText('Dijkstra');
  await type('Weight to B', '2.25');
  await expectEdges(page, 'A>B 2.25, B>A 0');
  await direction.selectOption('One-way, in');
  await expectEdges(page, 'B>A 0');
  await expect(page.getByRole('alert')).toContainText('2.25 from A to B is dropped');

  await app.button('Matrix').click();
  await expect(page.getByRole('table', { name: 'Adjacency matrix' }).locator('tbody tr').nth(1)).toHaveText(
    /B\s*0\s*–\s*–\s*–/,
  );
});

test('making a graph two-way names the costs that it drops, and Undo brings them back', async ({
  page,
  app,
}) => {
  await app.open(`#/explore?maze=${packGraph(CLRS_DIJKSTRA)}&mode=edit`);
  await expect(page.getByLabel('The graph as it stands')).toContainText('need two-way edges');
  await app.button('Make all two-way').click();
  await expect(page.getByRole('alert')).toContainText('3 from y to t and 6 from z to x');
  await expect.poll(() => setupOn(page).drawn.isDirected).toBe(false);
  await app.button('Undo').click();
  await expect.poll(() => setupOn(page).drawn.edges).toEqual(new NamedGraph(CLRS_DIJKSTRA).edges);
});

test('an edit that Prim cannot follow says why the solver changed, and Undo brings Prim back', async ({
  page,
  app,
}) => {
  await app.open(`#/explore?maze=${packGraph(ONE_EDGE)}&solver=mst-prim&mode=edit`);
  await page.getByLabel('Direction of the edge with B').selectOption('One-way, out');
  await expect(page.getByRole('alert')).toContainText(/needs two-way edges.*now Dijkstra/);
  await app.button('Undo').click();
  await expect(page).toHaveURL(/solver=mst-prim/);
});

/** In the page: each text of the last painting, with the box that the real font gives it. */
function keepBoxes() {
  const { prototype } = CanvasRenderingContext2D;
  const { clearRect, fillText } = prototype;
  prototype.clearRect = function (...box) {
    window.boxes = [];
    clearRect.apply(this, box);
  };
  prototype.fillText = function (text, x, y) {
    const { width, actualBoundingBoxAscent } = this.measureText(text);
    const size = parseFloat(/[\d.]+px/.exec(this.font));
    window.boxes?.push({
      text,
      size,
      left: x - width / 2,
      right: x + width / 2,
      top: y - actualBoundingBoxAscent,
      bottom: y,
    });
    fillText.call(this, text, x, y);
  };
}

test('Romania with A*, presented at 1024x768, has every name and weight, apart and still, at every step', async ({
  page,
  app,
}) => {
  await page.addInitScript(keepBoxes);
  await page.setViewportSize({ width: 1024, height: 768 });
  await app.open(
    `#/explore?maze=${packGraph(ROMANIA)}&solver=astar&start=Arad&goal=Bucharest&panel=trace&present=on`,
  );
  const wanted = [
    ...ROMANIA.vertices.flatMap(({ name }) => name.split(' ')),
    ...ROMANIA.edges.map(([, , cost]) => `${cost}`),
  ];
  const places = new Set();
  for (let position = 1; position <= (await app.length()); position++) {
    await app.button('Step forward').click();
    await app.expectPosition(position);
    const boxes = await page.evaluate(() => window.boxes);
    const overlaps = (one) =>
      boxes.some(
        (other) =>
          other !== one &&
          one.left < other.right &&
          other.left < one.right &&
          one.top < other.bottom &&
          other.top < one.bottom,
      );
    expect(boxes.map(({ text }) => text)).toEqual(expect.arrayContaining(wanted));
    expect(boxes.filter((box) => box.size < 14 || overlaps(box))).toEqual([]);
    places.add(JSON.stringify(boxes.find(({ text }) => text === 'Neamt')));
  }
  expect(places.size).toBe(1);
});
