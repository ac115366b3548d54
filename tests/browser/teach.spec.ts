import { shortFingerprint } from '../../src/links/fingerprint';
import { packText } from '../../src/links/packed-text';
import { fenced, lessonWith } from '../support/lessons';
import { expect, test } from './app';

test.use({ reducedMotion: 'reduce' });

const link = (page, name) => page.getByRole('link', { name });
const SHORT = lessonWith(
  fenced('ask', 'question: How many rows?', 'number: rows', 'because: So it is.', 'otherwise: Count again.'),
);
const RIGHT_BFS = `function solve(maze) {
  const routes = new Map([[maze.start, [maze.start]]]);
  for (const [cell, route] of routes)
    for (const next of maze.neighbours(cell)) if (!routes.has(next)) routes.set(next, [...route, next]);
  return routes.get(maze.goal) ?? null;
}`;

async function sharedHash(page, app) {
  await app.button('Share').click();
  return `#${(await page.getByRole('textbox', { name: 'Link' }).inputValue()).split('#')[1]}`;
}

test('a lesson is copied, its fault is told at its line, the draft is kept, and it opens by a link', async ({
  page,
  app,
}) => {
  const text = page.getByRole('textbox', { name: 'Lesson text' });
  await app.open('#/write?v=1&from=flood');
  await expect(text).toContainText("title: 'Breadth-first search (BFS): the flood'");
  await text.fill(lessonWith(fenced('stop', 'gen: nope')));
  await expect(page.getByRole('alert')).toContainText('Line 8: gen cannot be');
  await text.fill(SHORT);
  await expect(page.getByRole('region', { name: 'Question' })).toContainText('How many rows?');
  await expect(text).toBeFocused();
  await page.reload();
  await expect(text).toContainText('How many rows?');

  await app.open('#/explore?shape=hex&step=40');
  await app.shareWith('Add this moment as a stop');
  await expect(page.getByText('Stop 2 of 2')).toBeVisible();
  await expect(app.maze).toHaveAccessibleName(/hexagons/);
  await app.open(await sharedHash(page, app));
  await expect(page.getByText('A test · 1 of 2')).toBeVisible();
});

for (const [task, what, selector] of [
  ['bfs', 'queue', '.chip'],
  ['bfs-table', 'table', '[aria-label="Trace table"] td'],
])
  test(`the replay of a search shows the ${what} that the pupil saw`, async ({ page, app }) => {
    await app.open(`#/assignment?items=practice.${task}.1`);
    await page.getByLabel('Your name').fill('Ann');
    await app.button('Start').click();
    await link(page, 'Begin').click();
    await expect(page.locator(selector)).not.toHaveCount(0);
    const seen = await page.locator(selector).allTextContents();
    await app.button('Hint').click();
    await link(page, 'Assignment').click();
    const [file] = await Promise.all([page.waitForEvent('download'), app.button('Download hand-in').click()]);

    await app.go('#/collect');
    await page.locator('input[type=file]').setInputFiles(await file.path());
    await page.getByRole('cell').getByRole('button').click();
    await expect(page.getByRole('dialog').locator(selector)).toHaveText(seen);
  });

test('an assignment is set, done over two sittings, handed in and collected', async ({ page, app }) => {
  await app.open(`#/assign?items=own.${shortFingerprint(SHORT)}&text=${packText(SHORT)}`);
  await page.getByLabel('Add a program').selectOption('code.bfs');
  await page.getByLabel('Add practice').selectOption('practice.kruskal.1');
  await app.button('Move Shortest path (BFS) down').click();
  const [hash, collect] = [await sharedHash(page, app), page.url().replace(/.*#\/assign/, '#/collect')];

  await app.open(hash);
  await page.getByLabel('Your name').fill('<i>Zoë</i>');
  await app.button('Start').click();
  await link(page, /^Begin: A test/).click();
  await app.open(`#${page.url().split('#')[1].replace(/1$/, '2')}`);
  await link(page, 'Go to page 1').click();
  await link(page, 'Open in Explore').click();
  await expect(app.narration).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.reload();
  await link(page, 'Back to the lesson').click();
  for (const answer of ['5', '8']) {
    await page.getByLabel('Your answer').fill(answer);
    await page.keyboard.press('Enter');
  }
  await link(page, 'Assignment').click();
  await link(page, /^Begin: .*part 2/).click();
  await app.button('Hint').click();
  await app.button('Show me').click();

  await app.open(hash);
  await app.button('No, I am somebody else').click();
  await page.getByLabel('Your name').fill('<I>zoë’ </i>');
  await app.button('Start').click();
  await app.button('Yes, go on').click();
  await expect(page.getByText('1 of 3 parts done')).toBeVisible();
  await app.button('Correct the name').click();
  await page.getByLabel('Your name').fill('<i>Zoë</i> Lee');
  await page.keyboard.press('Enter');
  await expect(page.getByText('<i>Zoë</i> Lee: 1 of 3 parts done')).toBeVisible();
  await link(page, /^Go on: .*part 2/).click();
  await expect(page.getByText('Move 2')).toBeVisible();
  await app.open('#/code?task=bfs&lang=javascript');
  await page.getByRole('textbox', { name: 'Program' }).fill(RIGHT_BFS);
  await app.button('Run').click();
  await expect(page.getByRole('status', { name: 'Verdict' })).toContainText('Right on this maze');
  await app.button('Check').click();
  await expect(page.getByRole('status', { name: 'Verdict' })).toContainText(/Right on (\d+) of \1/);
  await expect(page.getByRole('rowheader', { name: 'routes' })).toBeVisible();
  await link(page, 'Assignment').click();
  const [file] = await Promise.all([page.waitForEvent('download'), app.button('Download hand-in').click()]);

  await app.open(collect);
  await page.locator('input[type=file]').setInputFiles(await file.path());
  const row = page.getByRole('row', { name: '<i>Zoë</i>' });
  await expect(row).toContainText(/% so\sfar.*0\sof\s1.*1 move so far.*Not run yet/s);
  await expect(page.getByText('Missed: How many rows?')).toBeVisible();
  await expect(link(page, 'A test, page 1')).toHaveAttribute('href', /^#\/lesson\/\w+\/1\?/);
  await app.button('Run 1 program').click();
  await expect(row).toContainText(/Right on (\d+)\sof\s\1/);
  await expect(row).not.toContainText(/% so\sfar/);
  await row.getByRole('cell').getByRole('button').first().click();
  await expect(page.getByRole('dialog')).toContainText('Wrong: 5');
  await app.button('Next').click();
  await expect(page.getByRole('dialog')).toContainText('Right: 8');
});

test('Back to the original keeps the text that it replaces, across a reload', async ({ page, app }) => {
  const text = page.getByRole('textbox', { name: 'Lesson text' });
  await app.open('#/write?v=1&from=flood');
  await text.fill(SHORT);
  await app.button('File').click();
  await app.button('Back to the original').click();
  await expect(text).toContainText("title: 'Breadth-first search (BFS): the flood'");
  await app.open('#/teach');
  await link(page, 'Your draft: A test').click();
  await expect(text).toContainText('How many rows?');
});

test('after a reload, a stop still goes to the draft that was last open', async ({ page, app }) => {
  const text = page.getByRole('textbox', { name: 'Lesson text' });
  await app.open('#/write?v=1&from=flood');
  await text.fill(SHORT);
  await app.open('#/write?v=1&from=template-2');
  await text.fill(SHORT.replace('A test', 'Another'));
  await app.open('#/write?v=1&from=flood');
  await app.open('#/explore?step=40');
  await app.shareWith('Add this moment as a stop');
  await expect(page.getByText('Stop 2 of 2')).toBeVisible();
  await expect(page).toHaveURL(/from=flood/);
});

test('a lesson’s file opens as it is, though a draft that was made from it has changed', async ({
  page,
  app,
}) => {
  const text = page.getByRole('textbox', { name: 'Lesson text' });
  await app.open('#/write');
  for (const edited of ['First', 'Second']) {
    await app.button('File').click();
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'a.md', mimeType: '', buffer: Buffer.from(SHORT) });
    await expect(text).toContainText('title: A test');
    await text.fill(SHORT.replace('A test', edited));
  }
  await app.open('#/teach');
  await expect(link(page, 'Your draft')).toHaveText([/Second/, /First/]);
});

test('ready-made homework has its link after three presses', async ({ page, app }) => {
  await app.open('#/');
  await page.getByRole('navigation').getByRole('link', { name: 'Teach' }).click();
  await link(page, /^One lecture/).click();
  expect(await sharedHash(page, app)).toMatch(/^#\/assignment\?.*practice\.bfs\.1/);
});

test('Teach shares one lesson or one task, and presents a lesson', async ({ page, app }) => {
  const lesson = page.getByRole('region', { name: 'Teach a lesson' });
  const task = page.getByRole('region', { name: 'Share one practice task' });
  async function expectShared(card, hash) {
    await card.getByRole('button', { name: 'Share' }).click();
    await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(hash);
    await page.keyboard.press('Escape');
  }
  await app.open('#/teach');
  await task.getByLabel('Task').selectOption({ label: 'BFS by hand' });
  await task.getByLabel('Level').selectOption('Level 2');
  await task.getByLabel('Seed').fill('11');
  await expectShared(task, /#\/practice\?v=1&task=bfs&level=2&seed=11$/);
  await lesson.getByRole('combobox').selectOption('flood');
  await expectShared(lesson, /#\/lesson\/flood\/1$/);
  await link(lesson, 'Present').click();
  await expect(page).toHaveURL(/lesson\/flood\/1\?.*present=on/);
  await expect(page.getByRole('navigation')).toBeHidden();
});
