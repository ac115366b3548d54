// Whatever a user has made is still there after a slip of the hand, Back or a reload.
import { readFileSync } from 'node:fs';
import { readMaze } from '../../src/formats/mazes/read-maze';
import { writeMaze } from '../../src/formats/writers/write-maze';
import { readExploreLink } from '../../src/links/explore-link';
import { packMaze } from '../../src/links/packed-maze';
import { fenced, lessonWith } from '../support/lessons';
import { mazeOf } from '../support/runs';
import { APP_URL, expect, test } from './app';

const TILES = packMaze(readMaze('#######\n#S.#..#\n#.....#\n#######').maze);
const linked = (page) => readExploreLink(page.url().split('?')[1]).setup;

async function dragThrough(page, app, ...cells) {
  await page.mouse.move(...(await app.pointOf(cells[0])));
  await page.mouse.down();
  for (const cell of cells.slice(1)) await page.mouse.move(...(await app.pointOf(cell)));
  await page.mouse.up();
}

function drop(page, text) {
  return page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'file'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, text);
}

test.describe('markers', () => {
  for (const screen of ['explore', 'compare']) {
    test(`never stand in a wall in ${screen}`, async ({ page, app }) => {
      await app.open(`#/${screen}?maze=${TILES}&start=d2`);
      await expect(page.getByRole('alert')).toContainText(/start cannot be “d2”.*is a wall/);
      await expect(page).toHaveURL(/start=b2&goal=f3/);
      await app.mazeSettings();
      await page.getByLabel('Goal', { exact: true }).fill('f2, a1');
      await page.keyboard.press('Enter');
      await expect(page.getByText(/Goal cannot be.*is a wall/)).toBeVisible();
      await app.button('Put the start at the top right').click();
      await expect(page).toHaveURL(/start=f2&goal=f3/);
    });
  }

  test('cannot be blocked, not even the root', async ({ page, app }) => {
    await app.open(`#/explore?maze=${TILES}&root=c3&mode=edit`);
    await app.button('Block').click();
    await page.mouse.click(...(await app.pointOf('c3')));
    await expect(page.getByRole('alert')).toContainText('cannot be blocked');
  });

  test('a goal that is dragged across a wall and another goal moves alone', async ({ page, app }) => {
    await app.open(`#/explore?maze=${TILES}&start=b3&goal=c2,e2,f3`);
    await dragThrough(page, app, 'c2', 'd2', 'e2', 'f2');
    await expect.poll(() => linked(page).goals).toEqual(['f2', 'e2', 'f3']);
  });
});

test.describe('in Compare', () => {
  const choices = {
    'New maze': (app) => app.button('New maze').click(),
    'another size': async (app) => (await app.mazeMenu.click(), app.select('Size', '5 × 5')),
    'a generator': async (app) => (await app.mazeMenu.click(), app.button('Prim').click()),
    Generators: (app) => app.button('Generators').click(),
  };
  for (const [name, choose] of Object.entries(choices)) {
    test(`Back returns to a drawn maze after ${name}`, async ({ page, app }) => {
      await app.open(`#/compare?maze=${TILES}`);
      await choose(app);
      await expect(page).not.toHaveURL(/maze=/);
      await page.goBack();
      await expect(app.mazeMenu).toContainText('your own');
    });
  }

  test('each kind of race keeps its runners and loops', async ({ page, app }) => {
    await app.open('#/compare?with=greedy,dijkstra&braid=25');
    await app.button('Generators').click();
    await app.button('Searches').click();
    await expect(page).toHaveURL(/with=greedy,dijkstra.*braid=25/);
  });
});

test.describe('a maze that is too big for a link', () => {
  const fileOf = (rows) => writeMaze('json', { maze: mazeOf({ rows, cols: 200 }), start: 0, goals: [9] });

  test('is there on Back after an edit, a second file and a reload', async ({ page, app }) => {
    await app.open('#/explore');
    for (const rows of [200, 199]) {
      await drop(page, fileOf(rows));
      await app.button('Use this maze').click();
      await expect(app.maze).toHaveAccessibleName(new RegExp(`${rows} rows`));
    }
    const unedited = page.url();
    await app.button('Edit').click();
    await app.maze.focus();
    await page.keyboard.press('Shift+ArrowDown');
    await expect.poll(() => page.url().split('kept=')[1]).not.toBe(unedited.split('kept=')[1]);
    await page.reload();
    for (const rows of [199, 200]) {
      await page.goBack();
      await expect(app.button('Edit')).toBeVisible();
      await expect(app.maze).toHaveAccessibleName(new RegExp(`${rows} rows`));
      await expect(page.getByRole('alert')).toHaveCount(0);
    }
  });

  test('stays out of a lesson’s address too', async ({ page, app }) => {
    await app.open('#/');
    await drop(
      page,
      lessonWith(fenced('stop', 'rows: 200', 'cols: 200', 'at: before the start of Flood', 'allow: walls')),
    );
    await expect(page).toHaveURL(/your-file/);
    await app.maze.focus();
    await page.keyboard.press('Shift+ArrowDown');
    await expect(page).toHaveURL(/your-file\/1\?(speed=\d+&)?kept=\w+$/);
    await page.reload();
    await expect(app.button('Start again')).toBeVisible();
  });

  test('is saved as tiles if it is made of them', async ({ page, app }) => {
    const text = writeMaze('tiles', { maze: mazeOf({ rows: 150, cols: 150 }), start: 0, goals: [9] });
    await app.open('#/explore');
    await drop(page, text);
    await app.button('Use this maze').click();
    await app.button('Save it as a file').click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      app.button('Download text').click(),
    ]);
    expect(readMaze(readFileSync(await download.path(), 'utf8')).maze.equals(readMaze(text).maze)).toBe(true);
  });
});

test.describe('undo', () => {
  async function editWall(page, app) {
    await app.open('#/explore?rows=4&cols=6&mode=edit');
    await app.maze.focus();
    await page.keyboard.press('Shift+ArrowDown');
    await expect(page).toHaveURL(/maze=/);
  }

  test('does not reach into an earlier maze', async ({ page, app }) => {
    await editWall(page, app);
    await app.button('Done').click();
    await page.keyboard.press('n');
    await app.button('Edit').click();
    await expect(app.button('Undo')).toBeDisabled();
  });

  test('leaves a goal that the menu has moved', async ({ page, app }) => {
    await editWall(page, app);
    await app.button('Done').click();
    await app.mazeSettings();
    for (const name of ['Put the goal at the centre', 'Edit', 'Undo']) await app.button(name).click();
    await expect.poll(() => linked(page)).toMatchObject({ drawn: null, goals: ['centre'] });
  });

  test('puts no wall on a marker', async ({ page, app }) => {
    await app.open(`#/explore?maze=${TILES}&mode=edit`);
    await app.button('Block').click();
    await page.mouse.click(...(await app.pointOf('d2')));
    await app.button('Done').click();
    await page.mouse.click(...(await app.pointOf('d2')));
    for (const name of ['Start here', 'Edit', 'Undo']) await app.button(name).click();
    await expect(page.getByRole('alert')).toContainText('would put a wall on the start');
  });

  test('does nothing behind a dialog', async ({ page, app }) => {
    await editWall(page, app);
    for (const name of ['Share', 'Link or QR code…']) await app.button(name).click();
    await page.keyboard.press('Control+z');
    await page.keyboard.press('Escape');
    await expect(app.button('Undo')).toBeEnabled();
  });
});

test('the Open dialog outlasts a selection that is released outside it, and keeps its text', async ({
  page,
  app,
}) => {
  const open = app.showOpenDialog;
  const box = page.getByLabel('Paste a maze');
  await app.open('#/explore');
  await open();
  await box.fill('half a maze');
  await box.hover();
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await expect(box).toBeVisible();
  await page.mouse.click(5, 300);
  await expect(box).toBeHidden();
  await open();
  await expect(box).toHaveValue('half a maze');
});

test('a double click acts once, but twice on Step', async ({ page, app }) => {
  await app.open('#/practice?task=kruskal');
  await app.button('Hint').dblclick();
  await expect(app.button('Show me')).toBeVisible();
  await app.button('Join').dblclick();
  await expect(page.getByText('Move 2')).toBeVisible();
  await app.open('#/lesson/flood/1?beat=1');
  await app.button('Next').dblclick();
  await expect(page).toHaveURL(/flood\/2$/);
  await app.open('#/explore');
  await app.button('Step forward').dblclick();
  await app.expectPosition(2);
});

test('a tab that has missed another’s progress does not overwrite it', async ({ page, context, app }) => {
  await page.addInitScript(() => addEventListener('storage', (event) => event.stopImmediatePropagation()));
  await app.open('#/');
  const other = await context.newPage();
  await other.goto(`${APP_URL}#/lesson/flood/3`);
  await page.bringToFront();
  await page.waitForFunction(() => localStorage['mazewalk.progress']);
  await page.getByRole('link', { name: 'Start with lesson 1' }).click();
  await page.getByRole('link', { name: 'Lessons' }).click();
  await expect(page.getByText(/At page/)).toHaveText(['At page 1', 'At page 3']);
});

test('a reload that overtakes a change of address loses no answer and no stop', async ({ page, app }) => {
  const loseWrites = () => page.evaluate(() => (history.pushState = history.replaceState = () => {}));
  await app.open('#/lesson/flood/2');
  await loseWrites();
  await page.mouse.click(...(await app.pointOf('c4')));
  await page.reload();
  await expect(page.getByText('Not quite')).toBeVisible();
  await loseWrites();
  await app.button('Back').click();
  await page.reload();
  await expect(page.getByText('1 of 8')).toBeVisible();
});
