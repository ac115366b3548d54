// Links whose meaning lies partly in a screen. tests/formats/released.test.ts has the rest.
import { RELEASED_LINKS } from '../support/released';
import { expect, test } from './app';

const SHOWN = {
  task: ['Move 2', 'Stopped after one flood'],
  challenge: ['Greedy takes 8 moves, and BFS takes 6', 'The answer was shown'],
  'line-up': ['Picture 2 of 7', 'Prim would have', 'This is Binary Tree'],
  sheet: ['Maze: Kruskal, 4 × 5'],
};

for (const [name, texts] of Object.entries(SHOWN)) {
  test(`a released ${name} link opens as it was left`, async ({ page, app }) => {
    await app.open(RELEASED_LINKS[name]);
    for (const text of texts) await expect(page.locator('main')).toContainText(text);
    if (name === 'sheet') await expect(page).toHaveURL(/seed=18305&/);
    await expect(page.getByText('In the link')).toHaveCount(0);
  });
}
