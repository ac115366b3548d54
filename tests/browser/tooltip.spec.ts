// A cell's tooltip goes when the user's attention does, whether or not the pointer is seen to leave.
import { expect, test } from './app';

const FLOOD = '#/explore?gen=prim&phases=solve&step=60';
const tip = (page) => page.locator('p.tip');
const chip = (page) => page.getByRole('region', { name: 'Queue' }).getByRole('listitem').first();

for (const [name, act] of Object.entries({
  'P presents': (page) => page.keyboard.press('p'),
  'a clicker presents': (page) => page.keyboard.press('F5'),
  'a key makes a new maze': (page) => page.keyboard.press('n'),
  'a key opens a dialog': (page) => page.keyboard.press('?'),
  'the window is left': (page) => page.evaluate(() => dispatchEvent(new Event('blur'))),
  'the window is resized': (page) => page.setViewportSize({ width: 1300, height: 690 }),
})) {
  test(`under a still mouse, the tooltip goes when ${name}`, async ({ page, app }) => {
    await app.open(FLOOD);
    await page.mouse.move(...(await app.pointOf('b2')));
    await expect(tip(page)).toContainText('b2:');
    await act(page);
    await expect(tip(page)).toHaveCount(0);
  });
}

test('a queue that comes to lie under a still mouse points at nothing', async ({ page, app }) => {
  await app.open(`${FLOOD}&present=on`);
  await chip(page).hover();
  await expect(tip(page)).toBeVisible();
  await page.keyboard.press('p');
  await expect(app.button('Leave')).toHaveCount(0);
  await page.keyboard.press('p');
  await expect.poll(() => chip(page).evaluate((element) => element.matches(':hover'))).toBe(true);
  await expect(tip(page)).toHaveCount(0);
});

test('the tooltip goes with the entry of the queue that showed it', async ({ page, app }) => {
  await app.open(FLOOD);
  await chip(page).hover();
  await expect(tip(page)).toBeVisible();
  await page.keyboard.press('End');
  await expect(tip(page)).toHaveCount(0);
});

test('a clicker takes away a tooltip and a cell’s menu, but not the keyboard’s cursor', async ({
  page,
  app,
}) => {
  await app.open(`${FLOOD}&present=on`);
  await app.maze.hover();
  await expect(tip(page)).toBeVisible();
  await page.keyboard.press('PageDown');
  await expect(tip(page)).toHaveCount(0);

  await app.maze.click();
  await expect(app.button('Start here')).toBeVisible();
  await page.keyboard.press('PageDown');
  await expect(app.button('Start here')).toHaveCount(0);
  await expect(tip(page)).toHaveCount(0);

  await app.maze.focus();
  await page.keyboard.press('ArrowRight');
  await expect(tip(page)).toContainText('b1:');
  await page.keyboard.press('Tab');
  await expect(tip(page)).toHaveCount(0);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('a tap on the queue shows a tooltip until the next tap, such as one that opens a menu', async ({
    page,
    app,
  }) => {
    await app.open(FLOOD);
    await chip(page).tap();
    await expect(tip(page)).toBeVisible();
    await page.getByRole('button', { name: /^View/ }).tap();
    await expect(tip(page)).toHaveCount(0);
  });
});
