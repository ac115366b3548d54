import { rounds } from './measuring';
import { idle, megabytesHeld, open, OURS, withBrowser, withPage } from './page';
import { judged, mb, printHeader, printRow } from './table';

const printMemory = (name, megabytes, target) =>
  printRow(name, judged(megabytes, target, mb), `${target} MB`);

async function benchLargestRun(page, devtools) {
  await open(page, `${OURS}#/explore?rows=1000&cols=1000&step=end`);
  printMemory('A whole run at 1000x1000', await megabytesHeld(devtools), 200);
}

async function benchGrowth(page, devtools) {
  async function heldAfterNewMazes(count) {
    for (let made = 0; made < count; made++) {
      await page.keyboard.press('n');
      await idle(page);
    }
    return megabytesHeld(devtools);
  }
  // One run of this size holds about 7 MB, so a single one kept by mistake would show.
  await open(page, `${OURS}#/explore?rows=200&cols=200&step=end`);
  const count = rounds(100);
  const before = await heldAfterNewMazes(rounds(20));
  const after = await heldAfterNewMazes(count);
  printMemory(`Growth over ${count} new mazes of 200x200`, Math.max(0, after - before), 1);
}

export const benchMemory = () =>
  withBrowser(async (browser) => {
    printHeader('Heap and buffers', 'Held', 'Target');
    await withPage(browser, benchLargestRun);
    await withPage(browser, benchGrowth);
  });
