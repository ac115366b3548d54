import { ok } from 'node:assert';
import { readFileSync } from 'node:fs';
import { median, report, RUNS } from './measuring';
import { go, withPage } from './page';

const SOURCES = {
  python: readFileSync('src/algorithms/python/distances.py', 'utf8'),
  javascript: `function distances(maze) {
    const distance = new Map([[maze.start, 0]]);
    const queue = [maze.start];
    while (queue.length > 0) {
      const current = queue.shift();
      for (const near of maze.neighbours(current))
        if (!distance.has(near)) {
          distance.set(near, distance.get(current) + 1);
          queue.push(near);
        }
    }
    return distance;
  }`,
};

/** From the press of a button to its verdict. */
function secondsTo(page, name) {
  return page.evaluate(async (name) => {
    const began = performance.now();
    [...document.querySelectorAll('button')].find(({ textContent }) => textContent === name).click();
    do await new Promise((resolve) => setTimeout(resolve, 10));
    while (!document.querySelector('[aria-label=Verdict]').textContent.includes('Right on'));
    return (performance.now() - began) / 1000;
  }, name);
}

export const benchPrograms = () =>
  withPage(async (page) => {
    for (const [language, source] of Object.entries(SOURCES)) {
      await go(page, `#/code?task=distances&lang=${language}`);
      await page.getByRole('textbox', { name: 'Program' }).fill(source);
      const first = await secondsTo(page, 'Run');
      const checking = await secondsTo(page, 'Check');
      await go(page, `#/code?task=distances&lang=${language}&rows=50&cols=50`);
      const times = [];
      for (let run = 0; run < RUNS; run++) times.push(await secondsTo(page, 'Run'));
      ok(Number(await page.getByRole('slider').getAttribute('aria-valuemax')) > 15_000);
      report(
        `Tracing BFS on 50x50, in ${language}`,
        `first run ${first.toFixed(1)} s, check ${checking.toFixed(1)} s`,
        median(times),
        1,
        ' s',
      );
    }
  });
