import { RELEASED_HOMEWORK } from '../support/released';
import { APP_URL, expect, test } from './app';
import {
  expectMove,
  fillStorage,
  giveName,
  link,
  makeMoves,
  openKruskal,
  press,
  saved,
  toTheList,
} from './pupil';

test.use({ reducedMotion: 'reduce' });

const WEEK_3 = '#/assignment?title=Week%203&items=practice.kruskal.1,practice.kruskal.2,lesson.flood';
const WEEK_4 = '#/assignment?title=Week%204&items=practice.kruskal.1';

async function newTab(page, hash) {
  const tab = await page.context().newPage();
  await tab.goto(APP_URL + hash);
  return tab;
}

async function begin(page, name, count, options) {
  await giveName(page, name);
  const moves = await openKruskal(page, options);
  await makeMoves(page, moves.slice(0, count));
  return moves;
}

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** Puts values in storage, from a page that is not the app. */
async function storeFirst(page, values) {
  await page.goto(new URL('sw.js', APP_URL).href);
  await page.evaluate((values) => void Object.assign(localStorage, values), values);
}

test('two assignments in two tabs both go on being kept', async ({ page, app }) => {
  await app.open(WEEK_3);
  const moves = await begin(page, 'Ann', 2);
  const other = await newTab(page, WEEK_4);
  await begin(other, 'Ann', 1);
  await page.bringToFront();
  await makeMoves(page, moves.slice(2, 4));
  await page.reload();
  await expectMove(page, 5);
  await other.bringToFront();
  await other.reload();
  await expectMove(other, 2);
});

test('one task in two tabs asks whose it is, and neither tab undoes the other', async ({ page, app }) => {
  await app.open(WEEK_4);
  const moves = await begin(page, 'Ann', 2);
  const other = await newTab(page, new URL(page.url()).hash);
  await expect(other.getByRole('heading', { name: 'Is this you?' })).toBeVisible();
  await press(other, 'Yes, go on');
  await makeMoves(other, moves.slice(2, 4));
  await page.bringToFront();
  await expectMove(page, 5);
  await makeMoves(page, moves.slice(4));
  await expect(page.getByText(`${moves.length} of ${moves.length} moves right first time`)).toBeVisible();
});

test('with storage full the task says so, no other tab wipes its moves, and they are kept once there is room', async ({
  page,
  app,
}) => {
  await app.open(WEEK_3);
  const moves = await begin(page, 'Ann', 1);
  await fillStorage(page);
  await makeMoves(page, moves.slice(1, 3));
  await expect(page.getByRole('alert')).toContainText('This browser is not keeping your work');

  const other = await newTab(page, WEEK_3);
  await press(other, 'Yes, go on');
  await makeMoves(other, (await openKruskal(other, { level: 2 })).slice(0, 1));
  await page.bringToFront();
  await link(page, 'Get your hand-in').click();
  await expect(page.getByRole('listitem')).toContainText([/3 moves so far/, /1 move so far/]);

  await fillStorage(page, false);
  await openKruskal(page);
  await makeMoves(page, moves.slice(3, 4));
  await expect(page.getByRole('alert')).toHaveCount(0);
  await toTheList(page);
  await page.reload();
  await expect(page.getByRole('listitem')).toContainText([/4 moves so far/, /1 move so far/]);
});

test('a record that is damaged or newer is never written over, and costs nobody else their work', async ({
  page,
  app,
}) => {
  await app.open(WEEK_4);
  for (const name of ['Ann', 'Bo', 'Cy']) {
    await begin(page, name, 2);
    await toTheList(page);
    await press(page, 'Change pupil');
  }
  const keyOf = async (name) => Object.keys(await stored(page)).find((key) => key.endsWith(` ${name}`));
  const unreadable = {
    [await keyOf('ann')]: '{"version":2,"pupil":',
    [await keyOf('bo')]: '{"version":3}',
    'mazewalk.homework': '{"version":9}',
    'mazewalk.progress': '{"version":2}',
    'mazewalk.drafts/bfs.python': '{',
  };
  await storeFirst(page, unreadable);

  await app.open(WEEK_4);
  await expect(page.getByText('Some work on this assignment cannot be read here')).toBeVisible();
  await begin(page, 'Ann', 1);
  await page.reload();
  await expectMove(page, 2);
  await toTheList(page);
  await press(page, 'Change pupil');
  await giveName(page, 'Cy');
  await press(page, 'Yes, go on');
  await expect(page.getByText('2 moves so far')).toBeVisible();
  await app.go('#/lesson/flood/2');
  await app.go('#/code?task=bfs');
  await page.getByRole('textbox', { name: 'Program' }).fill('# mine');
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Program' })).toHaveText('# mine');
  expect(await stored(page)).toMatchObject(unreadable);
});

test('what version 1 stored opens whole, and a damaged entry of it stays where it was', async ({
  page,
  app,
}) => {
  const homework = JSON.parse(RELEASED_HOMEWORK.stored);
  const [owner] = Object.keys(homework.works);
  await storeFirst(page, {
    'mazewalk.homework': JSON.stringify({ ...homework, works: { ...homework.works, 'x damaged': 7 } }),
    'mazewalk.drafts': JSON.stringify({
      version: 1,
      drafts: { 'dfs.python': '# plain', [`bfs.python ${owner}`]: '# set' },
    }),
    'mazewalk.lesson-drafts': JSON.stringify({
      version: 1,
      drafts: { template: 'title: Old', flood: 'title: Newer' },
    }),
  });
  const program = page.getByRole('textbox', { name: 'Program' });

  await app.open('#/teach');
  await expect(link(page, 'Your draft')).toHaveText([/Newer/, /Old/]);
  await app.open('#/code?task=dfs');
  await expect(program).toHaveText('# plain');
  await toTheList(page);
  await expect(page.getByText(RELEASED_HOMEWORK.name)).toBeVisible();
  await press(page, 'Yes, go on');
  await expect(page.getByRole('listitem')).toContainText([
    '4 of 6',
    '8 of 8',
    '21 of 22',
    '4 moves',
    'With a hint',
    '6 of 7',
    '7 of 40',
  ]);
  await link(page, /part 7/).click();
  await expect(program).toHaveText('# set');

  await toTheList(page);
  await press(page, 'Change pupil');
  await giveName(page, 'Bo');
  await press(page, 'Yes, go on');
  await expect(page.getByText('0 of 6 answered')).toBeVisible();
  expect(JSON.parse((await stored(page))['mazewalk.homework']).works['x damaged']).toBe(7);
});

test('what an older page stores after the upgrade is taken in too, and what was deleted stays deleted', async ({
  page,
  app,
}) => {
  const homework = JSON.parse(RELEASED_HOMEWORK.stored);
  const lessons = (drafts) => JSON.stringify({ version: 1, drafts });
  await storeFirst(page, {
    'mazewalk.homework': JSON.stringify(homework),
    'mazewalk.lesson-drafts': lessons({ template: 'title: Gone', flood: 'title: Before' }),
  });
  await app.open('#/teach');
  await press(page, 'Delete Gone');
  await press(page, 'Delete');
  await toTheList(page);
  await press(page, 'Yes, go on');
  const moves = await openKruskal(page, { level: 2 });

  Object.values(homework.works)[0]['practice.kruskal.2'].push(`${moves[4]}`, `${moves[5]}`);
  const task = new URL(page.url()).hash;
  await storeFirst(page, {
    'mazewalk.homework': JSON.stringify(homework),
    'mazewalk.lesson-drafts': lessons({ template: 'title: Gone', flood: 'title: After' }),
  });
  await app.open(task);
  await expectMove(page, 7);
  await app.go('#/teach');
  await link(page, 'Your draft: After').click();
  await page.getByRole('textbox', { name: 'Lesson text' }).fill('title: New');
  await storeFirst(page, {
    'mazewalk.lesson-drafts': lessons({ template: 'title: Gone', flood: 'title: Last' }),
  });
  await app.open('#/teach');
  await expect(link(page, 'Your draft')).toHaveText([/New/, /Last/]);
  await link(page, 'Your draft: Last').click();
  await page.getByRole('textbox', { name: 'Lesson text' }).fill('title: Again');
  await storeFirst(page, {
    'mazewalk.lesson-drafts': lessons({ template: 'title: Gone', flood: 'title: End' }),
  });
  await app.open('#/teach');
  await expect(link(page, 'Your draft')).toHaveText([/Again/, /New/, /End/]);
});

test('work that is not stored is not put away without a word, and a draft counts as work', async ({
  page,
  app,
}) => {
  await app.open('#/assignment?items=code.bfs');
  await giveName(page, 'Ann');
  await link(page, 'Begin').click();
  await fillStorage(page);
  await page.getByRole('textbox', { name: 'Program' }).fill('# mine');
  await link(page, 'Get your hand-in').click();
  await press(page, 'Change pupil');
  await expect(page.getByRole('dialog')).toContainText('has not kept your latest work');
});

test('a program that was never checked goes to another computer in the hand-in', async ({ page, app }) => {
  const program = page.getByRole('textbox', { name: 'Program' });
  await app.open('#/assignment?items=code.bfs');
  await giveName(page, 'Ann');
  await app.go('#/code?task=bfs&lang=javascript');
  await program.fill('// half done');
  await toTheList(page);
  await expect(page.getByText('Your latest text does not count yet')).toBeVisible();
  const handIn = await saved(page, 'Download hand-in');

  await page.evaluate(() => localStorage.clear());
  await app.open('#/assignment?items=code.bfs');
  await page.getByText('I began on another computer').click();
  await page.getByLabel('Your hand-in').fill(handIn);
  await link(page, 'Go on').click();
  await expect(program).toHaveText('// half done');

  await toTheList(page);
  await press(page, 'Change pupil');
  await giveName(page, 'Ann');
  await press(page, 'No, I only have the same name');
  await page.getByText('Add work from another computer').click();
  await page.getByLabel('Your hand-in').fill(handIn);
  await expect(link(page, 'Go on')).toBeVisible();
  await press(page, 'Undo');
  await expect(link(page, 'Begin')).toBeVisible();
});

test('the next pupil is asked who they are, and Back shows them nothing of the last one’s', async ({
  page,
  app,
}) => {
  await app.open(WEEK_3);
  await begin(page, 'Ann', 2);
  await app.go('#/lesson/flood/2?answer=8&beat=1');
  await app.go(WEEK_3);
  await expect(page.getByRole('heading', { name: 'Is this you?' })).toBeVisible();
  await expect(page.getByText('2 moves so far')).toHaveCount(0);
  await press(page, 'No, I am somebody else');
  await giveName(page, 'Ann');
  await press(page, 'No, I only have the same name');
  await page.reload();

  for (let entry = 0; entry < 3; entry++) {
    await page.goBack();
    await expect(page.getByRole('heading', { name: 'Week 3' })).toBeVisible();
    await expect(app.maze).toHaveCount(0);
  }
  await press(page, 'Yes, go on');
  await expect(link(page, /^Begin/)).toHaveCount(3);
});

test('work that is put away closes in every tab', async ({ page, app }) => {
  await app.open(WEEK_4);
  await begin(page, 'Ann', 2);
  await press(await newTab(page, WEEK_4), 'No, I am somebody else');
  await page.bringToFront();
  await expect(page.getByLabel('Your name')).toBeVisible();
  await page.goBack();
  await expect(page.getByText('Move 3')).toHaveCount(0);
});

test('a hand-in from another computer is merged part by part', async ({ page, app, browser }) => {
  const home = await (await browser.newContext()).newPage();
  await home.goto(APP_URL + WEEK_3);
  await begin(home, 'Ann', 1);
  await toTheList(home);
  await makeMoves(home, (await openKruskal(home, { level: 2 })).slice(0, 3));
  await toTheList(home);
  const handIn = await saved(home, 'Download hand-in');
  await home.context().close();

  await app.open(WEEK_3);
  await begin(page, 'Ann', 4);
  await toTheList(page);
  await press(page, 'Change pupil');
  await page.getByText('I began on another computer').click();
  await page.getByLabel('Your hand-in').fill(handIn);
  await press(page, 'Yes, go on');
  await expect(page.getByRole('listitem')).toContainText([/4 moves so far/, /3 moves so far/]);
  await page.getByText('Add work from another computer').click();
  await page.getByLabel('Your hand-in').fill(handIn);
  await openKruskal(page);
  await toTheList(page);
  await press(page, 'Undo');
  await expect(page.getByText('so far', { exact: false }).filter({ hasText: 'Practice' })).toHaveText([
    /4 moves/,
  ]);

  await press(page, 'Change pupil');
  await giveName(page, 'Bo');
  await page.getByText('Add work from another computer').click();
  await page.getByLabel('Your hand-in').fill(handIn);
  await expect(page.getByRole('alert')).toContainText('That hand-in is from “Ann”');
  await press(page, 'Correct the name');
  await page.getByLabel('Your name').fill('Ann');
  await press(page, 'Correct it');
  await expect(page.getByRole('listitem')).toContainText([/1 move so far/, /3 moves so far/]);
});

test('a challenge that was met stays met, though the pupil plays on', async ({ page, app }) => {
  await app.open('#/assignment?items=practice.fool-greedy.1');
  await giveName(page, 'Ann');
  await link(page, 'Begin').click();
  await press(page, 'Hint');
  await press(page, 'Show me');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByRole('region', { name: 'Result' })).toHaveCount(0);
  await toTheList(page);
  await expect(page.getByText('1 of 1 part done')).toBeVisible();
});

test('the browser is asked to keep storage once there is work in it, and not before', async ({
  page,
  app,
}) => {
  await page.addInitScript(() => {
    if (navigator.storage) navigator.storage.persist = async () => (window.wasAsked = true);
  });
  await app.open('#/lesson/flood/1');
  expect(await page.evaluate(() => window.wasAsked)).toBeUndefined();
  await app.go(WEEK_4);
  await giveName(page, 'Ann');
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);
});
