import { range } from 'd3-array';
import { Random } from '../../src/graph/random';
import { writeOwnLink } from '../../src/teaching/programs/own/own-link';
import { median, rounds } from './measuring';
import { open, OURS, withBrowser, withPage } from './page';
import { judged, ms, printHeader, printRow } from './table';

const SIDE = 50;
const TARGET_MS = 1000;

/** A fifth of the cells are walls, but none near the start. */
function rowsOfWalls() {
  const random = new Random(1);
  const rows = range(SIDE).map((row) =>
    range(SIDE).map((col) => Number(random.below(5) === 0 && row + col > 4)),
  );
  return `[\n${rows.map((row) => `  [${row.join(', ')}],\n`).join('')}]`;
}

const SOURCES = {
  python: `from collections import deque

def bfs(grid, start):
    dist = {start: 0}
    queue = deque([start])
    while queue:
        r, c = queue.popleft()
        for dr, dc in (1, 0), (0, 1), (-1, 0), (0, -1):
            nr, nc = r + dr, c + dc
            if 0 <= nr < len(grid) and 0 <= nc < len(grid[0]) and grid[nr][nc] == 0 and (nr, nc) not in dist:
                dist[nr, nc] = dist[r, c] + 1
                queue.append((nr, nc))
    return dist

grid = ${rowsOfWalls()}
print(len(bfs(grid, (0, 0))))
`,
  javascript: `function bfs(grid, start) {
  const dist = new Map([[start.join(), 0]]);
  const queue = [start];
  while (queue.length > 0) {
    const [r, c] = queue.shift();
    for (const [dr, dc] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
      const next = [r + dr, c + dc];
      if (grid[next[0]]?.[next[1]] === 0 && !dist.has(next.join())) {
        dist.set(next.join(), dist.get([r, c].join()) + 1);
        queue.push(next);
      }
    }
  }
  return dist;
}

const grid = ${rowsOfWalls()};
console.log(bfs(grid, [0, 0]).size);
`,
};

/** In the page. From the click on Run to the first frame with the picture, and then for each of some steps back. */
async function timeRun() {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const buttons = [...document.querySelectorAll('button')];
  const began = performance.now();
  buttons.find((button) => button.textContent.trim() === 'Run').click();
  do await frame();
  while (!document.querySelector('[aria-label^="Maze of 50"]'));
  const run = performance.now() - began;
  const steps = 30;
  for (let step = 0; step < steps; step++) {
    document.querySelector('[aria-label="Step back"]').click();
    await frame();
  }
  const length = Number(document.querySelector('[aria-label="Timeline"]').getAttribute('aria-valuemax'));
  return { run, step: (performance.now() - began - run) / steps, length };
}

export const benchOwnProgram = () =>
  withBrowser(async (browser) => {
    printHeader(
      `BFS on its own ${SIDE}x${SIDE} list`,
      'Steps',
      'First run',
      'Later runs (target 1 s)',
      'A step',
    );
    for (const [language, source] of Object.entries(SOURCES))
      await withPage(browser, async (page) => {
        await open(page, OURS + writeOwnLink({ task: 'own', language, source }));
        const first = await page.evaluate(timeRun);
        const later = [];
        for (let round = 0; round < rounds(7); round++) later.push(await page.evaluate(timeRun));
        const [run, step] = ['run', 'step'].map((key) => median(later.map((each) => each[key])));
        printRow(language, first.length, ms(first.run), judged(run, TARGET_MS, ms), ms(step));
      });
  });
