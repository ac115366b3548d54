import { expect, test } from './app';
import { SCREENS } from './screens';

/** In the page: looks at the focus after each Tab, until it has left the page and come round to a control again. */
function watchTab() {
  addEventListener(
    'keyup',
    () => {
      const { round } = window;
      const focused = document.activeElement;
      if (round.isDone) return;
      if (focused === document.body) return void (round.hasLeft = true);
      if (round.reached.has(focused)) return void (round.isDone = round.hasLeft);
      round.reached.add(focused);
      const hasRing = (part) => getComputedStyle(focused, part).outlineStyle !== 'none';
      const isMarked = hasRing() || hasRing('::after') || focused.closest('svg');
      // An editor's text may be far taller than its box.
      const { x, y, width, height } = (focused.closest('.cm-editor') ?? focused).getClientRects()[0];
      const isSeen = [0.1, 0.5, 0.9].some((share) =>
        focused.contains(document.elementFromPoint(x + share * width, y + share * height)),
      );
      if (!isMarked || !isSeen)
        round.faults.push(`${isMarked ? 'hidden' : 'unmarked'}: ${focused.outerHTML.slice(0, 120)}`);
    },
    true,
  );
}

for (const [name, viewport] of [
  ['a laptop', { width: 1366, height: 768 }],
  ['a phone', { width: 360, height: 740 }],
]) {
  test(`on ${name}, Tab goes round every screen, and its focus is marked and in sight`, async ({
    page,
    app,
  }) => {
    test.slow();
    await page.setViewportSize(viewport);
    await page.addInitScript(watchTab);
    await app.open('#/');
    for (const hash of SCREENS) {
      await app.go(hash);
      await page.evaluate(() => (window.round = { reached: new Set(), faults: [] }));
      for (let presses = 0; !(await page.evaluate(() => window.round.isDone)); presses += 4) {
        expect(presses, `${hash} traps the focus`).toBeLessThan(200);
        for (let press = 0; press < 4; press++) await page.keyboard.press('Tab');
      }
      expect.soft(await page.evaluate(() => window.round.faults), hash).toEqual([]);
    }
  });
}

test('the cursor speaks a cell’s name, exits, state and distance, and is silent while playing', async ({
  page,
  app,
}) => {
  const speech = page.locator('[role=application] + [aria-live]');
  await app.open('#/explore?step=230&speed=50');
  await app.maze.focus();
  await expect(speech).toHaveText('a1: open to the east and south; start; 0 moves from the start');
  for (let row = 1; row < 6; row++) await page.keyboard.press('ArrowDown');
  await expect(speech).toHaveText(
    'a6: open to the north, east and south; current, found from a5; 15 moves from the start',
  );
  await page.keyboard.press('ArrowRight');
  const onFrontier = /^b6: open to the .*west; frontier, found from a6; 16 moves from the start$/;
  await expect(speech).toHaveText(onFrontier);

  await page.keyboard.press('k');
  await expect.poll(app.position).toBeGreaterThan(250);
  await expect(speech).toHaveText(onFrontier);
  await expect(app.narration).toHaveAttribute('aria-live', 'off');
  await expect(app.slider).toHaveAttribute('aria-valuetext', /^[\w ]+, playing$/);
  await page.keyboard.press('k');
  await expect(app.narration).toHaveAttribute('aria-live', 'polite');
});

test('a manual step changes one live region, once', async ({ page, app }) => {
  await app.open('#/explore?step=230');
  await page.evaluate(() => {
    window.said = [];
    for (const region of document.querySelectorAll('[aria-live], [role=status], [role=alert]')) {
      const options = { subtree: true, childList: true, characterData: true };
      new MutationObserver(() => window.said.push(region.textContent.trim())).observe(region, options);
    }
  });
  await app.button('Step forward').click();
  await app.expectPosition(231);
  expect(await page.evaluate(() => window.said)).toEqual([await app.narration.innerText()]);
});

test('single keys do nothing while typing, or once they are turned off', async ({ page, app }) => {
  await app.open('#/explore?step=10');
  await app.mazeSettings();
  await page.getByRole('textbox', { name: 'Seed' }).pressSequentially('ekn');
  await app.expectPosition(10);

  await app.button('Settings').click();
  await app.button('Off').click();
  await app.open('#/explore?step=10');
  for (const key of ['e', 'n', ']', ' ', '?', 'ArrowRight']) await page.keyboard.press(key);
  await app.expectPosition(11);
  await expect(app.button('Play')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('the focus comes back from a dialog, and moves on to a new screen', async ({ page, app }) => {
  await app.open('#/explore');
  await app.mazeMenu.press('Enter');
  await app.button('Paste text or open a file…').press('Enter');
  await app.button('Cancel').press('Enter');
  await expect(app.mazeMenu).toBeFocused();
  await page.getByRole('link', { name: 'Practice' }).press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
});

test('a control that goes away hands the focus on', async ({ page, app }) => {
  await app.open('#/lesson/flood/3');
  await page.getByLabel('Your answer').fill('2');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('article').getByRole('button').last()).toBeFocused();

  await app.open('#/explore');
  await app.button('Edit').press('Enter');
  await expect(app.maze).toBeFocused();
  await app.button('Done').press('Space');
  await expect(app.button('Edit')).toBeFocused();
});

test('a lesson leads the keyboard to its maze, and tells what its animation did', async ({ page, app }) => {
  await app.open('#/lesson/loops/2');
  for (const key of ['Tab', 'Enter', 'ArrowDown', 'ArrowRight', 'ArrowRight', 'ArrowRight'])
    await page.keyboard.press(key);
  await expect(page.getByText(/^d2: .*marked wall to the south/)).toBeAttached();
  await page.keyboard.press('Enter');
  await expect(page.getByText('Done.')).toBeVisible();
  await expect(page.getByText(/^d2: .*marked passage to the south/)).toBeAttached();

  await app.open('#/lesson/flood/1');
  await expect(page.getByText('joins the back of the queue')).toHaveCount(0);
  await page.keyboard.press('PageDown');
  await expect(page.locator('[aria-live]', { hasText: 'joins the back of the queue' })).toBeAttached();
});

test('an open menu keeps its keys, and a clicker steps in Explore and Compare', async ({ page, app }) => {
  await app.open('#/explore');
  await app.mazeMenu.press('Enter');
  for (const key of ['Tab', 'End', 'Escape', 'PageDown']) await page.keyboard.press(key);
  await app.expectPosition(1);

  await app.open('#/compare');
  await page.keyboard.press('PageDown');
  await app.expectPosition(1);
  await page.keyboard.press('End');
  await expect(app.narration).toContainText('Depth-first search, finished in');
});
