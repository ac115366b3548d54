import { ok } from 'node:assert';
import { median, quantile, report, RUNS } from './measuring';
import { firstRelease, go, MILLION_CELLS, withPage } from './page';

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

/** The 95th percentile of the gaps, in idle frames. */
async function framesFor(page, hash, doing) {
  await go(page, hash);
  const [rest, busy] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    rest.push(...(await frameGaps(page, 'idle', run)).gaps.slice(-4));
    const { gaps, positions } = await frameGaps(page, doing, run);
    ok(positions > 1, `${doing} in ${hash} did not move`);
    busy.push(...gaps);
  }
  return quantile(busy, 0.95) / median(rest);
}

const MILLION = `#/explore?${MILLION_CELLS}`;

/** A name, an address, what is done there, the target, and how many times the CPU is slowed. */
const ROWS = [
  ...[100, 100_000, 10_000_000].flatMap((speed) => [
    [`Playing 1000x1000, fitted, ${speed}/s`, `${MILLION}&speed=${speed}`, 'play', 1.5],
    [`Rewinding 1000x1000, fitted, ${speed}/s`, `${MILLION}&speed=${speed}`, 'rewind', 1.5],
    ...[16, 48].map((zoom) => [
      `Playing 1000x1000, zoomed to ${zoom} px, ${speed}/s`,
      `${MILLION}&speed=${speed}&zoom=${zoom}&follow=on`,
      'play',
      1.5,
    ]),
  ]),
  ['Dragging 1000x1000', MILLION, 'drag', 3],
  ['Dragging 300x300', '#/explore?rows=300&cols=300', 'drag', 1.5],
  ...[
    ['the default maze', '#/explore'],
    ['a lesson', '#/lesson/flood/7'],
    ['48x48', '#/explore?rows=48&cols=48'],
  ].flatMap(([name, hash]) => [
    [`Playing ${name}, CPU slowed 6 times`, hash, 'play', 2, 6],
    [`Dragging ${name}, CPU slowed 6 times`, hash, 'drag', 2, 6],
  ]),
];

/** The first release cannot open these. */
const SHAPE_ROWS = [
  ['hex', 300],
  ['triangle', 300],
  ['polar', 150],
].flatMap(([shape, rows]) => {
  const hash = `#/explore?shape=${shape}&rows=${rows}&cols=300`;
  return [
    [`Playing ${shape}, ${rows} rows`, hash, 'play'],
    [`Playing ${shape}, zoomed to 24 px`, `${hash}&zoom=24&follow=on`, 'play'],
    [`Dragging ${shape}, ${rows} rows`, hash, 'drag'],
  ];
});

export const benchShapes = () =>
  withPage(async (page) => {
    for (const [name, hash, doing] of SHAPE_ROWS)
      report(name, '', await framesFor(page, hash, doing), 2, ' frames');
  });

export const benchFrames = () =>
  withPage((...ours) =>
    withPage(async (...released) => {
      for (const [name, hash, doing, target, rate = 1] of ROWS) {
        const frames = [];
        for (const [page, devtools] of [ours, released]) {
          await devtools.send('Emulation.setCPUThrottlingRate', { rate });
          frames.push(await framesFor(page, hash, doing));
          // The slowing keeps a core busy, which the other page needs.
          await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
        }
        report(name, `first release ${frames[1].toFixed(1)} frames`, frames[0], target, ' frames');
      }
    }, firstRelease()),
  );
