import { ok } from 'node:assert';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { GENERATORS, SOLVERS } from '../../src/algorithms/catalogue';
import { median, quantile, report, RUNS } from './measuring';

const APP = pathToFileURL('dist/index.html').href;
const MILLION = 'rows=1000&cols=1000';
const FRAMES = 40;

async function withPage(work) {
  const browser = await chromium.launch({ executablePath: process.env.CHROME_PATH });
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(`${APP}#/explore`);
  await work(page, await page.context().newCDPSession(page));
  await browser.close();
}

async function recorded(page) {
  await page.evaluate(() => new Promise((done) => setTimeout(() => requestAnimationFrame(done))));
  await page.getByRole('progressbar').waitFor({ state: 'detached', timeout: 180_000 });
}

async function open(page, query) {
  await page.evaluate((hash) => (location.hash = hash), `#/explore?${query}`);
  await recorded(page);
}

/** The gaps between frames while it idles, plays, rewinds or is dragged. Each run begins at its own place. */
function frameGaps(page, doing, run) {
  return page.evaluate(
    async ({ doing, share, frames }) => {
      const slider = document.querySelector('[role=slider]');
      const { left, width } = slider.getBoundingClientRect();
      // A made-up pointer cannot be captured.
      Object.assign(slider, { setPointerCapture() {}, hasPointerCapture: () => true });
      const point = (type, at) =>
        slider.dispatchEvent(new PointerEvent(type, { clientX: left + at * width, bubbles: true }));
      const press = (key) => dispatchEvent(new KeyboardEvent('keydown', { key }));
      const frame = () => new Promise(requestAnimationFrame);

      point('pointerdown', share);
      if (doing !== 'drag') point('lostpointercapture', share);
      if (doing === 'play') press('k');
      if (doing === 'rewind') press('j');
      await frame();
      const gaps = [];
      const positions = new Set();
      for (let last = await frame(); gaps.length < frames;) {
        if (doing === 'drag') point('pointermove', Math.random());
        const now = await frame();
        gaps.push(now - last);
        positions.add(slider.getAttribute('aria-valuenow'));
        last = now;
        if (
          (doing === 'play' || doing === 'rewind') &&
          !document.querySelector('footer').textContent.includes('Pause')
        )
          press(doing === 'play' ? 'k' : 'j');
      }
      point('lostpointercapture', 0);
      press('Home');
      return { gaps, positions: positions.size };
    },
    { doing, share: (run + 0.6) / RUNS, frames: doing === 'idle' ? 8 : FRAMES },
  );
}

async function compareWithIdle(page, name, doing, target) {
  const [idle, busy] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    idle.push(...(await frameGaps(page, 'idle', run)).gaps.slice(-4));
    const { gaps, positions } = await frameGaps(page, doing, run);
    ok(positions > 2, `${name} did not move`);
    busy.push(...gaps);
  }
  const p95 = quantile(busy, 0.95);
  report(
    name,
    `p95 ${p95.toFixed(1)} ms, idle ${median(idle).toFixed(1)} ms`,
    p95 / median(idle),
    target,
    ' frames',
  );
}

export const benchFrames = () =>
  withPage(async (page, session) => {
    for (const [look, zoom] of [
      ['fitted', ''],
      ['zoomed to 16 px', '&zoom=16&follow=on'],
      ['zoomed to 48 px', '&zoom=48&follow=on'],
    ]) {
      for (const speed of [100, 100_000, 10_000_000]) {
        await open(page, `${MILLION}&speed=${speed}${zoom}`);
        await compareWithIdle(page, `Playing 1000x1000, ${look}, ${speed}/s`, 'play', 1.5);
        if (!zoom) await compareWithIdle(page, `Rewinding 1000x1000, ${look}, ${speed}/s`, 'rewind', 1.5);
      }
    }
    await open(page, MILLION);
    await compareWithIdle(page, 'Dragging 1000x1000', 'drag', 3);
    await open(page, 'rows=300&cols=300');
    await compareWithIdle(page, 'Dragging 300x300', 'drag', 1.5);
    await open(page, 'rows=48&cols=48');
    await session.send('Emulation.setCPUThrottlingRate', { rate: 6 });
    await compareWithIdle(page, 'Playing 48x48, CPU slowed 6 times', 'play', 1.5);
    await compareWithIdle(page, 'Dragging 48x48, CPU slowed 6 times', 'drag', 1.5);
  });

export const benchRecording = () =>
  withPage(async (page) => {
    await page.evaluate(() => {
      new PerformanceObserver((list) =>
        window.tasks.push(...list.getEntries().map(({ duration }) => duration)),
      ).observe({ type: 'longtask' });
    });
    const queries = [
      ...GENERATORS.map(({ id }) => `gen=${id}`),
      ...SOLVERS.map(({ id }) => `solver=${id}&braid=50&costs=on`),
    ];
    for (const query of queries) {
      await page.evaluate(() => (window.tasks = []));
      await open(page, `${MILLION}&${query}`);
      // The browser reports no task shorter than 50 ms.
      const longest = await page.evaluate(() => Math.max(0, ...window.tasks));
      report(query, longest ? 'longest task' : 'no task reached 50 ms', longest, 100, ' ms');
    }
  });

export const benchMemory = () =>
  withPage(async (page, session) => {
    const megabytes = async () => {
      for (let round = 0; round < 2; round++) await session.send('HeapProfiler.collectGarbage');
      const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
      return (usedSize + backingStorageSize) / 1e6;
    };
    const newMazes = async (count) => {
      for (; count > 0; count--) {
        await page.keyboard.press('n');
        await recorded(page);
      }
      return megabytes();
    };
    await open(page, `${MILLION}&step=end`);
    report('The whole journey, 1000x1000', 'heap and buffers', await megabytes(), 200, ' MB');
    await open(page, `${MILLION}&gen=aldous-broder&step=end`);
    ok((await page.getByRole('alert').textContent()).includes('limit'));
    report('At the step limit', 'heap and buffers', await megabytes(), 600, ' MB');

    // One run of this size holds about 7 MB, so a single one kept by mistake would show.
    await open(page, 'rows=200&cols=200&step=end');
    const [before, after] = [await newMazes(20), await newMazes(100)];
    report(
      'Growth over 100 new mazes of 200x200',
      `${before.toFixed(1)} MB, then ${after.toFixed(1)} MB`,
      Math.max(0, after - before),
      1,
      ' MB',
    );
  });
