import { ok } from 'node:assert';
import { median, quantile, report, RUNS } from './measuring';
import { explore, go, MILLION_CELLS, withPage } from './page';

const FRAMES = 40;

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
  const [rest, busy] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    rest.push(...(await frameGaps(page, 'idle', run)).gaps.slice(-4));
    const { gaps, positions } = await frameGaps(page, doing, run);
    ok(positions > 2, `${name} did not move`);
    busy.push(...gaps);
  }
  const p95 = quantile(busy, 0.95);
  report(
    name,
    `p95 ${p95.toFixed(1)} ms, idle ${median(rest).toFixed(1)} ms`,
    p95 / median(rest),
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
        await explore(page, `${MILLION_CELLS}&speed=${speed}${zoom}`);
        await compareWithIdle(page, `Playing 1000x1000, ${look}, ${speed}/s`, 'play', 1.5);
        if (!zoom) await compareWithIdle(page, `Rewinding 1000x1000, ${look}, ${speed}/s`, 'rewind', 1.5);
      }
    }
    await explore(page, MILLION_CELLS);
    await compareWithIdle(page, 'Dragging 1000x1000', 'drag', 3);
    await explore(page, 'rows=300&cols=300');
    await compareWithIdle(page, 'Dragging 300x300', 'drag', 1.5);
    await session.send('Emulation.setCPUThrottlingRate', { rate: 6 });
    for (const [name, hash] of [
      ['the default maze', '#/explore'],
      ['a lesson', '#/lesson/flood/3'],
      ['48x48', '#/explore?rows=48&cols=48'],
    ]) {
      await go(page, hash);
      await compareWithIdle(page, `Playing ${name}, CPU slowed 6 times`, 'play', 2);
      await compareWithIdle(page, `Dragging ${name}, CPU slowed 6 times`, 'drag', 2);
    }
  });
