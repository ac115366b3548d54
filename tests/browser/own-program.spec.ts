import { writeCodeLink } from '../../src/teaching/programs/code-link';
import { violationsOn } from './axe';
import { giveName, link, press, toTheList } from './pupil';
import { expect, test } from './static-host';

const SLOW = { timeout: 90_000 };
const ALL_RIGHT = /Right on (\d+) of \1 mazes/;
const OWN = '#/code?task=own&lang=javascript';

/** Reads a maze of tiles, and prints the fewest moves from S to E. */
const READER = `const rows = require('fs').readFileSync(process.argv[2] ?? 0, 'utf8').trim().split('\\n');
const top = rows.findIndex((row) => row.includes('S'));
const queue = [[top, rows[top].indexOf('S'), 0]];
const seen = new Set();
let answer = -1;
while (queue.length > 0 && answer < 0) {
  const [r, c, moves] = queue.shift();
  if ((rows[r]?.[c] ?? '#') === '#' || seen.has(r + ',' + c)) continue;
  seen.add(r + ',' + c);
  if (rows[r][c] === 'E') answer = moves;
  for (const [dr, dc] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) queue.push([r + dr, c + dc, moves + 1]);
}
console.log(answer);`;

/** Right for any route, but it takes the newest cell. */
const DEEP_SEARCH = `function shortest(grid, start, end) {
  const seen = new Set([start.join()]);
  const waiting = [[start]];
  while (waiting.length > 0) {
    const path = waiting.pop();
    const [r, c] = path.at(-1);
    if (r === end[0] && c === end[1]) return path;
    for (const next of [[r - 1, c], [r, c + 1], [r + 1, c], [r, c - 1]]) {
      if (grid[next[0]]?.[next[1]] !== 0 || seen.has(next.join())) continue;
      seen.add(next.join());
      waiting.push([...path, next]);
    }
  }
  return null;
}
const grid = [[0, 0, 0, 1], [1, 1, 0, 1], [1, 1, 0, 0]];
console.log(shortest(grid, [0, 0], [2, 3]).length);`;
const NO_EXAMPLE = DEEP_SEARCH.slice(0, DEEP_SEARCH.indexOf('const grid'));

function ownOn(page) {
  const editor = page.getByRole('textbox', { name: 'Program' });
  const verdict = page.getByRole('status', { name: 'Verdict' });
  const tab = (name) => page.getByRole('tab', { name });
  return {
    editor,
    verdict,
    tab,
    input: page.getByRole('textbox', { name: 'Input', exact: true }),
    args: page.getByRole('textbox', { name: 'Arguments' }),
    printed: verdict.locator('pre'),
    litLine: editor.locator('[aria-current]'),
    async try(source, button, says) {
      await editor.fill(source);
      await press(page, button);
      await expect(verdict).toContainText(says, SLOW);
    },
    async drop(files) {
      await expect(page.getByRole('tablist')).toBeVisible();
      const dataTransfer = await page.evaluateHandle((texts) => {
        const transfer = new DataTransfer();
        for (const [name, text] of Object.entries(texts)) transfer.items.add(new File([text], name));
        return transfer;
      }, files);
      await page.dispatchEvent('main', 'drop', { dataTransfer });
    },
  };
}

test('is found from a bare link, and its starter runs and prints in each language', async ({
  page,
  host,
}) => {
  const own = ownOn(page);
  await page.goto(`${host.publish('/')}#/code`);
  await expect(page.getByRole('button', { name: 'Task: Distance to every cell (BFS)' })).toBeVisible();
  await press(page, 'Debug your own program');
  await expect(page).toHaveURL(/task=own&lang=python$/);
  await expect(page.getByRole('button', { name: /^Maze/ })).toHaveCount(0);
  await press(page, 'Run');
  await expect(own.printed).toHaveText('Fewest moves: 13', SLOW);
  await expect(own.verdict).not.toContainText(/right on|wrong/i);
  expect(await violationsOn(page)).toEqual([]);

  for (const name of ['Python', 'JavaScript']) await press(page, name);
  await press(page, 'Run');
  await expect(own.printed).toHaveText('Fewest moves: 13');
  await page.goBack();
  await expect(page.getByRole('button', { name: 'Task: Distance to every cell (BFS)' })).toBeVisible();
});

test('the tabs follow the arrow keys, and Output follows the timeline', async ({ page, host }) => {
  const own = ownOn(page);
  const output = page.getByRole('tabpanel', { name: 'Output' });
  await page.goto(host.publish('/') + OWN);
  await own.try(`console.log('<b>one');\nconsole.log('two');\nnull.three;`, 'Run', 'Line 3:');
  await expect(own.litLine).toHaveText('null.three;');
  await own.tab('program.js').focus();
  await page.keyboard.press('ArrowRight');
  await expect(own.tab('input.txt')).toBeFocused();
  expect(await violationsOn(page)).toEqual([]);
  await page.keyboard.press('Tab');
  await expect(own.input).toBeFocused();
  await own.tab('input.txt').press('End');
  await expect(output).toHaveText('<b>one two');
  expect(await violationsOn(page)).toEqual([]);

  await page.getByRole('slider', { name: 'Timeline' }).press('Home');
  await expect(output).toContainText('nothing by this step');
  await press(page, 'Step forward');
  await expect(output).toHaveText('<b>one');
  await own.tab('Output').press('ArrowRight');
  await expect(own.litLine).toContainText('one');
});

test('a program that lacks input is led to it, and all is kept over a reload', async ({ page, host }) => {
  const own = ownOn(page);
  await page.goto(host.publish('/') + OWN);
  await own.try(READER, 'Run', 'input.txt is empty');
  await press(page, 'Give it input');
  await own.input.fill('S.#\n..E\n');
  await own.args.fill('maze.txt');
  await page.getByRole('button', { name: 'Should find' }).click();
  await press(page, 'the least cost');

  await page.goto('about:blank');
  await page.goto(host.origin + OWN);
  await expect(page.getByRole('button', { name: 'Should find: the least cost' })).toBeVisible();
  await press(page, 'Run');
  await expect(own.printed).toHaveText('3');
  await own.tab('input.txt').click();
  await expect(own.args).toHaveValue('maze.txt');
});

test('an aim that was chosen for one program is not kept for the next', async ({ page, host }) => {
  const own = ownOn(page);
  await page.goto(host.publish('/') + OWN);
  await own.drop({ 'deep.js': DEEP_SEARCH });
  await page.getByRole('button', { name: 'Should find: the fewest moves' }).click();
  await press(page, 'any route');
  await expect(page).toHaveURL(/find=route/);
  await own.drop({ 'next.js': 'function dijkstra() {}' });
  await expect(page.getByRole('button', { name: 'Should find: the least cost' })).toBeVisible();
});

test('Explore’s maze fills the input, and the old input can be brought back', async ({ page, host }) => {
  const own = ownOn(page);
  await page.goto(host.publish('/') + OWN);
  await own.drop({ 'day16.txt': 'S.E\r\n', 'day16.js': READER });
  await expect(own.input).toHaveValue('S.E\n');
  await page.goto(`${host.origin}/#/explore?rows=1&cols=4`);
  await press(page, 'Solve: BFS');
  await press(page, 'Your own program');
  await press(page, 'Use this maze as a program’s input');
  await expect(own.input).toHaveValue('#########\n#S.....E#\n#########\n');
  await press(page, 'Run');
  await expect(own.printed).toHaveText('6');
  await press(page, 'Undo');
  await expect(own.input).toHaveValue('S.E\n');
  await page.reload();
  await own.tab('input.txt').click();
  await expect(own.input).toHaveValue('S.E\n');

  await page.goto(`${host.origin}/#/explore?rows=1&cols=3`);
  await expect(page.getByRole('button', { name: 'Edit' })).toBeVisible();
  await page.getByRole('link', { name: 'Code', exact: true }).click();
  await own.tab('input.txt').click();
  await press(page, 'Other forms');
  await press(page, '“n m”, then edges');
  await expect(own.input).toHaveValue('3 2\n1 2\n2 3\n');
});

test('a program that never ends is stopped, in words that speak of no maze', async ({ page, host }) => {
  const own = ownOn(page);
  await page.goto(host.publish('/') + OWN);
  await own.try('let turns = 0;\nwhile (true) turns++;', 'Run', 'a loop never ends');
  await expect(own.verdict).not.toContainText('maze');
  await expect(own.litLine).toContainText('while');
});

test('a text that is pasted on the page becomes the program or the input', async ({ page, host }) => {
  const own = ownOn(page);
  await page.goto(`${host.publish('/')}#/code?task=own`);
  await expect(own.editor).toBeVisible();
  for (const text of ['S....E', READER])
    await page.locator('main').evaluate((main, pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', pasted);
      main.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    }, text);
  await expect(own.editor).toContainText('readFileSync');
  await press(page, 'Run');
  await expect(own.printed).toHaveText('5');
});

test('a file that cannot be used is refused, and changes nothing', async ({ page, host }) => {
  const own = ownOn(page);
  await page.goto(host.publish('/') + OWN);
  await own.drop({ 'maze.txt': 'S.E' });
  for (const [name, text, why] of [
    ['huge.txt', '.'.repeat(1_000_001), 'at most 1 MB'],
    ['Maze.java', 'class Maze {}', 'Python and JavaScript'],
    ['maze.bin', '\0\0', 'not UTF-8'],
  ]) {
    await own.drop({ [name]: text });
    await expect(page.getByRole('alert')).toContainText(why);
    await expect(own.input).toHaveValue('S.E');
  }
});

test('a program in the other language is recognised, and no draft is lost', async ({ page, host }) => {
  const own = ownOn(page);
  await page.goto(`${host.publish('/')}#/code?task=own`);
  await own.editor.fill('# mine');
  await own.drop({ 'maze.txt': 'S..E' });
  await own.tab('program.py').click();
  await own.editor.fill(READER);
  await expect(own.tab('program.js')).toBeVisible();
  await press(page, 'Run');
  await expect(own.printed).toHaveText('3');

  // Only a text that takes the place of the whole program changes the language unasked.
  await own.editor.fill('n = 1\n');
  await page.keyboard.insertText('for n in range(2):\n    print(n + 5)');
  await press(page, 'Run');
  await expect(own.verdict).toContainText('This looks like Python');
  await press(page, 'Run it as Python');
  await expect(own.printed).toHaveText('5 6', SLOW);
  await press(page, 'Undo');
  await expect(own.editor).toHaveText('# mine');
});

test('a program pasted into a set task is carried over, and both drafts can be had', async ({
  page,
  host,
}) => {
  const own = ownOn(page);
  await page.goto(host.publish('/') + OWN);
  await own.editor.fill('// my own');
  await page.goto(`${host.origin}/#/code?task=dfs&lang=javascript`);
  await expect(own.editor).toContainText('solve(maze)');
  await own.editor.fill('function solve(maze) { return "half done"; }');
  await own.try(DEEP_SEARCH, 'Check', 'not written for this task');
  expect(await violationsOn(page)).toEqual([]);
  await press(page, 'Run it as your own program');
  await expect(own.printed).toHaveText('6');
  await expect(page.getByRole('button', { name: 'Should find: any route' })).toBeVisible();
  await press(page, 'Undo');
  await expect(own.editor).toHaveText('// my own');

  await page.goBack();
  await expect(own.editor).toContainText('function shortest');
  await press(page, 'File');
  await press(page, 'Bring back 1 line');
  await expect(own.editor).toContainText('half done');
  // This one stops before its function is looked for.
  await own.try(READER, 'Run', 'not written for this task');
});

test('in an assignment, such a program gets no score, and is not left for the next pupil', async ({
  page,
  host,
}) => {
  const own = ownOn(page);
  await page.goto(`${host.publish('/')}#/assignment?items=code.distances`);
  await giveName(page, 'Ann');
  await link(page, 'Begin').click();
  for (const name of ['Python', 'JavaScript']) await press(page, name);
  await own.try(DEEP_SEARCH, 'Check', 'does not count for your assignment');
  await press(page, 'Run it as your own program');
  await expect(own.printed).toHaveText('6');
  await toTheList(page);
  await expect(page.getByRole('button', { name: 'Change pupil' })).toBeVisible();
  await expect(page.getByText(/of 40/)).toHaveCount(0);
  await press(page, 'Change pupil');
  await page.goto(host.origin + '/' + OWN);
  await expect(own.editor).toContainText('function bfs');
});

test('a shared link brings the input and arguments, waits for Run, and leaves the user’s own alone', async ({
  page,
  host,
}) => {
  const own = ownOn(page);
  await page.goto(host.publish('/') + OWN);
  await own.drop({ 'maze.js': READER, 'maze.txt': 'S.E' });
  await own.args.fill('maze.txt');
  await press(page, 'Share');
  await page.getByLabel('With this program').check();
  const shared = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.keyboard.press('Escape');
  await own.input.fill('mine');
  await own.args.fill('');

  await page.goto(shared);
  await expect(page.getByText('This program came with the link.')).toBeVisible();
  await expect(own.verdict).toBeEmpty();
  await own.tab('input.txt').click();
  await expect(own.args).toHaveValue('maze.txt');
  await own.input.fill('S...E');
  await page.reload();
  await press(page, 'Run');
  await expect(own.printed).toHaveText('4');
  await press(page, 'Show my draft');
  await own.tab('input.txt').click();
  await expect(own.input).toHaveValue('mine');

  await page.goBack();
  await press(page, 'Make this my draft');
  await own.tab('input.txt').click();
  await expect(own.input).toHaveValue('S...E');
  await press(page, 'Undo');
  await expect(own.input).toHaveValue('mine');
});

test('a script reaches neither the page, its storage nor the network', async ({ browser, host }) => {
  // A page of its own, since the usual one fails a test for the policy's refusals.
  const page = await browser.newPage();
  const own = ownOn(page);
  const open = (language, source) =>
    page.goto(host.publish('/') + writeCodeLink({ task: 'own', language, source }));
  const leak = `${host.origin}/leak`;
  await open(
    'javascript',
    `const tries = [
      () => { const request = new XMLHttpRequest(); request.open('GET', '${leak}', false); request.send(); },
      () => importScripts('${leak}'),
      () => require('http').get('${leak}'),
      () => indexedDB.open('x'),
      () => localStorage.length,
      () => parent.document.title,
    ];
    try { fetch('${leak}').catch(() => {}); } catch {}
    let refused = 0;
    for (const attempt of tries) try { attempt(); } catch { refused++; }
    console.log(refused, 'of', tries.length);`,
  );
  await expect(own.editor).toContainText('const tries');
  await expect(page.locator('iframe')).toHaveCount(0);
  await press(page, 'Run');
  await expect(own.printed).toHaveText('6 of 6');

  await open('python', `from pyodide.code import run_js\nrun_js("fetch('${leak}')")`);
  await expect(own.editor).toContainText('run_js');
  await press(page, 'Run');
  await expect(own.verdict).toContainText('The program stopped', SLOW);
  expect(host.asked).not.toContain('/leak');
  await page.close();
});

test.describe('Check', () => {
  test('passes both starters, and says how it called them', async ({ page, host }) => {
    const own = ownOn(page);
    await page.goto(`${host.publish('/')}#/code?task=own`);
    await press(page, 'Check');
    await expect(own.verdict).toContainText(ALL_RIGHT, SLOW);
    for (const name of ['Python', 'JavaScript']) await press(page, name);
    await press(page, 'Check');
    await expect(own.verdict).toContainText(ALL_RIGHT, SLOW);
    await expect(own.verdict).toContainText('bfs(grid, start, end)');

    await press(page, 'Change');
    expect(await violationsOn(page)).toEqual([]);
    const guess = page.getByRole('group', { name: 'What Check assumed' }).getByRole('combobox').last();
    const said = await own.verdict.textContent();
    await guess.press('ArrowDown');
    await expect(own.verdict.getByRole('heading')).toBeVisible(SLOW);
    await expect(own.verdict).not.toHaveText(said);
    await expect(guess).toBeFocused();
  });

  test('opens a failure, whose literal fails in the program’s own file too', async ({ page, host }) => {
    const own = ownOn(page);
    await page.setViewportSize({ width: 1024, height: 768 });
    await page.goto(host.publish('/') + OWN);
    await own.try(DEEP_SEARCH, 'Check', /Right on \d+ of/);
    await expect(own.verdict).not.toContainText(ALL_RIGHT);
    await expect(page.getByText('The picture shows the maze that it gets wrong.')).toBeVisible();
    await expect(own.litLine).toBeInViewport();
    await expect(page.getByRole('button', { name: 'Copy maze' })).toBeInViewport();
    expect((await page.getByRole('tabpanel').boundingBox()).height).toBeGreaterThan(180);
    expect(await violationsOn(page)).toEqual([]);
    const literal = await page.getByRole('group', { name: 'The failing maze' }).textContent();

    await press(page, 'any route');
    await expect(own.verdict).toContainText(ALL_RIGHT, SLOW);
    await expect(page).toHaveURL(/find=route/);
    await expect(page.getByRole('group', { name: 'Values' })).toContainText('3 rows of 4');

    async function routeLength(search) {
      await own.try(`${search}\n${literal}`, 'Run', 'finished');
      await own.tab('Output').click();
      const route = await page.getByRole('group', { name: 'Output', exact: true }).textContent();
      await own.tab('program.js').click();
      return route.match(/\d+, \d+/g).length;
    }
    expect(await routeLength(NO_EXAMPLE)).toBeGreaterThan(
      await routeLength(NO_EXAMPLE.replace('pop', 'shift')),
    );
  });

  test('offers a failing input, which can be undone', async ({ page, host }) => {
    const own = ownOn(page);
    const maze = '#######\n#S..#.#\n#.#...#\n#...#E#\n#######\n';
    await page.goto(host.publish('/') + OWN);
    await own.drop({ 'maze.js': READER.replace('shift', 'pop'), 'maze.txt': maze });
    await expect(own.input).toHaveValue(maze);
    await press(page, 'Check');
    await expect(own.verdict).toContainText('Right on', SLOW);
    const literal = await page.getByRole('group', { name: 'The failing maze' }).textContent();
    await press(page, 'Use as input');
    expect((await own.input.inputValue()).trimEnd()).toBe(literal);
    await press(page, 'Undo');
    await expect(own.input).toHaveValue(maze);
  });

  test('gives no verdict on a program with no example', async ({ page, host }) => {
    const own = ownOn(page);
    await page.goto(host.publish('/') + OWN);
    await own.try(NO_EXAMPLE, 'Check', 'This program could not be checked');
    await expect(own.verdict).not.toContainText('Right on');
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
});
