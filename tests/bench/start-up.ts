import { mediansInTurn, rounds } from './measuring';
import { OURS, RELEASED, withBrowser, withPage } from './page';
import { judged, ms, printHeader, printRow, times } from './table';

/** `landmark` is something that only the finished screen has. */
const SCREENS = [
  { name: 'A lesson', hash: '#/lesson/flood/2', landmark: 'canvas', target: 0.9 },
  { name: 'Home', hash: '#/', landmark: '.cover', target: 0.6 },
  { name: 'Teach', hash: '#/teach', landmark: 'select option', target: 0.6 },
  { name: 'Examples', hash: '#/examples', landmark: '.picture', target: 0.6 },
];

/** In the page. A canvas gets its width when it is first painted. */
function watchForScreen(landmark) {
  const isDrawn = () =>
    document.querySelector(landmark) &&
    !document.querySelector('progress, canvas:not([width])') &&
    [...document.querySelectorAll('.cover, .picture')].every((box) => box.querySelector('canvas, svg, pre'));
  window.drawnAt = (async () => {
    do await new Promise(requestAnimationFrame);
    while (!isDrawn());
    // The browser paints the frame before it runs a timer.
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  })();
}

const coldStart = (browser, address, landmark) =>
  withPage(browser, async (page) => {
    await page.addInitScript(watchForScreen, landmark);
    await page.goto(address);
    return { time: await page.evaluate(() => window.drawnAt) };
  });

export const benchStartUp = () =>
  withBrowser(async (browser) => {
    printHeader('Screen', 'Ours', 'Released', 'Ratio', 'Target');
    for (const { name, hash, landmark, target } of SCREENS) {
      const [now, then] = await mediansInTurn([OURS, RELEASED], rounds(11), (build) =>
        coldStart(browser, build + hash, landmark),
      );
      printRow(name, ms(now.time), ms(then.time), judged(now.time / then.time, target, times), `${target}x`);
    }
  });
