import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { Random } from '../../src/graph/random';
import { packText } from '../../src/links/packed-text';
import { SEVEN_TOWNS } from '../../src/teaching/example-graphs';
import { writeOwnMaze } from '../../src/teaching/own-maze/own-maze';
import { ownOn } from '../support/own-mazes';
import { RELEASED_HOMEWORK } from '../support/released';
import { expectMove, link, makeMoves, openKruskal, press, saved, toTheList } from './pupil';
import { expect, test } from './static-host';

test.use({ reducedMotion: 'reduce' });

/** A course page with the runtime of scorm-again. It notes what is set, and refuses while `isDown`. */
const coursePage = (cmi) => `<meta charset="utf-8"><script src="runtime.js"></script>
<script>
  window.API = new Scorm12API({ logLevel: 5 });
  API.loadFromJSON(${JSON.stringify(cmi)}, 'cmi');
  window.sent = {};
  const setValue = API.LMSSetValue.bind(API);
  API.LMSSetValue = (name, value) => (window.isDown ? 'false' : setValue(name, (sent[name] = value)));
</script>
<iframe src="package/index.html" width="1300" height="720"></iframe>`;

const ANN = { student_id: '7', student_name: 'Lee, Ann' };

/** Makes the zip of an assignment, and puts it in a course. */
async function setUp(page, host, query = 'items=practice.kruskal.1') {
  await page.goto(`${host.publish('/')}#/assign?${query}`);
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'SCORM' }).click(),
  ]);
  const files = unzipSync(readFileSync(await file.path()));
  host.files.set('/package/index.html', strFromU8(files['index.html']));
  host.files.set('/runtime.js', readFileSync('node_modules/scorm-again/dist/scorm12.min.js', 'utf8'));
  const frame = page.frameLocator('iframe');
  const reported = () =>
    page.evaluate(() => ({
      status: window.API.cmi.core.lesson_status,
      score: window.API.cmi.core.score.raw,
      kept: window.API.cmi.suspend_data,
      error: window.API.LMSGetLastError(),
    }));
  return {
    files,
    frame,
    reported,
    sent: () => page.evaluate(() => window.sent),
    async launch(core, suspended = '', isAnotherComputer = false) {
      if (isAnotherComputer) await page.evaluate(() => localStorage.clear());
      host.files.set('/course.html', coursePage({ core, suspend_data: suspended }));
      await page.goto(`${host.origin}/course.html`);
      await expect(frame.getByText(core.student_name)).toBeVisible();
    },
    /** Waits until the site has each. */
    async makeMoves(moves) {
      for (const move of moves) {
        const { kept } = await reported();
        await makeMoves(frame, [move]);
        await expect.poll(async () => (await reported()).kept).not.toBe(kept);
      }
      return reported();
    },
  };
}

test('the SCORM zip reports its progress, score and time, and resumes under a changed name', async ({
  page,
  host,
}) => {
  const course = await setUp(page, host, `title=${encodeURIComponent('A & <B>')}&items=practice.kruskal.1`);
  const manifest = await page.evaluate((xml) => {
    const parsed = new DOMParser().parseFromString(xml, 'text/xml');
    return [parsed.querySelector('title').textContent, parsed.querySelector('resource').getAttribute('href')];
  }, strFromU8(course.files['imsmanifest.xml']));
  expect(manifest).toEqual(['A & <B>', 'index.html']);

  await course.launch(ANN);
  const moves = await openKruskal(course.frame, { slips: true });
  const first = await course.makeMoves(moves.slice(0, 4));
  expect(first).toMatchObject({ status: 'incomplete', score: '0', error: '0' });
  expect((await course.sent())['cmi.core.session_time']).toMatch(/^00:0\d:\d\d$/);

  await course.launch({ ...ANN, student_name: 'Day, Ann', entry: 'resume' }, first.kept, true);
  expect(await openKruskal(course.frame, { slips: true })).toEqual(moves);
  expect(await course.makeMoves(moves.slice(4))).toMatchObject({
    status: 'completed',
    score: `${Math.round((100 * (moves.length - 2)) / (moves.length - 1))}`,
    error: '0',
  });

  // The teacher has cleared the attempt, and the id chooses the maze.
  await course.launch({ ...ANN, student_name: 'Roe, Ann' });
  expect(await openKruskal(course.frame, { slips: true })).toEqual(moves);
  await expectMove(course.frame, 1);
});

test('a task on the teacher’s own graph is in the zip, and goes on from another computer', async ({
  page,
  host,
}) => {
  const packed = packText(writeOwnMaze(ownOn(SEVEN_TOWNS, 'A', 'G')));
  const { frame, launch, reported } = await setUp(page, host, `items=maze.mst-prim.${packed}`);
  await launch(ANN);
  await frame.locator('a[href*="task=mst-prim"]').click();
  for (const edge of ['A–B', 'B–C', 'C–D', 'D–F', 'E–F', 'E–G']) {
    const { kept } = await reported();
    await press(frame, edge);
    await expect.poll(async () => (await reported()).kept).not.toBe(kept);
  }
  await launch({ ...ANN, entry: 'resume' }, (await reported()).kept, true);
  await frame.locator('a[href*="task=mst-prim"]').click();
  await frame.getByLabel('Your answer').fill('36');
  await press(frame, 'Check');
  await expect.poll(reported).toMatchObject({ status: 'completed', score: '100' });
});

test('a review or a look for no credit reports nothing, and a finished score is never lowered', async ({
  page,
  host,
}) => {
  const course = await setUp(page, host);
  const finished = { ...ANN, lesson_status: 'completed', score: { raw: '100' } };
  for (const how of [{ lesson_mode: 'review' }, { lesson_mode: 'browse' }, { credit: 'no-credit' }]) {
    await course.launch({ ...finished, ...how });
    await makeMoves(course.frame, (await openKruskal(course.frame)).slice(0, 2));
    await expect(course.frame.getByRole('alert')).toContainText('for viewing only');
    await page.evaluate(() => document.querySelector('iframe').remove());
    expect(await course.sent()).toEqual({});
  }
  await course.launch(finished);
  const moves = await openKruskal(course.frame, { slips: true });
  await expectMove(course.frame, 1);
  expect(await course.makeMoves(moves.slice(0, 2))).toMatchObject({ status: 'completed', score: '100' });
  expect(await course.makeMoves(moves.slice(2))).toMatchObject({ status: 'completed', score: '100' });
});

test('a refused save is told on every screen, offered as a hand-in, and sent again', async ({
  page,
  host,
}) => {
  const course = await setUp(page, host);
  const { frame } = course;
  const setDown = (isDown) => page.evaluate((isDown) => void (window.isDown = isDown), isDown);
  await course.launch(ANN);
  const moves = await openKruskal(frame);
  const { kept } = await course.makeMoves(moves.slice(0, 1));
  await setDown(true);
  await makeMoves(frame, moves.slice(1, 3));
  await expect(frame.getByRole('alert')).toContainText('did not take your latest work');
  await link(frame, 'Explore').click();
  await link(frame, 'Get your hand-in').click();
  expect(await saved(page, 'Download hand-in', frame)).toContain('Mazewalk hand-in from Lee, Ann');

  await course.launch({ student_id: '8', student_name: 'Bo' });
  await expect(link(frame, 'Begin')).toBeVisible();
  await course.launch(ANN, kept);
  await expect.poll(async () => (await course.reported()).kept).not.toBe(kept);
  await openKruskal(frame);
  await setDown(true);
  await makeMoves(frame, moves.slice(3));
  await expect(frame.getByRole('alert')).toBeVisible();
  await setDown(false);
  await expect(frame.getByRole('alert')).toHaveCount(0);
  expect(await course.reported()).toMatchObject({ status: 'completed', score: '100' });
});

test('after a reload of its frame alone, the work goes on and reaches the site at the next visit', async ({
  page,
  host,
}) => {
  const course = await setUp(page, host);
  const { frame } = course;
  await course.launch(ANN);
  const moves = await openKruskal(frame);
  const { kept } = await course.makeMoves(moves.slice(0, 1));
  await Promise.all([
    page.waitForEvent('framenavigated'),
    page.frames()[1].evaluate(() => location.reload()),
  ]);
  await expect(frame.getByRole('alert')).toContainText('open the assignment from your course again');
  await expectMove(frame, 2);
  await makeMoves(frame, moves.slice(1));
  await course.launch(ANN, kept);
  await expect.poll(course.reported).toMatchObject({ status: 'completed', score: '100' });
});

test('what version 1 left with the site opens, and what cannot be read is not written over', async ({
  page,
  host,
}) => {
  const { name, query, suspended } = RELEASED_HOMEWORK;
  const course = await setUp(page, host, query.replace(',code.bfs', ''));
  const { frame } = course;
  await course.launch({ student_id: '7', student_name: name }, suspended);
  await expect(frame.getByRole('listitem')).toContainText(['4 of 6', '8 of 8', '21 of 22', '4 moves']);
  const { kept } = await course.makeMoves((await openKruskal(frame, { level: 2 })).slice(4, 5));
  await course.launch(ANN, kept, true);
  await expect(frame.getByRole('listitem')).toContainText(['4 of 6', '8 of 8', '21 of 22', '5 moves']);

  const cut = kept.slice(0, 255);
  await course.launch(ANN, cut, true);
  await makeMoves(frame, (await openKruskal(frame, { level: 2 })).slice(0, 1));
  await expect(frame.getByRole('alert')).toContainText('cannot read');
  await expect.poll(course.sent).toHaveProperty(['cmi.core.score.raw']);
  expect((await course.reported()).kept).toBe(cut);
});

test('what does not fit in 4,096 characters is kept in the browser', async ({ page, host }) => {
  const course = await setUp(page, host, 'items=practice.kruskal.1,code.bfs');
  const { frame } = course;
  const random = new Random(1);
  const noise = Array.from({ length: 6000 }, () => random.below(36).toString(36)).join('');
  await course.launch(ANN);
  const moves = await openKruskal(frame);
  await course.makeMoves(moves);
  await toTheList(frame);
  await page.frames()[1].evaluate(() => void (location.hash = '#/code?task=bfs&lang=javascript'));
  await frame.getByRole('textbox', { name: 'Program' }).fill(`function solve() { return null; } // ${noise}`);
  await press(frame, 'Check');
  await expect(frame.getByRole('status', { name: 'Verdict' })).toContainText('Right on');
  await toTheList(frame);
  await expect(frame.getByText('this browser keeps the rest')).toBeVisible();
  const { kept } = await course.reported();
  expect(kept.length).toBeLessThanOrEqual(4096);

  await course.launch(ANN, kept);
  expect((await saved(page, 'Download hand-in', frame)).length).toBeGreaterThan(4096);

  await course.launch(ANN, kept, true);
  await expect(frame.getByText('Only its score is on this computer')).toHaveCount(1);
  await openKruskal(frame);
  await expect(frame.getByRole('region', { name: 'Result' })).toBeVisible();
});
