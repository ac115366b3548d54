import { writeOwnLink } from '../../src/teaching/programs/own/own-link';
import { expect, test } from './app';
import { violationsOn } from './axe';

const BFS = `function bfs(grid, start) {
  const dist = new Map([[start.join(), 0]]);
  const queue = [start];
  while (queue.length > 0) {
    const [x, y] = queue.shift();
    for (const [nx, ny] of [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]])
      if (grid[ny]?.[nx] === '.' && !dist.has(nx + ',' + ny)) {
        dist.set(nx + ',' + ny, dist.get(x + ',' + y) + 1);
        queue.push([nx, ny]);
      }
  }
  return dist.size;
}
const spare = ['..', '#.', '..'];
const room = ['..#.', '#...'];
console.log(bfs(room, [0, 0]));
`;

const row = (page, name) =>
  page.getByRole('row').filter({ has: page.getByRole('rowheader', { name: new RegExp(`^${name}`) }) });

async function run(app, source) {
  await app.open(writeOwnLink({ task: 'own', language: 'javascript', source }));
  await app.button('Run').click();
}

/** What the picture says of the cell in the second column of the first row. */
async function expectTip(page, app, text) {
  await page.mouse.move(0, 0);
  await page.mouse.move(...(await app.pointOf('b1')));
  await expect(page.locator('.tip')).toContainText(text);
}

test('a program’s own grid is drawn in its own coordinates, and stays painted at the end', async ({
  page,
  app,
}) => {
  await run(app, BFS);
  await expect(app.maze).toHaveAccessibleName(/^Maze of 2\D+4/);
  await expect(row(page, 'room')).toContainText('2 rows of 4');
  await expect(row(page, 'room')).toContainText('the picture');
  await expect(page.getByLabel('Draw dist')).toHaveValue('numbers');
  await expectTip(page, app, /^\(1, 0\): .*; 1$/);
  expect(await violationsOn(page)).toEqual([]);

  await page.mouse.move(0, 0);
  await app.slider.press('Home');
  for (let step = 0; step < 12; step++) await app.button('Step forward').click();
  await expect(page.getByLabel('Draw x, y')).toHaveValue('current');
  await expect(page.getByLabel('Draw start')).toHaveValue('start');
});

test('each guess about the picture can be changed', async ({ page, app }) => {
  await run(app, BFS);
  await app.button('Picture looks wrong?').click();
  await app.button('(row, column)').click();
  await page.getByRole('group', { name: 'Walls' }).getByLabel('#').uncheck();
  await page.keyboard.press('Escape');
  await expectTip(page, app, '(0, 1): ');
  await page.mouse.move(...(await app.pointOf('c1')));
  await expect(page.locator('.tip')).toContainText('(0, 2): ');
  await expect(page.locator('.tip')).not.toContainText('blocked');

  await page.getByLabel('Draw spare').selectOption('the picture');
  await expect(app.maze).toHaveAccessibleName(/^Maze of 3\D+2/);
  await page.getByLabel('Draw room').selectOption('the picture');
  await expect(app.maze).toHaveAccessibleName(/^Maze of 2\D+4/);
});

test('with no grid or graph, the variables still play', async ({ page, app }) => {
  await run(app, 'let total = 0;\nfor (const each of [3, 4]) total += each;\nconsole.log(total);');
  await expect(page.getByText('No grid or graph was found')).toBeVisible();
  await expect(app.maze).toHaveCount(0);
  await expect(row(page, 'total')).toContainText('7');
  await app.slider.press('Home');
  await app.button('Step forward').click();
  await expect(row(page, 'total')).toContainText('0');
});
