import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { median, report } from './measuring';
import { APP, firstRelease, launch, VIEWPORT } from './page';

const ROUNDS = 15;

/** From the navigation to the first frame after the maze is on the page, in a new profile with nothing cached. */
async function timeToLesson(browser, app) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.addInitScript(() => {
    window.shown = new Promise(function look(resolve) {
      requestAnimationFrame(() =>
        document.querySelector('canvas[width]') ? resolve(performance.now()) : look(resolve),
      );
    });
  });
  await page.goto(`${app}#/lesson/flood/2`);
  const milliseconds = await page.evaluate(() => window.shown);
  await page.close();
  return milliseconds;
}

export async function benchStartUp() {
  console.log(
    `  The page is ${Math.round(gzipSync(readFileSync('dist/index.html')).length / 1000)} kB gzipped`,
  );
  const [apps, times] = [
    [APP, firstRelease()],
    [[], []],
  ];
  const browser = await launch();
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, app] of apps.entries()) times[index].push(await timeToLesson(browser, app));
  }
  await browser.close();
  const [now, then] = times.map(median);
  report(
    'Opening a lesson, beside the first release',
    `${now.toFixed(0)} ms beside ${then.toFixed(0)} ms`,
    now / then,
    1.25,
  );
}
