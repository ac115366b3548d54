import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

import { writeCodeLink } from '../../src/teaching/programs/code-link';
import { CODE_TASKS } from '../../src/teaching/programs/tasks';
import { APP_URL } from './app';
import { violationsOn } from './axe';
import { builtPage, expect, test } from './static-host';

const BFS = readFileSync('src/algorithms/python/distances.py', 'utf8').replace(/ {2}#:.*/g, '');
const BFS_JS = `function distances(maze) {
  const distance = new Map([[maze.start, 0]]);
  const queue = [maze.start];
  while (queue.length > 0) {
    const cell = queue.shift();
    console.log('took <b>', cell);
    for (const near of maze.neighbours(cell)) {
      if (distance.has(near)) continue;
      distance.set(near, distance.get(cell) + 1);
      queue.push(near);
    }
  }
  return distance;
}`;
const SLOW = { timeout: 90_000 };
const taskOf = (id) => CODE_TASKS.find((task) => task.id === id);

function codeOn(view) {
  const button = (name) => view.getByRole('button', { name, exact: true });
  const editor = view.getByRole('textbox', { name: 'Program' });
  const verdict = view.getByRole('status', { name: 'Verdict' });
  return {
    button,
    editor,
    verdict,
    litLine: editor.locator('[aria-current]'),
    slider: view.getByRole('slider', { name: 'Timeline' }),
    valueOf: (name) =>
      view
        .getByRole('row')
        .filter({ has: view.getByRole('rowheader', { name, exact: true }) })
        .getByRole('cell')
        .first(),
    async try(source, press, says) {
      await editor.fill(source);
      await button(press).click();
      await expect(verdict).toContainText(says, SLOW);
    },
  };
}

test('a student finds a slip in Python, is shown it on a small maze, and mends it', async ({
  page,
  host,
}) => {
  const code = codeOn(page);
  await page.goto(`${host.publish('/maths/')}#/code`);
  await code.editor.fill(BFS.replace('pop(0)', 'pop()'));
  await code.button('Check').click();
  await expect(page.getByRole('progressbar', { name: 'Starting Python' })).toBeVisible();
  await expect(code.verdict).toContainText(
    /Right on \d+ of 40 mazes.*gets \d, but is \d moves? from the start.*Line 5 takes the newest/s,
    SLOW,
  );
  await expect(page.getByRole('button', { name: /Maze: the failing one, (3 × 2|2 × 3)/ })).toBeVisible();
  await expect(code.litLine).toContainText('distance[near] = distance[current] + 1');
  await code.button('Go to the mistake').click();
  await expect(code.litLine).toContainText('queue.pop()');
  await expect(
    page.getByRole('link', { name: 'Lesson: Depth-first search (DFS): stack or queue?' }),
  ).toBeVisible();
  expect(await violationsOn(page)).toEqual([]);

  await code.try(BFS, 'Check', 'Right on 40 of 40 mazes');
  await expect(page.getByText(/asked about/)).toHaveText([
    'Yours asked about 63 cells',
    'Our BFS asked about 63 cells',
  ]);

  await code.try(
    'def distances(maze):\n    while True:\n        print("again " * 999)',
    'Run',
    'stopped after printing',
  );
  await code.try('def distances(maze):\n    return any(distances(maze) for _ in "x")', 'Run', 'too deep');
  await code.try(BFS, 'Run', 'Right on this maze');
});

test('a run plays a line a step both ways, with the variables and the printing of that moment', async ({
  page,
  host,
}) => {
  const code = codeOn(page);
  await page.goto(`${host.publish('/')}#/code?task=distances&lang=javascript`);
  await code.try(BFS_JS, 'Run', 'Right on this maze');
  const pixels = () => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  await page.keyboard.press('Home');
  for (let step = 0; step < 9; step++) await code.button('Step forward').click();
  await expect(code.litLine).toContainText('queue.push(near)');
  await expect(code.valueOf('distance')).toHaveText('{a1: 0, b1: 1}');
  await expect(code.valueOf('queue')).toHaveText('[b1]');
  await expect(page.getByRole('group', { name: 'Printed' })).toHaveText('took <b> a1');

  const painted = await pixels();
  await page.getByLabel('Draw queue').selectOption('not drawn');
  await expect.poll(pixels).not.toBe(painted);
  for (let step = 0; step < 5; step++) await code.button('Step back').click();
  await expect(code.valueOf('queue')).toHaveText('[]');
  await expect(page.getByRole('group', { name: 'Printed' })).toHaveCount(0);
});

test('the draft outlasts an error, Stop, a reload, and a change of task or language', async ({
  page,
  host,
}) => {
  const code = codeOn(page);
  await page.goto(`${host.publish('/')}#/code?task=distances&lang=javascript`);
  await code.try(
    BFS_JS.replace('queue.push', 'queue.add'),
    'Run',
    /Line 10:\s+TypeError: queue.add is not a function/,
  );
  await expect(code.litLine).toContainText('queue.add');
  await expect(code.valueOf('distance')).toHaveText('{a1: 0, b1: 1}');

  const endless = 'function distances(maze) { /(a+)+b/.test("a".repeat(99)); }';
  await code.editor.fill(endless);
  await code.button('Run').click();
  await code.button('Stop').click();
  await expect(page.locator('iframe')).toHaveCount(0);
  await code.button('Run').click();
  await expect(code.verdict).toContainText('did not finish');

  await page.reload();
  for (const name of ['Task: Distance to every cell (BFS)', 'Generate a maze', 'JavaScript', 'Python'])
    await code.button(name).click();
  await expect(code.editor).toContainText('def generate(grid)');
  for (const name of ['Python', 'JavaScript', 'Task: Generate a maze', 'Distance to every cell (BFS)'])
    await code.button(name).click();
  await expect(code.editor).toHaveText(endless);
});

test('a file is opened as Windows saves it, and Undo brings the draft back', async ({ page, host }) => {
  const code = codeOn(page);
  await page.goto(`${host.publish('/')}#/code?lang=python`);
  const pick = async (name, buffer) => {
    await code.button('File').click();
    await page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer });
  };
  await pick('notes.docx', Buffer.from('PK\0\0'));
  await expect(page.getByRole('alert')).toContainText('ends in .py or .js');
  await pick('huge.js', Buffer.alloc(100_001, ' '));
  await expect(page.getByRole('alert')).toContainText('at most 100 kB');
  await pick('Mine.JS', Buffer.from(`\ufeff${BFS_JS.replaceAll('\n', '\r\n')}`, 'utf16le'));
  await expect(code.editor).toContainText('took');
  await code.button('Check').click();
  await expect(code.verdict).toContainText('Right on 40 of 40 mazes');
  await code.editor.press('Control+z');
  await expect(code.editor).toContainText('Take a cell');
});

test('whatever replaces the draft can be undone, even after a reload', async ({ page, host }) => {
  const code = codeOn(page);
  const address = host.publish('/');
  const mine = '// my own\n// work';
  await page.goto(`${address}#/code?task=bfs&lang=javascript`);
  await code.editor.fill(mine);
  const ways = [
    async () => {
      await page.goto(
        address + writeCodeLink({ task: taskOf('bfs'), language: 'javascript', source: BFS_JS }),
      );
      await code.button('Make this my draft').click();
    },
    async () => {
      await code.button('File').click();
      await code.button('Reset the program').click();
    },
    async () => {
      await code.button('File').click();
      await page
        .locator('input[type=file]')
        .setInputFiles({ name: 'a.js', mimeType: 'text/plain', buffer: Buffer.from(BFS_JS) });
    },
  ];
  const undoings = [
    () => code.button('Undo').click(),
    () => code.editor.press('Control+z'),
    async () => {
      await page.reload();
      await code.button('File').click();
      await code.button('Bring back 2 lines').click();
    },
  ];
  for (const replace of ways)
    for (const undo of undoings) {
      await replace();
      await expect(page.getByText('Your draft has been replaced.')).toBeVisible();
      await expect(code.editor).toContainText('function');
      await undo();
      await expect(code.editor).toHaveText(mine, { useInnerText: true });
    }
});

test('Check also tries the maze on screen, which stays there', async ({ page, host }) => {
  const code = codeOn(page);
  await page.goto(`${host.publish('/')}#/code?task=distances&lang=javascript&rows=3&cols=26`);
  const blindToZ = BFS_JS.replace('distance.has(near)', 'distance.has(near) || near === "z3"');
  await code.try(
    blindToZ,
    'Check',
    /Wrong on this maze.*Right on 40 of 40 mazes, but not.*z3 gets no number/s,
  );
  await expect(page).toHaveURL(/cols=26/);
  await expect(code.litLine).toContainText('return distance');
  await code.try(BFS_JS, 'Check', /^Right on 40 of 40 mazes/);
});

test('an endless walk back ends in a verdict, and Stop keeps the run so far', async ({ page, host }) => {
  const code = codeOn(page);
  await page.goto(`${host.publish('/')}#/code?task=bfs&lang=javascript`);
  const walking = (work) => `function solve(maze) {
    const path = [maze.goal];
    while (path.length > 0) {
      path.push(maze.neighbours(path.at(-1))[0]);
      ${work}
    }
  }`;
  await code.try(walking(''), 'Run', 'stopped after 500,000 lines');

  // It sends its first steps, and then hangs.
  await code.editor.fill(walking('if (path.length > 400) /(a+)+b/.test("a".repeat(99));'));
  await code.button('Run').click();
  await expect(page.getByRole('progressbar', { name: /lines so far/ })).toBeVisible();
  await code.button('Stop').click();
  await expect(code.verdict).toContainText('You stopped it');
  await expect(code.valueOf('path')).toContainText('more');
  await expect(page.locator('iframe')).toHaveCount(0);
});

test('after Back, an opened graph stays in Code, and gives its inconsistent estimates', async ({
  page,
  host,
}) => {
  const code = codeOn(page);
  await page.goto(`${host.publish('/')}#/code?task=astar&lang=javascript&seed=3`);
  for (const name of ['File', 'Use the task’s maze']) await code.button(name).click();
  await expect(page).not.toHaveURL(/seed=3/);
  await page.goBack();
  await expect(page).toHaveURL(/seed=3/);
  for (const name of ['File', 'Open a maze…']) await code.button(name).click();
  await page
    .getByRole('dialog')
    .getByRole('textbox')
    .fill(
      'graph { S [h=2]; A [h=4]; B [h=1]; G [h=0]; S -- A [label=1]; A -- B [label=1]; S -- B [label=3]; B -- G [label=3] }',
    );
  await code.button('Use this graph').click();
  await expect(page.getByText('A* may have to take a vertex again')).toBeVisible();
  await code.try('function solve(maze) { console.log(maze.cells.map(maze.estimate)); }', 'Run', 'Wrong');
  await expect(page.getByRole('group', { name: 'Printed' })).toHaveText('[2, 4, 1, 0]');
});

test('Python is lit in step in Explore, and opens in Code on the same maze without harming the draft', async ({
  page,
  host,
}) => {
  const code = codeOn(page);
  await page.goto(`${host.publish('/')}#/code?task=bfs`);
  await code.editor.fill('# my own');
  await page.evaluate(() => (location.hash = '#/explore?code=python&phases=solve'));
  await code.button('Step forward').click();
  await expect(page.getByRole('list', { name: 'Code' }).locator('[aria-current]')).toHaveText(
    'current = queue.popleft()',
  );
  await page.getByRole('link', { name: 'Open in Code' }).click();
  await expect(code.editor).toContainText('def walk_back');
  await expect(page.getByRole('application')).toHaveAccessibleName(/8 rows and 11 columns/);
  await code.button('Show my draft').click();
  await code.editor.press('Control+z');
  await expect(code.editor).toHaveText('# my own');
  await page.goBack();
  await expect(code.editor).toContainText('def walk_back');
});

test.describe('a program that comes with a link', () => {
  // The policy's refusals are the point here, and the usual host fails a test for them.
  const attempts = (origin) => `
    const tries = {
      fetch: () => fetch('${origin}/leak'),
      request: () => { const request = new XMLHttpRequest(); request.open('GET', '${origin}/leak', false); request.send(); },
      script: () => importScripts('${origin}/leak'),
      module: () => import('${origin}/leak'),
      socket: () => new Promise((resolve, reject) => Object.assign(new WebSocket('${origin.replace('http', 'ws')}/leak'), { onopen: resolve, onerror: reject })),
      events: () => new Promise((resolve, reject) => Object.assign(new EventSource('${origin}/leak'), { onopen: resolve, onerror: reject })),
      cache: () => caches.keys(),
      database: () => indexedDB.open('x'),
      storage: () => localStorage.length,
      page: () => parent.document.title,
    };
    self.outcomes ??= Object.fromEntries(Object.keys(tries).map((name) => [name, 'open']));
    if (!self.hasTried) for (const name in tries) Promise.resolve().then(tries[name]).then(() => (outcomes[name] = 'reached'), () => (outcomes[name] = 'refused'));
    self.hasTried = true;
    function diameter() { console.log(origin, [...new Set(Object.values(outcomes))].join()); }`;

  test('waits for Run, and reaches neither the page, its storage nor the network', async ({
    browser,
    host,
  }) => {
    const page = await browser.newPage();
    const code = codeOn(page);
    const link = (language, source) => writeCodeLink({ task: taskOf('diameter'), language, source });
    const address = host.publish('/');
    await page.goto(address + link('javascript', attempts(host.origin)));
    await expect(code.editor).toContainText('const tries');
    await expect(page.locator('iframe')).toHaveCount(0);
    await expect(async () => {
      await code.button('Run').click();
      await expect(page.getByRole('group', { name: 'Printed' })).toHaveText('null refused', {
        timeout: 2000,
      });
    }).toPass();

    await page.goto(
      address +
        link(
          'python',
          `import js\ndef diameter(maze):\n    print(hasattr(js, "fetch"))\n    from pyodide.code import run_js\n    run_js("fetch('${host.origin}/leak')")`,
        ),
    );
    await code.button('Run').click();
    await expect(code.verdict).toContainText('The program stopped', SLOW);
    await expect(page.getByRole('group', { name: 'Printed' })).toHaveText('False');
    expect(host.asked).not.toContain('/leak');
    await page.close();
  });
});

test.describe('Python', () => {
  test('is said to be missing where the page is alone, and JavaScript still runs', async ({ page, host }) => {
    const code = codeOn(page);
    host.files.set('/index.html', builtPage());
    await page.goto(`${host.origin}/#/code`);
    await code.button('Run').click();
    await expect(page.getByRole('alert')).toContainText('python.js');
    for (const name of ['Python', 'JavaScript']) await code.button(name).click();
    await code.try(BFS_JS, 'Check', 'Right on 40 of 40 mazes');
  });

  test('is said to need a newer browser where it cannot start', async ({ page, host }) => {
    const address = host.publish('/');
    host.files.set(
      '/python.js',
      'self.mazewalkPython = { script: "self.startPython = async () => WebAssembly.compile(new Uint8Array(8));" };',
    );
    await page.goto(`${address}#/code`);
    await codeOn(page).button('Run').click();
    await expect(page.getByRole('alert')).toContainText('newer browser');
  });

  test('is fetched only when used, and then works with no network', async ({ page, host }) => {
    const address = host.publish('/maths/');
    await page.goto(`${address}#/code`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(host.asked).not.toContain('/maths/python.js');
    await codeOn(page).try(BFS, 'Run', 'Right on this maze');
    host.isDown = true;
    await page.reload();
    await codeOn(page).try(BFS, 'Run', 'Right on this maze');
  });

  test('runs from the disk, and inside the download that has it, even in a sandboxed frame', async ({
    page,
    host,
  }, info) => {
    await page.goto(`${APP_URL}#/code`);
    await codeOn(page).try(BFS, 'Run', 'Right on this maze');
    await codeOn(page).button('Settings').click();
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Download with Python' }).click(),
    ]);
    await file.saveAs(info.outputPath('copy.html'));
    writeFileSync(
      info.outputPath('course.html'),
      '<iframe sandbox="allow-scripts" src="copy.html#/code" width="1300" height="720"></iframe>',
    );
    host.isDown = true;
    await page.goto(pathToFileURL(info.outputPath('course.html')).href);
    await codeOn(page.frameLocator('iframe')).try(BFS, 'Run', 'Right on this maze');
  });
});

test('changes to a linked program can be brought back after Show my draft', async ({ page }) => {
  const code = codeOn(page);
  await page.goto(
    APP_URL + writeCodeLink({ task: taskOf('bfs'), language: 'javascript', source: '// given' }),
  );
  await code.editor.fill('// mended');
  await expect(page.getByText('Your changes will be lost when this tab closes')).toBeVisible();
  await code.button('Show my draft').click();
  await code.button('File').click();
  await code.button('Bring back 1 line').click();
  await expect(code.editor).toHaveText('// mended');
});

test('a program runs on terrain with diagonals, and its cells are shown as numbers', async ({ page }) => {
  const code = codeOn(page);
  await page.goto(`${APP_URL}#/code?task=distances&lang=javascript&gen=terrain&diagonals=king&axes=numbers`);
  await code.try(BFS_JS, 'Run', /Right on this maze.*Eight moves.*counts moves/s);
  await code.button('Step back').click();
  await expect(code.valueOf('distance')).toContainText(/\(1,\s1\):\s1/);
  await code.try(BFS_JS, 'Check', /Right on 40 of 40.*on screen too, with king’s moves/s);
  await code.try(BFS_JS.replace('+ 1', '+ 2'), 'Check', /\(\d, \d\) gets 2, but is 1 move/);
});
