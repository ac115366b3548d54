import { readLesson } from '../../src/teaching/lessons/read-lesson';
import { LESSONS } from '../support/lessons';
import { expect, test } from './app';
import { SCREENS } from './screens';

const WINDOWS = {
  '1920x1080': [1920, 1080],
  '1024x768': [1024, 768],
  'an upright tablet': [768, 1024],
  'a phone': [360, 640],
  '1366x768 at 200%': [683, 384],
  '1024x768 at 200%': [512, 384],
};

/** In the page: what sticks out sideways, and any maze that is squeezed flat. */
function misfits() {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) =>
      each.checkVisibility({ visibilityProperty: true }),
    );
  const sticksOut = (element) => {
    const { left, right } = element.getBoundingClientRect();
    return (left < -1 || right > innerWidth + 1) && !element.closest('[data-scrolls], .visually-hidden');
  };
  return [
    ...shown('button, a, p, h1, h2, li, input, table, canvas').filter(sticksOut),
    ...shown('[aria-label^="Maze of"]:not(a)').filter(
      (maze) => Math.min(maze.clientWidth, maze.clientHeight) < 75,
    ),
  ].map(({ outerHTML }) => outerHTML.slice(0, 120));
}

test('every screen fits every window, with its player in sight', async ({ page, app }) => {
  test.slow();
  await app.open('#/');
  for (const hash of SCREENS) {
    await app.go(hash);
    for (const [name, [width, height]] of Object.entries(WINDOWS)) {
      await page.setViewportSize({ width, height });
      await expect
        .configure({ soft: true, timeout: 5000 })
        .poll(() => page.evaluate(misfits), `${hash} in ${name}`)
        .toEqual([]);
      if (await app.slider.count()) await expect(app.button('Play'), hash).toBeInViewport({ ratio: 1 });
    }
  }
});

test('resizing in mid-run loses nothing', async ({ page, app }) => {
  await app.open('#/explore?rows=20&cols=20&speed=20&step=100');
  await app.button('Play').click();
  for (const [width, height] of [...Object.values(WINDOWS), [1366, 768]]) {
    const before = await app.position();
    await page.setViewportSize({ width, height });
    await expect.poll(app.position).toBeGreaterThan(before);
  }
  await app.button('Pause').click();
  const position = await app.position();
  await expect(page).toHaveURL(new RegExp(`step=${position}$`));
  const pixels = await app.pixels();
  await page.reload();
  await expect.poll(app.pixels).toBe(pixels);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('taps alone take a lesson, and lead to the other screens', async ({ page, app }) => {
    await app.open('#/lesson/flood/2');
    await page.touchscreen.tap(...(await app.pointOf('d3')));
    await expect(page.getByText('Not quite.')).toBeInViewport();
    await expect(app.maze).toBeInViewport({ ratio: 0.99 });
    await page.touchscreen.tap(...(await app.pointOf('c2')));
    await expect(page.getByText('Yes.')).toBeInViewport();
    await expect(app.button('Watch')).toBeInViewport({ ratio: 1 });

    await app.button('Menu').tap();
    await page.getByRole('navigation').getByRole('link', { name: 'Explore' }).tap();
    const opening = await app.position();
    await app.button('Step forward').tap();
    await app.expectPosition(opening + 1);
    await page.touchscreen.tap(...(await app.pointOf('c3')));
    await app.button('Goal here').tap();
    await expect(page).toHaveURL(/goal=c3/);
  });

  test('every stop shows its picture and its next button, and no question is revealed unread', async ({
    page,
    app,
  }) => {
    test.slow();
    await app.open('#/');
    for (const { slug, source } of LESSONS) {
      for (const [index, { title, question }] of readLesson(source).stops.entries()) {
        await page.evaluate((hash) => (location.hash = hash), `#/lesson/${slug}/${index + 1}`);
        await expect(
          page.getByRole('heading', { name: title.text.replace("'", '’'), exact: true, level: 1 }),
        ).toBeInViewport();
        await expect(app.maze.first(), `${slug} ${index + 1}`).toBeInViewport({ ratio: 0.99 });
        await expect(page.locator('article .next'), `${slug} ${index + 1}`).toBeInViewport({ ratio: 1 });
        if (!question) continue;
        const card = page.getByRole('region', { name: 'Question' });
        await expect(async () => {
          if (await app.button('Read on').count()) await app.button('Read on').tap();
          await expect(card.locator('.prompt, .option, input').last()).toBeInViewport({ timeout: 300 });
        }).toPass();
      }
    }
  });

  test('a swipe over the maze scrolls the page, unless it drags a marker', async ({ page, context, app }) => {
    await app.open('#/explore?step=330');
    const screen = await context.newCDPSession(page);
    const swipe = async ([x, from], to) => {
      const touch = (type, ...ys) =>
        screen.send('Input.dispatchTouchEvent', { type, touchPoints: ys.map((y) => ({ x, y })) });
      await touch('touchStart', from);
      for (let part = 1; part <= 5; part++) await touch('touchMove', from + ((to - from) * part) / 5);
      await touch('touchEnd');
    };
    const [, to] = await app.pointOf('k3');
    await swipe(await app.pointOf('k8'), to);
    await expect(page).toHaveURL(/goal=k3/);
    await expect(page.getByRole('banner')).toBeInViewport({ ratio: 1 });
    await swipe(await app.pointOf('e8'), to);
    await expect(page.getByRole('banner')).not.toBeInViewport();
  });
});

test('Back and Forward move between screens and stops, and not through steps', async ({ page, app }) => {
  await app.open('#/explore');
  for (let step = 0; step < 5; step++) await app.button('Step forward').click();
  await page.getByRole('link', { name: 'Lessons' }).click();
  await page.getByRole('link', { name: 'Breadth-first search (BFS): the flood' }).click();
  while (!page.url().includes('flood/2')) await page.keyboard.press('PageDown');
  await page.keyboard.press('PageDown');

  await page.goBack();
  await expect(page.getByText('1 of 8')).toBeVisible();
  await page.goBack();
  await expect(page).toHaveTitle(/^Lessons/);
  await page.goBack();
  await app.expectPosition(5);
  for (let entry = 0; entry < 3; entry++) await page.goForward();
  await expect(page.getByText('2 of 8')).toBeVisible();
});

test('a prepared maze is still there after a look at another screen', async ({ page, app }) => {
  await app.open('#/explore?seed=123&step=40');
  await page.getByRole('button', { name: 'Solve:' }).click();
  await page.getByRole('link', { name: 'Race searches on this maze' }).click();
  await expect(page).toHaveURL(/compare.*gen=backtracker&rows=8&cols=11&seed=123&braid=0/);
  await page.getByRole('link', { name: 'Explore', exact: true }).click();
  await expect(page).toHaveURL(/explore.*seed=123&/);
  await app.expectPosition(40);
});

test('home goes on with the lesson last worked on', async ({ page, app }) => {
  await app.open('#/lesson/flood/3');
  await page.getByRole('link', { name: 'Lessons' }).click();
  await expect(page.getByRole('link', { name: 'Go on with lesson 7' })).toHaveAttribute(
    'href',
    '#/lesson/flood/3',
  );
  await page.getByRole('link', { name: 'Begin again: lesson 7' }).click();
  await expect(page.getByText('1 of 8')).toBeVisible();
});

test.describe('by a clock that the test winds', () => {
  test.beforeEach(async ({ page, app }) => {
    await page.clock.install();
    await app.open('#/explore?rows=30&cols=30&speed=20');
    await page.clock.pauseAt(Date.now() + 600_000);
  });

  test('a held key writes the address within Safari’s limit, and the last step is not lost', async ({
    page,
    app,
  }) => {
    await page.evaluate(() => {
      const replace = history.replaceState.bind(history);
      window.writes = 0;
      history.replaceState = (...given) => (window.writes++, replace(...given));
    });
    for (let press = 0; press < 300; press++) {
      await page.keyboard.press('ArrowRight');
      await page.clock.fastForward(100);
    }
    expect(await page.evaluate(() => window.writes)).toBeLessThan(100);
    await page.clock.runFor(1000);
    await expect(page).toHaveURL(/step=300$/);
    await app.expectPosition(300);
  });

  test('a tab that gets no frames for a minute does not leap ahead', async ({ page, app }) => {
    await app.button('Play').click();
    await page.clock.runFor(500);
    const before = await app.position();
    await page.clock.fastForward(60_000);
    await page.clock.runFor(20);
    expect(before).toBeGreaterThan(0);
    expect((await app.position()) - before).toBeLessThan(10);
  });
});
