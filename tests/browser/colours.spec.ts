import { expect, test } from './app';

/** In the page: the mean relative luminance of each sixth of the maze. */
function luminances() {
  const small = new OffscreenCanvas(60, 40).getContext('2d');
  small.fillStyle = getComputedStyle(document.documentElement).backgroundColor;
  small.fillRect(0, 0, 60, 40);
  small.drawImage(document.querySelector('canvas'), 0, 0, 60, 40);
  return [0, 1, 2, 3, 4, 5].map((part) => {
    const { data } = small.getImageData(20 * (part % 3), part < 3 ? 0 : 20, 20, 20);
    return (
      data.reduce(
        (sum, level, index) => sum + [0.2126, 0.7152, 0.0722, 0][index % 4] * (level / 255) ** 2.2,
        0,
      ) / 400
    );
  });
}

/** The frames at which the luminance has swung by a tenth, against its last swing. Two swings are a flash. */
function swingsIn(levels) {
  const swings = [];
  let [low, high, way] = [levels[0], levels[0], 0];
  levels.forEach((level, frame) => {
    [low, high] = [Math.min(low, level), Math.max(high, level)];
    const next = way !== 1 && level - low >= 0.1 ? 1 : way !== -1 && high - level >= 0.1 ? -1 : 0;
    if (next === 0) return;
    [low, high, way] = [level, level, next];
    swings.push(frame);
  });
  return swings;
}

for (const setup of [
  'ramp=magma',
  'rows=70&cols=90&ramp=magma',
  'gen=wilson&rows=20&cols=30&solver=dead-end-fill',
]) {
  test(`at top speed, ${setup} has no more than three flashes a second`, async ({ page, app }) => {
    const FRAMES_A_SECOND = 25;
    await page.clock.install();
    await app.open(`#/explore?${setup}`);
    await page.clock.pauseAt(Date.now() + 600_000);
    for (let press = 0; press < 18; press++) await page.keyboard.press('+');
    await page.keyboard.press('k');
    const frames = [];
    do {
      await page.clock.runFor(1000 / FRAMES_A_SECOND);
      frames.push(await page.evaluate(luminances));
    } while (await app.button('Pause').count());

    const swings = frames[0].map((_, part) => swingsIn(frames.map((frame) => frame[part])));
    expect(swings.flat().length).toBeGreaterThan(6);
    for (const each of swings)
      expect(each.filter((frame, index) => each[index + 6] - frame < FRAMES_A_SECOND)).toEqual([]);
  });
}

test('the chosen theme repaints the maze, outlasts a reload, and leaves exports light', async ({
  page,
  app,
}) => {
  const exported = async () => {
    await app.button('Share').click();
    await app.button('Export…').click();
    const source = await page.getByRole('dialog').getByRole('img').getAttribute('src');
    await page.keyboard.press('Escape');
    return source;
  };
  await app.open('#/explore?step=330');
  const light = { pixels: await app.pixels(), exported: await exported() };
  await app.button('Settings').click();
  await app.button('Dark').click();
  await expect.poll(app.pixels).not.toBe(light.pixels);
  const dark = await app.pixels();

  await app.open('#/explore?step=330');
  await expect.poll(app.pixels).toBe(dark);
  expect(await exported()).toBe(light.exported);
});

test('the page follows the system’s theme, though a screen opens just as it changes', async ({
  page,
  app,
}) => {
  await app.open('#/explore');
  for (let round = 0; round < 12; round++) {
    const [colorScheme, hash] =
      round % 2 ? ['light', '#/explore?gen=kruskal&step=50'] : ['dark', '#/compare'];
    await Promise.all([
      page.emulateMedia({ colorScheme }),
      page.evaluate((hash) => (location.hash = hash), hash),
    ]);
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
  }
});
