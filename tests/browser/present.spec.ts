// What the back row can read, and how few controls stand in its way.
import { GENERATORS, SOLVERS } from '../../src/algorithms/catalogue';
import { beatsOf } from '../../src/teaching/lessons/lesson';
import { readLesson } from '../../src/teaching/lessons/read-lesson';
import { LESSONS } from '../support/lessons';
import { expect, test } from './app';

test.use({ reducedMotion: 'reduce' });

/** Notes the size of all text that is painted on a canvas. */
function watchCanvasText() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.painted = new Map();
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    window.painted.set(text, parseFloat(/[\d.]+px/.exec(this.font)));
    fillText.call(this, text, ...place);
  };
}

/** In the page: each text in sight that is smaller than it should be. */
function smallTexts() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const found = [...window.painted].filter(([, size]) => size < 18);
  window.painted.clear();
  while (walker.nextNode()) {
    const { parentElement: parent, data } = walker.currentNode;
    if (!data.trim() || !parent.checkVisibility({ visibilityProperty: true })) continue;
    if (parent.closest('.visually-hidden, .on-focus')) continue;
    const size = parseFloat(getComputedStyle(parent).fontSize) * (parent.getScreenCTM?.().a ?? 1);
    if (size < (parent.closest('[aria-label=Narration], [data-cell]') ? 24 : 18)) found.push([data, size]);
  }
  return found;
}

const isCodeWhole = (page) =>
  page
    .getByRole('group', { name: 'Algorithm' })
    .evaluate(
      (box) =>
        box.scrollHeight <= box.clientHeight + 1 &&
        box.getBoundingClientRect().bottom <= document.querySelector('footer').offsetTop,
    );

for (const width of [1366, 1024]) {
  test(`at ${width}x768, Present has no text under 18 px, and the sentence and queue have 24`, async ({
    page,
    app,
  }) => {
    test.slow();
    await page.setViewportSize({ width, height: 768 });
    await page.addInitScript(watchCanvasText);
    await app.open('#/explore?present=on');
    const runs = [
      'step=250',
      'step=600',
      'gen=kruskal&step=40',
      'rows=60&cols=60&step=9000',
      'view=beads&step=330',
      'view=text&step=330',
      'code=typescript&step=9',
      'panel=counters&step=250',
      'rows=3&cols=3&costs=on&solver=astar&panel=trace&phases=solve&step=end',
    ];
    const stops = LESSONS.flatMap(({ slug, source }) =>
      readLesson(source).stops.map(
        (stop, index) => `#/lesson/${slug}/${index + 1}?beat=${beatsOf(stop).length}`,
      ),
    );
    for (const hash of [
      ...runs.map((query) => `#/explore?${query}`),
      '#/compare?step=end',
      '#/lesson/flood/9?',
      ...stops,
    ]) {
      await app.go(`${hash}&present=on`);
      expect.soft(await page.evaluate(smallTexts), hash).toEqual([]);
    }
    await app.go('#/explore?solver=astar&present=on');
    for (const menu of await page.locator('[data-menu]').all()) {
      await menu.click();
      expect.soft(await page.evaluate(smallTexts)).toEqual([]);
    }
  });
}

test('Explore opens with at most 30 controls, also in the middle of a search', async ({ page, app }) => {
  for (const hash of ['#/explore', '#/explore?braid=100&solver=astar&step=230']) {
    await app.open(hash);
    const controls = page
      .locator('button, a, input, select, textarea, [role=slider]')
      .filter({ visible: true });
    expect(await controls.count()).toBeLessThanOrEqual(30);
    const names = (await controls.allInnerTexts()).filter(Boolean);
    expect(new Set(names).size).toBe(names.length);
  }
});

for (const [name, width, height, present] of [
  ['a Chromebook’s window', 1366, 625, 'off'],
  ['Present mode', 1024, 768, 'on'],
]) {
  test(`in ${name}, the whole pseudocode of every algorithm shows`, async ({ page, app }) => {
    await page.setViewportSize({ width, height });
    await app.open('#/');
    const runs = [
      ...GENERATORS.map(({ id }) => `gen=${id}&step=20`),
      ...SOLVERS.map(({ id }) => `solver=${id}&step=190`),
      'step=600',
    ];
    for (const query of runs) {
      await app.go(`#/explore?${query}&present=${present}`);
      expect.soft(await isCodeWhole(page), query).toBe(true);
    }
  });
}

for (const screen of ['explore', 'compare']) {
  test(`${screen} is presented by button, P and F5, and a clicker drives it`, async ({ page, app }) => {
    await app.open(`#/${screen}`);
    for (const enter of [
      () => app.button('Present').click(),
      () => page.keyboard.press('p'),
      () => page.keyboard.press('F5'),
    ]) {
      await enter();
      await expect(page).toHaveURL(/present=on/);
      await expect(page.getByRole('navigation')).toBeHidden();
      await app.button('Leave').click();
      await expect(page.getByRole('navigation')).toBeVisible();
    }
    await app.open(`#/${screen}?present=on`);
    for (const key of ['PageDown', 'ArrowRight', 'PageDown', 'PageUp']) await page.keyboard.press(key);
    await app.expectPosition(2);
    await page.keyboard.press('b');
    await expect(app.button('Show the screen again')).toBeVisible();
  });
}

test('panels are hidden one by one, and a reload keeps them so', async ({ page, app }) => {
  await app.open('#/explore?step=250&present=on');
  await app.button('Panels').click();
  await page.getByLabel('Panel', { exact: true }).uncheck();
  await page.reload();
  await expect(page.getByRole('list', { name: 'Code' })).toHaveCount(0);
  await expect(page.getByRole('region', { name: 'Queue' })).toBeVisible();

  await app.open('#/lesson/flood/2?present=on');
  await app.button('Panels').click();
  await page.getByRole('checkbox', { name: 'Queue' }).uncheck();
  await expect(page.getByRole('region', { name: 'Queue' })).toHaveCount(0);
});

test('a teacher steps out of a lesson to ask "what if?", and comes back to the same beat', async ({
  page,
  app,
}) => {
  await app.open('#/lesson/a-star/2?present=on');
  await page.keyboard.press('PageDown');
  await page.getByRole('link', { name: 'Explore', exact: true }).click();
  await page.getByRole('button', { name: 'Solve:' }).click();
  await app.select('Multiply the estimate by', '3');
  await expect(page).toHaveURL(/weight=3.*present=on/);
  await page.getByRole('link', { name: 'Lesson', exact: true }).click();
  await expect(page).toHaveURL(/a-star\/2\?beat=1&present=on$/);
  await expect(page.getByRole('navigation')).toBeHidden();
});
