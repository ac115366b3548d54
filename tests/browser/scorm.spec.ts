import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { kruskalTask } from '../../src/teaching/practice/carving-tasks';
import { taskNotes } from '../support/pupils';
import { expect, test } from './static-host';

/** A course page with the runtime of scorm-again, which goes on from what it is given. */
const course = (cmi) => `<script src="runtime.js"></script>
<script>
  window.API = new Scorm12API({ logLevel: 5 });
  API.loadFromJSON(${JSON.stringify(cmi)}, 'cmi');
</script>
<iframe src="package/index.html" width="1300" height="720"></iframe>`;

test('the SCORM zip reports its progress and score, and resumes', async ({ page, host }) => {
  await page.goto(
    `${host.publish('/')}#/assign?title=${encodeURIComponent('A & <B>')}&items=practice.kruskal.1`,
  );
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'SCORM' }).click(),
  ]);
  const files = unzipSync(readFileSync(await file.path()));
  const manifest = await page.evaluate((xml) => {
    const parsed = new DOMParser().parseFromString(xml, 'text/xml');
    return [parsed.querySelector('title').textContent, parsed.querySelector('resource').getAttribute('href')];
  }, strFromU8(files['imsmanifest.xml']));
  expect(manifest).toEqual(['A & <B>', 'index.html']);
  host.files.set('/package/index.html', strFromU8(files['index.html']));
  host.files.set('/runtime.js', readFileSync('node_modules/scorm-again/dist/scorm12.min.js', 'utf8'));

  const frame = page.frameLocator('iframe');
  const core = { student_id: '7', student_name: 'Lee, Ann' };
  const reported = () =>
    page.evaluate(() => ({
      status: window.API.cmi.core.lesson_status,
      score: window.API.cmi.core.score.raw,
      kept: window.API.cmi.suspend_data,
      error: window.API.LMSGetLastError(),
    }));
  let moves;
  async function sitting(cmi, verb, from, to) {
    host.files.set('/course.html', course(cmi));
    await page.goto(`${host.origin}/course.html`);
    await expect(frame.getByText('Lee, Ann')).toBeVisible();
    const task = frame.getByRole('link', { name: verb });
    moves ??= taskNotes(
      { activity: kruskalTask, level: 1 },
      Number(/seed=(\d+)/.exec(await task.getAttribute('href'))[1]),
      true,
    );
    await task.click();
    for (const move of moves.slice(from, to)) {
      const { kept } = await reported();
      await frame.locator('.answers button').nth(Number(move)).click();
      await expect.poll(async () => (await reported()).kept).not.toBe(kept);
    }
    return reported();
  }

  const first = await sitting({ core }, 'Begin', 0, 4);
  expect(first).toMatchObject({ status: 'incomplete', score: '0', error: '0' });
  const second = await sitting({ core: { ...core, entry: 'resume' }, suspend_data: first.kept }, 'Go on', 4);
  expect(second).toMatchObject({
    status: 'completed',
    score: `${Math.round((100 * (moves.length - 2)) / (moves.length - 1))}`,
    error: '0',
  });
});
