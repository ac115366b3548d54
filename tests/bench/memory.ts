import { ok } from 'node:assert';
import { report } from './measuring';
import { explore, idle, MILLION_CELLS, withPage } from './page';

export async function megabytesHeld(session) {
  for (let round = 0; round < 2; round++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  return (usedSize + backingStorageSize) / 1e6;
}

export const benchMemory = () =>
  withPage(async (page, session) => {
    const megabytes = () => megabytesHeld(session);
    const newMazes = async (count) => {
      for (; count > 0; count--) {
        await page.keyboard.press('n');
        await idle(page);
      }
      return megabytes();
    };
    await explore(page, `${MILLION_CELLS}&step=end`);
    report('The whole journey, 1000x1000', 'heap and buffers', await megabytes(), 200, ' MB');
    await explore(page, `${MILLION_CELLS}&gen=aldous-broder&step=end`);
    ok((await page.getByRole('alert').textContent()).includes('limit'));
    report('At the step limit', 'heap and buffers', await megabytes(), 600, ' MB');

    // One run of this size holds about 7 MB, so a single one kept by mistake would show.
    await explore(page, 'rows=200&cols=200&step=end');
    const [before, after] = [await newMazes(20), await newMazes(100)];
    report(
      'Growth over 100 new mazes of 200x200',
      `${before.toFixed(1)} MB, then ${after.toFixed(1)} MB`,
      Math.max(0, after - before),
      1,
      ' MB',
    );
  });
