import { ok } from 'node:assert';
import { mediansInTurn, rounds } from './measuring';
import { idle, open, OURS, RELEASED, withBrowser, withPage } from './page';
import { judged, ms, printHeader, printRow, times } from './table';

const LONGEST_TASK = 100;
/** A complete graph of 200 vertices has four times the edges of one of 100. */
const GROWTH = 4;
/** The browser reports no shorter task. */
const SHORTEST_REPORTED = 50;

function completeGraph(size) {
  const edges = [];
  for (let one = 0; one < size; one++)
    for (let other = 0; other < one; other++)
      edges.push(`v${other} -- v${one} [label=${1 + ((31 * one + 17 * other) % 99)}];`);
  return {
    name: 'complete.dot',
    mimeType: 'text/plain',
    buffer: Buffer.from(`graph {\n${edges.join('\n')}\n}`),
  };
}

/** Not by Playwright's click, whose own work in the page would count as the app's. */
const press = (page, name) =>
  page.waitForFunction((name) => {
    const button = [...document.querySelectorAll('button')].find((each) => each.textContent.trim() === name);
    if (!button || button.disabled) return false;
    button.click();
    return true;
  }, name);

/** Each follows on from the one before. `shows` is what the page must have afterwards. */
const ACTIONS = [
  {
    name: 'Opening it as DOT',
    async act(page, size) {
      await page.setInputFiles('input[type=file]', completeGraph(size));
      await press(page, 'Use this graph');
    },
    shows: (size) => `main [aria-label*="${size} vertices"]`,
  },
  {
    name: 'A step',
    act: (page) => page.keyboard.press('ArrowRight'),
    shows: () => '[role=slider][aria-valuenow="1"]',
  },
  { name: 'Entering Edit', act: (page) => press(page, 'Edit'), shows: () => 'button:text-is("Done")' },
];

/** In the page. */
function watchTasks() {
  window.tasks = [];
  new PerformanceObserver((list) => window.tasks.push(...list.getEntries())).observe({ type: 'longtask' });
}

/** The wait for each action, and the longest task in it. */
const timeActions = (browser, build, size) =>
  withPage(browser, async (page) => {
    await open(page, `${build}#/explore?solver=dijkstra`);
    await page.getByRole('button', { name: build === OURS ? /^Maze:/ : 'File' }).click();
    await press(page, build === OURS ? 'Paste text or open a file…' : 'Open a maze or graph…');
    await idle(page);
    await page.evaluate(watchTasks);
    const figures = {};
    for (const { name, act, shows } of ACTIONS) {
      const began = await page.evaluate(() => performance.now());
      await act(page, size);
      figures[`${name}: wait`] = (await idle(page)) - began;
      const tasks = await page.evaluate(() =>
        window.tasks.map(({ startTime, duration }) => ({ startTime, duration })),
      );
      const during = tasks.filter(({ startTime, duration }) => startTime + duration > began);
      figures[`${name}: task`] = Math.max(0, ...during.map(({ duration }) => duration));
      ok(await page.locator(shows(size)).count(), `${name} did not work in ${build}.`);
    }
    return figures;
  });

const taskTime = (time) =>
  time < SHORTEST_REPORTED ? `Under ${SHORTEST_REPORTED} ms` : `${time.toFixed(0)} ms`;

export const benchDenseGraph = () =>
  withBrowser(async (browser) => {
    const [small, large] = await mediansInTurn([100, 200], rounds(3), (size) =>
      timeActions(browser, OURS, size),
    );
    // Once, since it takes so long.
    const released = await timeActions(browser, RELEASED, 200);
    printHeader(
      'Action',
      'Our wait',
      'Released',
      `Our longest task (target ${LONGEST_TASK} ms)`,
      'Released',
      `Our wait beside 100 vertices (target ${GROWTH}x)`,
    );
    for (const { name } of ACTIONS) {
      const wait = `${name}: wait`;
      const task = `${name}: task`;
      printRow(
        name,
        ms(large[wait]),
        ms(released[wait]),
        judged(large[task], LONGEST_TASK, taskTime),
        taskTime(released[task]),
        judged(large[wait] / small[wait], GROWTH, times),
      );
    }
  });
