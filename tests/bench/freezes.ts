// How long the page is held at a stretch, by the heaviest inputs that the limits allow.
import { ok } from 'node:assert';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { GENERATORS, SOLVERS } from '../../src/algorithms/catalogue';
import { writeMaze } from '../../src/formats/writers/write-maze';
import { makeMaze } from '../../src/run/making';
import { DEFAULT_SETUP } from '../../src/run/setup';
import { READY_MADE } from '../../src/teaching/homework/ready-made';
import { classFile } from './collect';
import { report } from './measuring';
import { explore, go, idle, MILLION_CELLS, withPage } from './page';

const RING =
  '100x100.7c8xEcAwDMDAxOXPuRTUwZ3-Cej03HUz-5Ez6wkfH_jofHQ-Oh-dj85H56Pz0fnofHQ-Oh-dj85H56Pz0fnofHQ-Oh-dj85H56Pz0fnofHQ-Oh-dj85H56P7IXHPCw';

const stopOf = (index, ...settings) =>
  `## Stop ${index}\n\n\`\`\`stop\nrows: 200\ncols: 200\n${settings.join('\n')}\n\`\`\`\n\nThere are {cells} cells.\n`;
const lessonOf = (stops) => `---\nversion: 1\ntitle: Heavy\n---\n\n${stops.join('\n')}`;
const tilesOf = (side) =>
  writeMaze('tiles', {
    maze: makeMaze({ ...DEFAULT_SETUP, generator: 'kruskal', rows: side, cols: side }),
    start: 0,
    goals: [1],
  });

function dottedLayout(side) {
  const wall = '%'.repeat(side);
  return [wall, ...Array(side - 2).fill(`%${'.'.repeat(side - 2)}%`), wall].join('\n').replace('.', 'P');
}

/** Runs each input, and reports the longest task and the whole time. */
function timed(inputs) {
  return withPage(async (page) => {
    const folder = mkdtempSync(join(tmpdir(), 'mazewalk-bench-'));
    await page.addInitScript(() => {
      window.tasks = [];
      const note = (list) => window.tasks.push(...list.getEntries().map(({ duration }) => duration));
      new PerformanceObserver(note).observe({ type: 'longtask' });
    });
    await page.reload();
    page.on('pageerror', (error) => ok(false, error.message));

    async function press(...names) {
      for (const name of names) {
        await page.locator('button', { hasText: name }).first().click();
        await idle(page);
      }
    }
    async function choose(text) {
      writeFileSync(join(folder, 'input.txt'), text);
      await explore(page, '');
      await press('File', 'Open a maze');
      return async () => {
        await page.setInputFiles('input[type=file]', join(folder, 'input.txt'));
        await idle(page);
      };
    }
    async function time(name, work) {
      await page.evaluate(() => (window.tasks = []));
      const began = performance.now();
      await work();
      await idle(page);
      const seconds = (performance.now() - began) / 1000;
      // The browser reports no task shorter than 50 ms.
      const longest = await page.evaluate(() => Math.max(0, ...window.tasks));
      report(
        name,
        `${seconds.toFixed(1)} s; ${longest ? 'longest task' : 'no task reached 50 ms'}`,
        longest,
        100,
        ' ms',
      );
    }
    await inputs({ page, press, choose, time });
    rmSync(folder, { recursive: true });
  });
}

export const benchRecording = () =>
  timed(async ({ page, time }) => {
    const queries = [
      ...GENERATORS.map(({ id }) => `gen=${id}`),
      ...SOLVERS.map(({ id }) => `solver=${id}&braid=50&costs=on`),
    ];
    for (const query of queries) await time(query, () => explore(page, `${MILLION_CELLS}&${query}`));
  });

export const benchFreezes = () =>
  timed(async ({ page, press, choose, time }) => {
    const key = (name) => () => page.keyboard.press(name);
    const shows = async (text) => ok((await page.locator('main').textContent()).includes(text), text);

    await time('The exact diameter of one loop through 100x100', () =>
      explore(page, `maze=${RING}&step=end`),
    );
    await shows('5,000');
    await time('The same, with another solver', () => press('Solve', 'Depth-first'));

    await time(
      'A 200x200 stop at "when reached = cells / 2"',
      await choose(lessonOf([stopOf(1, 'at: when reached = cells / 2 during Carve')])),
    );
    await shows('40,000 cells');
    const stops = Array.from({ length: 100 }, (_, index) =>
      stopOf(index, `seed: ${index}`, 'at: the end of Flood'),
    );
    await time('A lesson of 100 stops at 200x200', await choose(lessonOf(stops)));
    await time('Its notes', () => go(page, '#/notes/your-file'));
    await time('The home page with it', () => go(page, '#/'));
    await time('The same, reloaded', () => page.reload());
    await shows('Heavy');

    await time('A 1001x1001 layout of dots, read', await choose(dottedLayout(1001)));
    await time('The same, opened', () => press('Use this maze'));
    await time('A step in it', key('ArrowRight'));
    await key('t')();
    await time('Copy text', () => press('Copy text'));
    await shows('Copied');

    await time('2001x2001 tiles, read', await choose(tilesOf(1000)));
    await time('The same, opened', () => press('Use this maze'));
    await time('The same, reloaded', () => page.reload());
    await time('Its PNG', () => press('File', 'Export', 'Download PNG'));
    await time('Its SVG', () => press('SVG', 'Download SVG'));
    await time('Its JSON', () => press('JSON', 'Download JSON'));

    await time('Compare, three generators at 200x200', () =>
      go(page, '#/compare?race=generators&rows=200&cols=200'),
    );
    await explore(page, 'rows=316&cols=316');
    await press('File', 'Export');
    await time('The trace CSV at 316x316', () => press('CSV', 'Download CSV'));

    await explore(page, `${MILLION_CELLS}&solver=dijkstra&step=2000002`);
    await time('The next notable moment at 1000x1000', key('m'));
    await explore(page, `${MILLION_CELLS}&mode=edit&zoom=30`);
    await page.locator('[role=application]').focus();
    await time('An edit at 1000x1000', key('Shift+ArrowDown'));
    await shows('too big for a link');

    await time('The examples', () => go(page, '#/examples'));
    await time('The trace table of Dijkstra at 100x100', () =>
      explore(page, 'rows=100&cols=100&braid=100&costs=on&solver=dijkstra&panel=trace&phases=solve&step=end'),
    );
    await go(page, '#/code?lang=javascript');
    await page
      .getByRole('textbox', { name: 'Program' })
      .fill('function distances() { const list = []; for (;;) list[0] = Math.random(); }');
    await time('A program that runs to the limit of lines', () => press('Run'));
    await shows('500,000 lines');
    await time('Back to its first line', key('Home'));
    await time('The editor, with the longest lesson', () => go(page, '#/write?from=why-two-floods'));
    await go(page, `#/assign?${READY_MADE[2].query}`);
    await time('A SCORM zip with Python', () =>
      Promise.all([page.waitForEvent('download'), press('Download for an LMS')]),
    );
    await go(page, '#/collect');
    const handIns = classFile(30);
    await time('Collect, 30 hand-ins of nine parts', () =>
      page
        .locator('input[type=file]')
        .setInputFiles(handIns)
        .then(() => page.getByText('30 pupils').first().waitFor()),
    );
    await shows('30 pupils');
    await time('Forty worksheets with their keys', () => go(page, '#/worksheet?task=puzzle&variants=40'));
    await time('A lesson’s census', () => go(page, '#/lesson/what-is-fair/4?beat=1'));
    await time('The lab, 20,000 mazes from each of four', () => go(page, '#/lab?rows=4&cols=4&count=20000'));
    await time('Its CSV', () => press('CSV', 'Download CSV'));
  });
