// Whatever replaces a user's work can be undone, and a slip replaces nothing.
import { readMaskText } from '../../src/formats/mazes/read-mask';
import { packMask } from '../../src/links/packed-mask';
import { packMaze } from '../../src/links/packed-maze';
import { writeSharedLink } from '../../src/teaching/lessons/lesson-link';
import { fenced, lessonWith } from '../support/lessons';
import { mazeOf } from '../support/runs';
import { expect, test } from './app';
import { giveName, press, toTheList } from './pupil';
import { SIX_VERTICES } from './screens';

const MAZE = `maze=${packMaze(mazeOf({ rows: 4, cols: 7 }))}`;
const MASK = `mask=${packMask(readMaskText('..XX..\n......\n.XXXX.\n......'))}`;

const bringBack = (page) => page.getByRole('button', { name: /^Bring back/ });
const expectHeld = (page, work) => expect.poll(() => page.url().split(/[?&]/)).toContain(work);
const expectGone = (page, work) => expect.poll(() => page.url().split(/[?&]/)).not.toContain(work);

async function choose(app, ...names) {
  await app.mazeSettings();
  for (const name of names) await app.button(name).click();
}

async function enter(field, text) {
  await field.fill(text);
  await field.press('Enter');
}

for (const [screen, name] of Object.entries({ explore: 'Explore', code: 'Code' })) {
  test(`the top bar’s link to ${name} leaves it as it is`, async ({ page, app }) => {
    await app.open(`#/${screen}?${MAZE}`);
    await page.getByRole('navigation').getByRole('link', { name }).click();
    await expect(app.mazeMenu).toContainText('your own');
    await expectHeld(page, MAZE);
  });
}

test('a refused number of rows can be put back', async ({ page, app }) => {
  await app.open(`#/explore?${MAZE}`);
  await app.mazeSettings();
  const rows = page.getByLabel('Rows', { exact: true });
  for (const same of ['4', '04']) {
    await enter(rows, '0');
    await expect(page.getByRole('alert')).toContainText('Rows cannot be');
    await enter(rows, same);
    await expect(page.getByRole('alert')).toHaveCount(0);
    await expect(app.mazeMenu).toContainText('your own');
  }
});

test('a race of generators keeps the solvers’ drawn maze through leaving, Back and a reload', async ({
  page,
  app,
}) => {
  await app.open(`#/compare?${MAZE}&goal=e2`);
  await app.button('Generators').click();
  await page.getByRole('link', { name: 'Lessons' }).click();
  await expect(page).toHaveURL(/#\/$/);
  await page.goBack();
  await expect(app.mazeMenu).toContainText('grid');
  await page.reload();
  await app.button('Searches').click();
  await expectHeld(page, MAZE);
  await expectHeld(page, 'goal=e2');
  await expect(bringBack(page)).toHaveCount(0);
});

test('a mask comes through Circle and back', async ({ page, app }) => {
  await app.open(`#/explore?${MASK}`);
  await app.mazeMenu.click();
  await app.select('Shape', 'Circle');
  await expectGone(page, MASK);
  await app.select('Shape', 'Squares');
  await expectHeld(page, MASK);
});

test('refused estimates are still there when their menu is opened again', async ({ page, app }) => {
  await app.open(`#/explore?${SIX_VERTICES}&solver=astar`);
  const menu = page.getByRole('button', { name: /^Solve:/ });
  const table = page.getByRole('textbox', { name: 'Estimates' });
  await menu.click();
  await table.fill('A 4\nB three');
  await page.mouse.click(5, 5);
  await expect(table).toBeHidden();
  await menu.click();
  await expect(table).toHaveValue('A 4\nB three');
  await expect(page.getByRole('alert')).toContainText('Line 2');
});

test('the Open dialog keeps a chosen legend through a click outside, and through Escape', async ({
  page,
  app,
}) => {
  const open = app.showOpenDialog;
  const meaning = page.getByRole('dialog').getByRole('combobox').first();
  await app.open('#/explore');
  await open();
  await page.getByLabel('Paste a maze').fill('#######\n#S.#..#\n#....G#\n#######');
  const guessed = await meaning.inputValue();
  await meaning.selectOption({ index: 1 });
  const chosen = await meaning.inputValue();
  expect(chosen).not.toBe(guessed);
  await page.mouse.click(5, 300);
  await expect(meaning).toBeVisible();
  await page.keyboard.press('Escape');
  await open();
  await expect(meaning).toHaveValue(chosen);
});

test.describe('the Mask dialog', () => {
  const pixels = (page) => page.locator('dialog canvas').evaluate((canvas) => canvas.toDataURL());
  const expectPixels = (page, wanted) => expect.poll(async () => (await pixels(page)) === wanted).toBe(true);

  /** One stroke over several cells. Gives the picture before it, and after it. */
  async function paint(page, app) {
    await app.open('#/explore');
    await choose(app, 'Mask…');
    const { x, y, width, height } = await page.getByRole('dialog').getByRole('application').boundingBox();
    const blank = await pixels(page);
    await page.mouse.move(x + 0.4 * width, y + 0.45 * height);
    await page.mouse.down();
    await page.mouse.move(x + 0.6 * width, y + 0.45 * height, { steps: 4 });
    await page.mouse.up();
    await page.mouse.move(5, 300);
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    const painted = await pixels(page);
    expect(painted).not.toBe(blank);
    return { blank, painted };
  }

  test('keeps a painting through a click outside, Escape and Cancel', async ({ page, app }) => {
    const { blank, painted } = await paint(page, app);
    await page.mouse.click(5, 300);
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.keyboard.press('Escape');
    await choose(app, 'Mask…');
    await expectPixels(page, painted);
    await app.button('Cancel').click();
    await choose(app, 'Mask…');
    await expectPixels(page, blank);
    await app.button('Undo').click();
    await expectPixels(page, painted);
  });

  test('undoes Clear, a whole word and a whole stroke', async ({ page, app }) => {
    const { blank, painted } = await paint(page, app);
    await page.getByLabel('Word').pressSequentially('HI');
    await app.button('Clear').click();
    for (let step = 0; step < 2; step++) await app.button('Undo').click();
    await expectPixels(page, painted);
    await page.keyboard.press('Control+z');
    await expectPixels(page, blank);
    await app.button('Redo').click();
    await expectPixels(page, painted);
  });
});

test.describe('replaced work', () => {
  const ways = {
    'a maze, after New maze': [`explore?${MAZE}`, MAZE, (_, app) => choose(app, 'New maze')],
    'a maze, after Begin again': [
      `explore?${MAZE}&mode=edit`,
      MAZE,
      async (_, app) => {
        for (const name of ['Begin again', 'Blank grid', 'Done']) await app.button(name).click();
      },
    ],
    'a maze, after an example': [`explore?${MAZE}`, MAZE, (_, app) => app.go('#/explore?gen=prim')],
    'a mask, in Compare': [`compare?${MASK}`, MASK, (_, app) => choose(app, 'Remove the mask')],
    'a maze, in Code': [`code?${MAZE}`, MAZE, (_, app) => choose(app, 'Prim')],
    'goals, in Compare': [
      'compare?goal=b2,c3',
      'goal=b2,c3',
      (_, app) => choose(app, 'Put the goal at the centre'),
    ],
    'a graph’s estimates': [
      `explore?${SIX_VERTICES}&solver=astar`,
      SIX_VERTICES,
      async (page, app) => {
        await page.getByRole('button', { name: /^Solve:/ }).click();
        await page.getByRole('textbox', { name: 'Estimates' }).fill('A 1');
        await app.button('Use these estimates').click();
      },
    ],
  };
  for (const [name, [link, work, replace]] of Object.entries(ways)) {
    test(`comes back by Back, and by its button: ${name}`, async ({ page, app }) => {
      await app.open(`#/${link}`);
      for (const undo of [() => page.goBack(), () => bringBack(page).click()]) {
        await replace(page, app);
        await expectGone(page, work);
        await undo();
        await expectHeld(page, work);
      }
    });
  }

  test('comes back piece by piece with Ctrl+Z, even where no address can be kept', async ({ page, app }) => {
    await app.open(`#/explore?${SIX_VERTICES}`);
    await app.go(`#/explore?${MASK}`);
    await app.go(`#/explore?${MAZE}`);
    await page.evaluate(() => (history.pushState = history.replaceState = () => {}));
    await page.keyboard.press('n');
    for (const shown of ['your own', 'masked', 'your graph', 'your own']) {
      await page.keyboard.press('Control+z');
      await expect(app.mazeMenu).toContainText(shown);
    }
  });

  test('of one pupil is not offered to the next', async ({ page, app }) => {
    await app.open('#/assignment?items=code.bfs');
    await giveName(page, 'Ann');
    await app.go(`#/code?task=bfs&${MAZE}`);
    await choose(app, 'Prim');
    await expect(bringBack(page)).toBeVisible();
    await toTheList(page);
    await press(page, 'Change pupil');
    await giveName(page, 'Bo');
    await app.go('#/code?task=bfs');
    await expect(app.mazeMenu).toBeVisible();
    await expect(bringBack(page)).toHaveCount(0);
  });

  test('is not what a stroke or a dragged goal leaves behind', async ({ page, app }) => {
    await app.open(`#/explore?${MAZE}&start=b3&goal=c2,f3`);
    await page.mouse.move(...(await app.pointOf('f3')));
    await page.mouse.down();
    await page.mouse.move(...(await app.pointOf('e3')));
    await page.mouse.up();
    await expectHeld(page, 'goal=c2,e3');
    for (const name of ['Edit', 'Block']) await app.button(name).click();
    await page.mouse.click(...(await app.pointOf('d2')));
    await expectGone(page, MAZE);
    await app.button('Done').click();
    await expect(bringBack(page)).toHaveCount(0);
  });
});

test('Back brings back the walls that Start again took from a lesson', async ({ page, app }) => {
  const source = lessonWith(fenced('stop', 'rows: 3', 'cols: 3', 'allow: walls'));
  await app.open(writeSharedLink(source));
  const [[left, y], [right]] = [await app.pointOf('a2'), await app.pointOf('b2')];
  await page.mouse.click((left + right) / 2, y);
  await expect(page).toHaveURL(/maze=/);
  const changed = page.url();
  await app.button('Start again').click();
  await expect(page).not.toHaveURL(/maze=/);
  await page.goBack();
  await expect(app.button('Start again')).toBeVisible();
  await expect(page).toHaveURL(changed);
});
