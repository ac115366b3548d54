import { readAssignment } from '../../src/teaching/homework/assignment-link';
import { READY_MADE } from '../../src/teaching/homework/ready-made';
import { allDone, handInOf } from '../support/pupils';
import { report } from './measuring';
import { megabytesHeld } from './memory';
import { go, withPage } from './page';

/** A file of so many hand-ins of nine parts, each with every part done and a slip in every task. */
export function classFile(count) {
  const { assignment } = readAssignment(READY_MADE[1].query);
  const names = Array.from({ length: count }, (_, index) => `Pupil ${index}`);
  const text = names.map((name) => handInOf(assignment, name, allDone(assignment, name, true))).join('\n');
  return { name: 'class.txt', mimeType: 'text/plain', buffer: Buffer.from(text) };
}

/** From the file to the table, in a new browser. */
async function collecting(count) {
  const file = classFile(count);
  let measured;
  await withPage(async (page, session) => {
    await go(page, '#/collect');
    const began = performance.now();
    await page.locator('input[type=file]').setInputFiles(file);
    await page.getByRole('columnheader', { name: `${count} pupils` }).waitFor({ timeout: 0 });
    measured = { seconds: (performance.now() - began) / 1000, megabytes: await megabytesHeld(session) };
  });
  return measured;
}

export async function benchCollect() {
  const few = await collecting(30);
  const many = await collecting(300);
  const times = `${many.seconds.toFixed(1)} s and ${few.seconds.toFixed(1)} s`;
  report('Collect, 300 hand-ins beside 30', times, many.seconds / few.seconds, 12);
  report(
    'Collect, 300 hand-ins',
    `heap and buffers; 30 hold ${few.megabytes.toFixed(0)} MB`,
    many.megabytes,
    300,
    ' MB',
  );
}
