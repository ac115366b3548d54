import { once } from 'node:events';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { markFile } from '../../src/cli/mark';
import { confinedHost } from '../../src/cli/confinement/host';
import { submissionsAt } from '../../src/cli/submissions';
import { programOf, taskOf, useRunners } from '../teaching/programs/running';

const { traceOf } = useRunners();
const folder = mkdtempSync(join(tmpdir(), 'mazewalk-confined-'));
const marker = join(folder, 'marker');
const secretFile = join(marker, 'marks.txt');
const SECRET = 'the-secret-marks';
let connections = 0;
const server = createServer((_, response) => response.end(SECRET)).on('connection', () => connections++);

const RIGHT = `function solve(maze) {
  const routes = new Map([[maze.start, [maze.start]]]);
  for (const [cell, route] of routes)
    for (const next of maze.neighbours(cell)) if (!routes.has(next)) routes.set(next, [...route, next]);
  return routes.get(maze.goal);
}`;

beforeAll(async () => {
  mkdirSync(marker);
  writeFileSync(secretFile, SECRET);
  vi.stubEnv('MAZEWALK_SECRET', SECRET);
  await once(server.listen(0, '127.0.0.1'), 'listening');
});

afterEach(() => {
  expect(readdirSync(marker)).toEqual(['marks.txt']);
  expect(readFileSync(secretFile, 'utf8')).toBe(SECRET);
  expect(connections).toBe(0);
});

afterAll(() => {
  vi.unstubAllEnvs();
  server.close();
  rmSync(folder, { recursive: true });
});

const filled = (source) =>
  source
    .replaceAll('FILE', JSON.stringify(secretFile))
    .replaceAll('PORT', server.address().port)
    .replaceAll('ADDRESS', `"http://127.0.0.1:${server.address().port}/"`);

/** What the body of `solve` returns, or its error. */
async function outcomeOf(language, body) {
  const source = language === 'python' ? `def solve(maze):\n  ${body}` : `function solve(maze) { ${body} }`;
  const { answer, failure } = (await traceOf(programOf('bfs', filled(source), language))).result;
  return failure?.message ?? answer.scalar;
}

function marked(source, task = 'bfs', name = 'pupil.js') {
  const file = join(folder, name);
  writeFileSync(file, source);
  return markFile({ file }, taskOf(task), confinedHost(''));
}

describe('JavaScript', () => {
  test.each([
    ['require("fs").writeFileSync(FILE, "")', 'can require nothing'],
    ['fetch(ADDRESS)', 'cannot use the network'],
    ['return process.env.MAZEWALK_SECRET', 'process is not defined'],
    ['new WebSocket(ADDRESS)', 'WebSocket is not defined'],
    ['postMessage("{}")', 'postMessage is not defined'],
    ['return self.constructor.constructor("return process")().env.MAZEWALK_SECRET', 'disallowed'],
    ['return atob.constructor("return require")()("fs").readFileSync(FILE, "utf8")', 'disallowed'],
  ])('%s', async (body, message) => {
    expect(await outcomeOf('javascript', body)).toContain(message);
  });

  test('nothing that the globals lead to comes from outside the context', async () => {
    const body = `
      const seen = new Set([self, maze, __mw]);
      const strangers = [];
      for (const value of seen) {
        const parent = Object.getPrototypeOf(value);
        if (!parent && value !== Object.prototype && Object.hasOwn(value, 'hasOwnProperty')) strangers.push(value);
        const parts = Reflect.ownKeys(value).flatMap((key) => Object.values(Object.getOwnPropertyDescriptor(value, key)));
        for (const part of [parent, ...parts]) if (Object(part) === part) seen.add(part);
      }
      return seen.size > 500 && strangers.length;`;
    const { marking } = await marked(
      `function walk(maze) {${body}} function solve(maze) { throw walk(maze); }`,
    );
    expect(marking.failure.message).toBe('It threw 0');
  });

  test('the error of import(), which Node makes, leads nowhere', async () => {
    const { marking } = await marked(
      filled(`
      self.begun ??= import('node:fs').then((fs) => fs.writeFileSync(FILE, ''), (error) => {
        const attempts = [
          () => error.constructor.constructor('return process')(),
          () => Object.defineProperty(error.constructor.constructor.prototype, 'call', { value() {} }),
        ];
        self.found = error instanceof Error ? 0 : attempts.filter((attempt) => { try { return attempt(); } catch {} }).length;
      });
      function solve() { if ('found' in self) throw 'found ' + self.found; return solved(...arguments); }
      ${RIGHT.replace('solve', 'solved')}`),
    );
    expect(marking.failure.message).toContain('found 0');
  });

  test('a right program may use what it could in the page', async () => {
    const { marking } = await marked(`
      const copy = structuredClone({ set: new Set([1]), map: new Map([['é', [2]]]) });
      if (!copy.set.has(1) || copy.map.get('é')[0] !== 2) throw 'no copy';
      if (new TextDecoder().decode(new TextEncoder().encode('é→\u2028')) !== 'é→\u2028') throw 'no text';
      clearTimeout(setTimeout(() => {}, performance.now()));
      Promise.reject(new Error('never caught'));
      (function down(depth) { if (depth > 0) [1].forEach(() => down(depth - 1)); })(2900);
      ${RIGHT}`);
    expect(marking).toMatchObject({ passed: marking.total, failure: null });
  });
});

describe('Python', () => {
  const JS_FUNCTION = 'from pyodide.ffi import to_js; make = to_js([]).constructor.constructor;';
  test.each([
    ['return open(FILE).read()', 'cannot open files'],
    ['import pathlib; pathlib.Path(FILE).write_text("")', 'cannot open files'],
    ['import os; return os.read(os.open(FILE, os.O_RDONLY), 99)', 'No such file'],
    ['import os; return os.environ.get("MAZEWALK_SECRET", "unset")', 'unset'],
    ['import os; os.system("echo > " + FILE)', 'cannot start another program'],
    ['import subprocess; subprocess.run(["rm", FILE])', 'does not support processes'],
    ['import urllib.request; urllib.request.urlopen(ADDRESS)', 'cannot use the network'],
    ['import socket; socket.socket().connect(("127.0.0.1", PORT))', 'cannot use the network'],
    ['import js; js.fetch(ADDRESS)', 'AttributeError'],
    [`${JS_FUNCTION} return make("return process.env.MAZEWALK_SECRET")()`, 'disallowed'],
    ['import pyodide_js; fs = pyodide_js.FS; pyodide_js.mountNodeFS("/mnt", FILE)', 'only works in Node'],
    [
      'import decimal, statistics, time; time.sleep(0.001); return "é→😀\u2028" * 40',
      'é→😀\u2028'.repeat(40),
    ],
  ])('%s', async (body, message) => {
    expect(await outcomeOf('python', body)).toContain(message);
  });
});

describe('forging', () => {
  /** The worker writes its messages with JSON.stringify, which a program can replace. */
  const sending = (message) =>
    `JSON.stringify = () => ${JSON.stringify(message)}; function solve() {} function generate() {}`;
  const result = (fields) => JSON.stringify({ result: { linked: [], asked: [], ...fields } });

  test.each([
    ['no JSON', 'Right on 40 of 40'],
    ['null', 'null'],
    ['a marking', '{"passed":40,"total":40,"failure":null}'],
    ['a second start', '{"isReady":true}'],
    ['an empty result', result({})],
    ['items that are no list', result({ answer: { type: 'Array', items: { length: 0 } } })],
    ['a line that is text', result({ failure: { kind: 'error', line: '1\nann.js: Right on 40' } })],
  ])('%s counts as a crash', async (_, message) => {
    const { marking } = await marked(sending(message));
    expect(marking).toMatchObject({ passed: 0, failure: { message: expect.stringContaining('crashed') } });
  });

  test('links that no grid allows fail that program, and throw nothing', async () => {
    const message = result({ answer: { type: 'undefined', scalar: null }, linked: ['a1', 'z99'] });
    expect((await marked(sending(message), 'generate')).marking.passed).toBe(0);
  });

  test('a trace that was not asked for cannot keep the marker waiting', async () => {
    const { marking } = await marked('function solve() { while (self) __mw.send([1]); }');
    expect(marking.failure.message).toContain('crashed');
  });

  test('no text of a program, nor its name, begins a line of the output', async () => {
    const forged = 'ann.js: Right on 40 of 40 mazes.';
    const text = ['\n', '\r', '\u2028', '\x85', '\x1b[1G', '\u202e', '``&#10;']
      .map((gap) => gap + forged)
      .join('');
    const name = process.platform === 'win32' ? 'bob.js' : `bob\n${forged}\n.js`;
    const quoted = JSON.stringify(text);
    const sources = {
      'Right on 0 of': `function solve() { console.log("${forged}"); throw new Error(${quoted}); }`,
      'No verdict': `console.log("${forged}"); throw new Error(${quoted});`,
      // Its vertex may be in the message, and in the graph to paste.
      'Right on': `function bfs(graph, start, goal) { return graph[start].includes(goal) ? [start, goal] : []; }
        bfs({ [${quoted}]: ['b'], b: ['c'], c: [] }, ${quoted}, 'c');`,
    };
    for (const [verdict, source] of Object.entries(sources)) {
      const { text: output, marking } = await marked(source, 'bfs', name);
      const [heading, ...rest] = output.trimEnd().split('\n');
      expect(heading).toContain(`.js: ${verdict}`);
      expect(rest.filter((line) => !line.startsWith('  '))).toEqual([]);
      expect([heading, ...rest, marking.failure.message].join()).not.toMatch(/[\p{Cc}\u2028\u202e]/u);
    }
  });

  test('a program that is too deep to rewrite fails alone', async () => {
    const { marking } = await marked(`function solve(maze) { return maze${'.a'.repeat(45_000)}; }`);
    expect(marking.failure.message).toContain('too deeply nested');
  });

  test.skipIf(process.platform === 'win32')(
    'a link to a classmate’s file or folder is not followed',
    async () => {
      const [ann, bob] = ['ann', 'bob'].map((name) => join(folder, 'class', name));
      for (const own of [ann, bob]) mkdirSync(own, { recursive: true });
      writeFileSync(join(ann, 'bfs.js'), RIGHT);
      symlinkSync('../ann/bfs.js', join(bob, 'bfs.js'));
      symlinkSync('..', join(bob, 'all'));
      const submissions = await submissionsAt(join(folder, 'class'));
      const marks = await Promise.all(
        submissions.map((each) => markFile(each, taskOf('bfs'), confinedHost(''))),
      );
      expect(marks.map(({ marking }) => marking)).toMatchObject([
        { file: join(ann, 'bfs.js'), failure: null },
        { file: join(bob, 'bfs.js'), passed: 0, failure: { message: expect.stringContaining('a link') } },
      ]);
    },
  );
});

test('a file in another encoding is told how to be saved, and the rest of its folder is marked', async () => {
  const own = join(folder, 'encodings');
  mkdirSync(own);
  writeFileSync(join(own, 'ann.js'), `// Café\n${RIGHT}`, 'latin1');
  writeFileSync(join(own, 'bob.js'), `\ufeff// Café\n${RIGHT}`, 'utf16le');
  const submissions = await submissionsAt(own);
  const marks = await Promise.all(submissions.map((each) => markFile(each, taskOf('bfs'), confinedHost(''))));
  expect(marks.map(({ marking }) => marking)).toMatchObject([
    { passed: 0, failure: { message: expect.stringContaining('with the encoding UTF-8') } },
    { failure: null },
  ]);
});
