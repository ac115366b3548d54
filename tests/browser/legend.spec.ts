import { expect, test } from './app';
import { SIX_VERTICES } from './screens';

const RUNS = [
  'solver=astar',
  'solver=astar&costs=on&braid=50',
  'solver=bidirectional&rows=30&cols=30',
  'shape=polar&rows=5',
  'gen=terrain&shape=hex&solver=astar',
  `${SIX_VERTICES}&solver=dijkstra`,
];

for (const [width, height, present] of [
  [1366, 768, 'off'],
  [1024, 768, 'on'],
  [390, 844, 'off'],
]) {
  test(`at ${width}x${height} the whole legend shows, and the picture keeps its size through a run`, async ({
    page,
    app,
  }) => {
    test.slow();
    await page.setViewportSize({ width, height });
    const legend = page.getByRole('list', { name: 'Legend' });
    const hidden = () => legend.evaluate(({ parentElement: box }) => box.scrollHeight - box.clientHeight);
    for (const run of RUNS) {
      await app.open(`#/explore?${run}&present=${present}&step=0`);
      const heights = new Set();
      for (const key of Array(8).fill([']', 'ArrowRight', 'e']).flat()) {
        await page.keyboard.press(key);
        expect.soft(await hidden(), run).toBeLessThanOrEqual(1);
        heights.add((await app.maze.boundingBox()).height);
      }
      expect.soft(heights.size, run).toBe(1);
    }
  });
}

test('on a phone the default maze has no zoom buttons, and a large one has them beside its legend', async ({
  page,
  app,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open('#/explore?step=230');
  await expect(page.getByRole('list', { name: 'Legend' })).toContainText('frontier');
  await expect(app.button('Zoom in')).toHaveCount(0);
  await app.open('#/explore?rows=30&cols=30&step=end');
  await expect(app.button('Fit')).toHaveCount(0);
  await app.button('Zoom in').click();
  await expect(app.button('Fit')).toBeVisible();
});
