import { shortFingerprint } from '../../src/links/fingerprint';
import { packText } from '../../src/links/packed-text';
import { Random } from '../../src/graph/random';
import { lessonWith } from '../support/lessons';
import { RELEASED_HOMEWORK } from '../support/released';
import { APP_URL, expect, test } from './app';
import {
  fileOf,
  fillStorage,
  giveName,
  link,
  makeMoves,
  openKruskal,
  press,
  saved,
  toTheList,
} from './pupil';

const BACKUP_INPUT = 'button:text("Restore a backup") + input';

test.use({ reducedMotion: 'reduce' });

const WEEK_4 = 'title=Week%204&items=practice.kruskal.1';
const LESSON = lessonWith('Just look.');
const ownQuery = (source) => `title=Mine&items=own.${shortFingerprint(source)}&text=${packText(source)}`;

const paste = (page, ...texts) => page.getByRole('textbox', { name: 'Hand-ins' }).fill(texts.join('\n'));
const rows = (page) => page.locator('tbody tr');

async function elsewhere(browser, hash, work) {
  const context = await browser.newContext();
  const page = await context.newPage();
  await page.goto(APP_URL + hash);
  const result = await work(page);
  await context.close();
  return result;
}

/** One pupil's hand-ins: after each of these counts of moves. */
const handInsOf = (browser, name, ...counts) =>
  elsewhere(browser, `#/assignment?${WEEK_4}`, async (page) => {
    await giveName(page, name);
    const texts = [];
    for (const [index, count] of counts.entries()) {
      await makeMoves(page, (await openKruskal(page)).slice(counts[index - 1], count));
      await toTheList(page);
      texts.push(await saved(page, 'Download hand-in'));
    }
    return texts;
  });

const readOwnLesson = (browser) =>
  elsewhere(browser, `#/assignment?${ownQuery(LESSON)}`, async (page) => {
    await giveName(page, 'Ann');
    await link(page, 'Begin').click();
    await toTheList(page);
    return saved(page, 'Download hand-in');
  });

test('every version is kept, the best counts until the teacher chooses, and namesakes have a row each', async ({
  page,
  app,
  browser,
}) => {
  const [early, late] = await handInsOf(browser, 'Zoë', 2, Infinity);
  const [namesake] = await handInsOf(browser, 'Zoë', 1);
  await app.open('#/collect');
  await paste(page, late, early, namesake, late);
  await expect(rows(page)).toHaveText([/Zoë\s+The best of 2 hand-ins.*100%/s, /Zoë \(2\).*1 move so far/s]);
  const csv = await saved(page, 'Download CSV');
  expect(csv).toMatch(/^\ufeffName,.*\r\nZoë,1,100,done.*\r\nZoë \(2\),0,0,begun/);

  await press(page, 'Zoë');
  await page.getByRole('radio', { name: /^Hand-in 1/ }).check();
  await app.open(`#/collect?${WEEK_4}`);
  await expect(rows(page).first()).toHaveText(/One chosen of 2.*2 moves so far/s);
  await press(page, 'They are one pupil');
  await expect(rows(page)).toHaveText([/The best of 3 hand-ins.*100%/s]);
  await press(page, 'Zoë');
  await app.button('Another pupil’s').last().click();
  await expect(rows(page)).toHaveCount(2);
  await page.getByLabel('Another row of the same pupil').selectOption({ index: 1 });
  await press(page, 'Join their rows');
  await expect(rows(page)).toHaveCount(1);
});

test('with two classes pasted, the teacher picks, and a broken link does no harm', async ({
  page,
  app,
  browser,
}) => {
  const [handIn] = await handInsOf(browser, 'Bo', 1);
  const quote = `> https://example.org/#/assignment?${RELEASED_HOMEWORK.query.replace(/.{60}/g, '$&\n> ')}`;
  await app.open('#/collect');
  await paste(page, quote, RELEASED_HOMEWORK.handIn, handIn);
  await expect(page.getByText('These hand-ins are for 2 assignments')).toBeVisible();
  await page.getByRole('button', { name: 'Week 3' }).click();
  await expect(rows(page)).toHaveText([/Zoë O’Neil.*4\sof\s6.*21\sof\s22.*Not run yet/s]);
  await page.getByRole('button', { name: 'Week 4' }).click();
  await expect(rows(page)).toHaveText([/Bo/]);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a hand-in waits for the lesson that it needs, which a broken link can give', async ({
  page,
  app,
  browser,
}) => {
  await app.open('#/collect');
  await page.locator('input[type=file]').setInputFiles(fileOf(await readOwnLesson(browser)));
  await expect(page.getByRole('alert')).toContainText('needs a lesson of your own');
  await page.reload();
  const waiting = await page.getByRole('textbox', { name: 'Hand-ins' }).inputValue();
  await paste(page, waiting, `#/assignment?${ownQuery(LESSON)}`.replace(/.{20}/g, '$&\n> '), 'Best wishes');
  await expect(rows(page)).toHaveText([/Ann.*100%/s]);
});

test('Teach keeps an assignment as it was set, with its hand-ins, and one file moves it all', async ({
  page,
  app,
  browser,
}) => {
  await app.open('#/write');
  await page.getByRole('textbox', { name: 'Lesson text' }).fill(LESSON);
  await press(page, 'Set it as homework');
  await page.getByLabel('Title').fill('Mine');
  await page.keyboard.press('Enter');
  await press(page, 'Share');
  await app.open('#/write');
  await page.getByRole('textbox', { name: 'Lesson text' }).fill(lessonWith('Changed since.'));
  await app.open('#/collect');
  await paste(page, await readOwnLesson(browser));
  await expect(rows(page)).toHaveText([/Ann.*100%/s]);

  const later = await page.context().newPage();
  await later.goto(`${APP_URL}#/teach`);
  await expect(later.getByRole('list', { name: 'Your assignments' })).toHaveText(/Mine.*1 part · 1 hand-in/s);
  const backup = await saved(later, 'Download a backup');

  await elsewhere(browser, '#/teach', async (other) => {
    const restore = (text) => other.locator(BACKUP_INPUT).setInputFiles(fileOf(text, 'backup.json'));
    await restore(backup.slice(0, -9));
    await expect(other.getByRole('alert')).toContainText('damaged, or cut short');
    await restore(backup);
    await expect(other.getByRole('status')).toHaveText('Added 1 assignment, 1 hand-in and 1 draft.');
    await restore(backup);
    await expect(other.getByRole('status')).toContainText('here already');
    await link(other, 'Hand-ins for Mine').click();
    await expect(rows(other)).toHaveText([/Ann.*100%/s]);
  });
});

test('a backup from another computer adds to a pupil’s row', async ({ page, app, browser }) => {
  const [early, late] = await handInsOf(browser, 'Bo', 1, 2);
  const backup = await elsewhere(browser, '#/collect', async (other) => {
    await paste(other, late);
    await expect(rows(other)).toHaveCount(1);
    await link(other, 'Teach').click();
    return saved(other, 'Download a backup');
  });
  await app.open('#/collect');
  await paste(page, early);
  await link(page, 'Teach').click();
  await expect(page.getByRole('list', { name: 'Your assignments' })).toContainText('1 hand-in');
  await page.locator(BACKUP_INPUT).setInputFiles(fileOf(backup));
  await link(page, 'Hand-ins for Week 4').click();
  await expect(rows(page)).toHaveText([/The best of 2 hand-ins.*2 moves so far/s]);
});

test('Collect says when hand-ins are not being kept, and the backup still has them', async ({
  page,
  app,
}) => {
  await app.open('#/collect');
  await fillStorage(page);
  await paste(page, RELEASED_HOMEWORK.handIn);
  await link(page, 'download a backup in Teach').click();
  expect(await saved(page, 'Download a backup')).toContain('Zoë O’Neil');
});

const random = new Random(1);
const noise = (length) => Array.from({ length }, () => random.below(36).toString(36)).join('');

test('a link that is too long for Google Classroom comes with its file', async ({ page }) => {
  // A link to this computer is offered as a file anyway, so the test itself answers for a school's host.
  await page.route('**/*', (route) => route.fulfill({ path: 'dist/index.html' }));
  for (const [length, buttons] of [
    [10, 0],
    [3000, 1],
  ]) {
    await page.goto(`http://school.test/${length}#/assign?${ownQuery(lessonWith(noise(length)))}`);
    await press(page, 'Share');
    await expect(page.getByRole('textbox', { name: 'Link' })).toBeVisible();
    await expect(page.getByRole('button', { name: 'Save it as a file' })).toHaveCount(buttons);
  }
});

test('a lesson that would make an assignment too big to open is refused as it is added', async ({
  page,
  app,
}) => {
  await app.open('#/');
  for (const key of ['One', 'Two']) {
    const source = lessonWith('Just look.').replace(
      'title: A test',
      `title: ${key}\n# ${'a'.repeat(600_000)}`,
    );
    const record = [`mazewalk.lesson-drafts/${key}`, JSON.stringify({ version: 2, source, at: 1 })];
    await page.evaluate((record) => localStorage.setItem(...record), record);
  }
  await app.open('#/assign');
  await page.getByLabel('Add a lesson').selectOption({ label: 'Your draft: One' });
  await expect(page.getByRole('listitem')).toHaveText([/One/]);
  await page.getByLabel('Add a lesson').selectOption({ label: 'Your draft: Two' });
  await expect(page.getByRole('alert')).toContainText('“Two” was left out');
  await expect(page.getByRole('listitem')).toHaveText([/One/]);
});
