import { expect, test } from './app';

const linked = (page, name) => new URLSearchParams(page.url().split('?')[1]).get(name);
const tip = (page) => page.locator('.tip');

test('the wheel zooms about the pointer, a drag pans, and Fit returns', async ({ page, app }) => {
  await app.open('#/explore?rows=60&cols=60&step=end');
  const fitted = await app.pixels();
  const [x, y] = await app.pointOf('t20');
  await page.mouse.move(x, y);
  for (let turn = 0; turn < 3; turn++) await page.mouse.wheel(0, -200);
  await expect.poll(() => Number(linked(page, 'zoom'))).toBeGreaterThan(28);
  await page.mouse.move(x + 1, y);
  await expect(tip(page)).toContainText('t20:');

  const before = linked(page, 'at');
  await page.mouse.down();
  await page.mouse.move(x + 200, y + 100, { steps: 4 });
  await page.mouse.up();
  await expect.poll(() => linked(page, 'at')).not.toBe(before);
  await expect(app.button('Start here')).toHaveCount(0);
  await app.button('Fit').click();
  await expect.poll(app.pixels).toBe(fitted);
});

test('keys zoom and look around, and Follow keeps the current cell in view', async ({ page, app }) => {
  await app.open('#/explore?rows=300&cols=300&step=50000&zoom=30&at=a1');
  await page.keyboard.press('d');
  await expect.poll(() => linked(page, 'at')).not.toBe('a1');
  await page.keyboard.press('i');
  await expect.poll(() => linked(page, 'zoom')).toBe('48');

  await page.keyboard.press('f');
  await page.keyboard.press('f');
  const row = (name) => Number(name.match(/\d+/)[0]);
  const current = await page
    .getByRole('region', { name: 'Stack' })
    .getByRole('listitem')
    .last()
    .textContent();
  await expect.poll(() => Math.abs(row(linked(page, 'at')) - row(current))).toBeLessThan(6);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('a pinch zooms', async ({ page, context, app }) => {
    await app.open('#/explore?rows=60&cols=60');
    const screen = await context.newCDPSession(page);
    const touch = (type, ...xs) =>
      screen.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x, id) => ({ x, y: 400, id })) });
    await touch('touchStart', 420, 480);
    await touch('touchMove', 390, 510);
    await touch('touchMove', 350, 550);
    await touch('touchEnd');
    await expect.poll(() => Number(linked(page, 'zoom'))).toBeGreaterThan(20);
  });
});

test('arrows at the edges pan with no drag, and a reload shows the very same view', async ({ page, app }) => {
  await app.open('#/explore?rows=60&cols=60&step=end&zoom=33.3&at=ad30');
  const before = await app.pixels();
  await app.button('Look right').click();
  await expect.poll(() => linked(page, 'at')).toMatch(/^a[e-j]30$/);
  const after = await app.pixels();
  expect(after).not.toBe(before);
  await page.reload();
  await expect.poll(app.pixels).toBe(after);
});

test('in the editor, a click on cells too small to aim at zooms in and changes nothing', async ({
  page,
  app,
}) => {
  await app.open('#/explore?rows=300&cols=300&mode=edit');
  await app.maze.click();
  await expect.poll(() => linked(page, 'zoom')).toBe('24');
  await expect(app.button('Undo')).toBeDisabled();
});

test('Follow keeps its cell in sight at the last step, and above the player in a low window', async ({
  page,
  app,
}) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await app.open('#/explore?rows=80&cols=80&zoom=24&at=a1');
  await page.keyboard.press('f');
  await page.keyboard.press('End');
  await expect(app.narration).toContainText('From A (ak70)');
  await expect(app.maze).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('f');
  await expect.poll(() => linked(page, 'at')).toMatch(/^a[h-n](6[7-9]|7[0-3])$/);
});
