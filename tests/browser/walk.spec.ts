import { readExploreLink } from '../../src/links/explore-link';
import { timelineOf } from '../support/runs';
import { expect, test } from './app';
import { SIX_VERTICES } from './screens';

const HOME = 'gen=kruskal&rows=7&cols=10&braid=25&seed=14';
const report = (page) => page.getByRole('status', { name: 'Your walk' });

/** The arrows that walk a shortest route through a maze of squares. */
function arrowsThrough(query) {
  const { route } = timelineOf(readExploreLink(query).setup).findings;
  const cells = route[0] === 0 ? route : route.toReversed();
  const arrowOf = (change) => ({ 1: 'Right', '-1': 'Left' })[change] ?? (change > 0 ? 'Down' : 'Up');
  return cells.slice(1).map((cell, index) => `Arrow${arrowOf(cell - cells[index])}`);
}

async function press(page, keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('the home page is walked at once, and BFS is then compared with the walk', async ({ page, app }) => {
  await app.open('#/');
  const arrows = arrowsThrough(HOME);
  await press(page, ['ArrowUp', 'ArrowLeft']);
  await expect(report(page)).toContainText('Walk to the goal');
  await press(page, [arrows[0], arrows[0] === 'ArrowDown' ? 'ArrowUp' : 'ArrowLeft', ...arrows]);
  const compared = `You reached the goal in ${arrows.length + 2} moves. BFS found a route of ${arrows.length} moves. No route is shorter than that.`;
  await expect(report(page)).toHaveText(compared, { timeout: 20_000 });
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.reload();
  await expect(report(page)).toHaveText(compared);

  await app.button('Walk again').click();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await press(page, arrows);
  await expect(report(page)).toContainText('No route is shorter than yours.');
});

test('once the maze is out of sight, the arrows scroll the page', async ({ page, app }) => {
  await app.open('#/');
  await page.evaluate(() => scrollTo(0, 800));
  await press(page, ['ArrowDown']);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(800);
  await expect(report(page)).toContainText('Walk to the goal');
});

test('in Explore the arrows move the walker, another search keeps the walk, and another maze does not', async ({
  page,
  app,
}) => {
  await app.open('#/explore?mode=walk');
  const made = await app.position();
  await press(page, arrowsThrough('').slice(0, 3));
  await expect(report(page)).toHaveText('You have made 3 moves.');
  await app.expectPosition(made);
  await page.getByRole('button', { name: /^Solve/ }).click();
  await page
    .getByRole('button', { name: /^Depth-first search/ })
    .first()
    .click();
  await page.keyboard.press('Escape');
  await expect(app.button('Watch DFS solve it')).toBeVisible();
  await expect(report(page)).toHaveText('You have made 3 moves.');
  await page.keyboard.press('n');
  await expect(report(page)).toContainText('Walk to the goal');
});

test('a graph is walked by its buttons, with its weights counted', async ({ page, app }) => {
  await app.open(`#/explore?${SIX_VERTICES}&solver=mst-prim`);
  await app.button('Walk').click();
  await page
    .getByRole('button', { name: /^Move:/ })
    .first()
    .press('Enter');
  await expect(report(page)).toContainText('You reached the goal in 1 move, at a cost of 6.');
  await app.button('Stop walking').click();
  await expect(page).toHaveURL(/solver=mst-prim.*step=0/);
});

test('the first lesson opens on a walk, which Present and a reload keep', async ({ page, app }) => {
  await app.open('#/');
  await page.getByRole('link', { name: 'Start with lesson 1' }).click();
  await expect(report(page)).toContainText('Walk to the goal');
  await press(page, ['ArrowRight', 'F5', 'ArrowLeft']);
  await expect(report(page)).toHaveText('You have made 2 moves.');
  await expect(page).toHaveURL(/walk-it\/1\?.*walk=/);
  await page.reload();
  await expect(report(page)).toHaveText('You have made 2 moves.');
});

test('a walk is compared on a run that hid its phases', async ({ page, app }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.open('#/explore?rows=3&cols=3&phases=longest&step=end');
  await app.button('Walk').click();
  await expect(report(page)).toContainText('Walk to the goal');
  await press(page, arrowsThrough('rows=3&cols=3'));
  await expect(report(page)).toContainText('No route is shorter than yours.');
  await app.button('Stop walking').click();
  await expect(app.narration).toContainText('diameter');
});

test('neither Play nor one arrow too many shows a search on a page for walking', async ({ page, app }) => {
  await app.open('#/lesson/walk-it/1?present=on');
  await press(page, [...arrowsThrough('gen=kruskal&rows=5&cols=7&seed=14&braid=20'), 'ArrowRight', 'k']);
  await expect(report(page)).toContainText('You reached the goal');
  await expect(page).toHaveURL(/walk-it\/1\?(?!.*step=)/);
  await press(page, ['Escape']);
  await expect(app.button('Play')).toHaveCount(0);
  await expect(page.getByRole('link', { name: 'Open in Explore' })).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test('a tap and a swipe move the walker, and do not scroll', async ({ page, app }) => {
    await app.open('#/explore?gen=binary-tree&rows=5&cols=6&mode=walk');
    // The top row of a Binary Tree maze is one corridor.
    const [x, y] = await app.pointOf('d1');
    await page.touchscreen.tap(x, y);
    await expect(report(page)).toHaveText('You have made 3 moves.');
    const touch = await page.context().newCDPSession(page);
    const send = (type, ...touchPoints) => touch.send('Input.dispatchTouchEvent', { type, touchPoints });
    await send('touchStart', { x, y });
    for (const by of [20, 40, 60]) await send('touchMove', { x: x - by, y });
    await send('touchEnd');
    // Back along the row, and round the corner to the first choice.
    await expect(report(page)).toHaveText('You have made 7 moves.');
  });
});
