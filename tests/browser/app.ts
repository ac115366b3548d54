import { pathToFileURL } from 'node:url';
import { test as base, expect } from '@playwright/test';
import { kindOf } from '../../src/drawing/kinds';
import { locate } from '../../src/maze/places';
import { SquareGrid } from '../../src/maze/square-grid';
import { settled } from './screens';

export const APP_URL = pathToFileURL('dist/index.html').href;

function appOn(page) {
  const slider = page.getByRole('slider', { name: 'Timeline' });
  const maze = page.locator('[aria-label^="Maze"]');
  const button = (name) => page.getByRole('button', { name, exact: true });
  const mazeMenu = page.getByRole('button', { name: /^Maze:/ });
  return {
    slider,
    maze,
    narration: page.getByRole('status', { name: 'Narration' }),
    button,
    mazeMenu,
    select: (name, label) => page.getByRole('combobox', { name, exact: true }).selectOption({ label }),
    /** Opens the Maze menu with all of its settings showing. */
    async mazeSettings() {
      await mazeMenu.click();
      await button('More settings').click();
    },
    /** In Explore. */
    async showOpenDialog() {
      await mazeMenu.click();
      await button('Paste text or open a file…').click();
    },
    /** Presses one of the buttons that Explore's Share menu folds away. */
    async shareWith(name) {
      for (const each of ['Share', 'For a lesson that you are writing', name]) await button(each).click();
    },
    phase: (title) => page.getByTitle(`Go to the first step of ${title}`),
    position: async () => Number(await slider.getAttribute('aria-valuenow')),
    length: async () => Number(await slider.getAttribute('aria-valuemax')),
    expectPosition: (position) => expect(slider).toHaveAttribute('aria-valuenow', String(position)),
    pixels: () =>
      page
        .locator('canvas')
        .first()
        .evaluate((canvas) => canvas.toDataURL()),
    async open(hash) {
      // An address that differs only in its hash would not load the page again.
      if (page.url() !== 'about:blank') await page.goto('about:blank');
      await page.goto(APP_URL + hash);
      await expect(page.locator('main')).toBeVisible();
      await expect(page.locator('progress')).toHaveCount(0, { timeout: 90_000 });
      await page.evaluate(() => document.fonts.ready);
    },
    /** As `open`, without loading the page again. */
    go: (hash) => settled(page, hash),
    /** The middle of a cell, as [x, y] on the page. */
    async pointOf(name) {
      const [rows, cols] = (await maze.first().getAttribute('aria-label')).match(/\d+/g).map(Number);
      const box = await maze.first().boundingBox();
      const layout = kindOf(new SquareGrid(rows, cols)).layOut({ ...box, labelSize: 15.2 });
      const { x, y } = layout.centre(locate(layout.grid, name));
      return [box.x + x, box.y + y];
    },
  };
}

/** Every test also fails on an error in the page, and on any request to the network. */
export const test = base.extend({
  app: async ({ page }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('request', (request) => /^https?:/.test(request.url()) && faults.push(request.url()));
    await use(appOn(page));
    expect(faults).toEqual([]);
  },
});
export { expect };
