import { readAssignment } from '../../src/teaching/homework/assignment-link';
import { READY_MADE } from '../../src/teaching/homework/ready-made';
import { allDone, handInOf } from '../support/pupils';
import { megabytesHeld, open, OURS, withBrowser, withPage } from './page';
import { judged, mb, ms, printHeader, printRow, times } from './table';

/** A file of so many hand-ins of nine parts, each with every part done and a slip in every task. */
function classFile(count) {
  const { assignment } = readAssignment(READY_MADE[1].query);
  const names = Array.from({ length: count }, (_, index) => `Pupil ${index}`);
  const text = names.map((name) => handInOf(assignment, name, allDone(assignment, name, true))).join('\n');
  return { name: 'class.txt', mimeType: 'text/plain', buffer: Buffer.from(text) };
}

/** From the file to the table. */
const collect = (browser, count) =>
  withPage(browser, async (page, devtools) => {
    const file = classFile(count);
    await open(page, `${OURS}#/collect`);
    const began = performance.now();
    await page.locator('input[type=file]').setInputFiles(file);
    await page.getByRole('columnheader', { name: `${count} pupils` }).waitFor();
    return { time: performance.now() - began, megabytes: await megabytesHeld(devtools) };
  });

export const benchCollect = () =>
  withBrowser(async (browser) => {
    const few = await collect(browser, 30);
    const many = await collect(browser, 300);
    printHeader('Hand-ins', 'Time', 'Beside 30 (target 12x)', 'Heap and buffers (target 300 MB)');
    printRow(30, ms(few.time), '', mb(few.megabytes));
    printRow(300, ms(many.time), judged(many.time / few.time, 12, times), judged(many.megabytes, 300, mb));
  });
