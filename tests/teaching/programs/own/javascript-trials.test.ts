import { describe, expect, test } from 'vitest';
import { LIMITS, PRINTED } from '../../../../src/teaching/programs/protocol';
import { entriesOf, Trace } from '../../../../src/teaching/programs/trace';
import { useRunners } from '../running';

const { runScript } = useRunners();

const run = (source, request, trace = undefined, limits = {}) =>
  runScript({ language: 'javascript', source }, { input: { text: '', args: [] }, ...request }, trace, {
    ...LIMITS,
    ...limits,
  });
const watch = async (source, limits = {}) => (await run(source, { isWatched: true }, undefined, limits)).seen;
const trialOf = (name, patches = {}, occurrence = 0) => ({
  trial: {
    name,
    occurrence,
    patches: Object.entries(patches).map(([path, value]) => ({ path: path.split('.'), value })),
  },
});

const list = (...items) => ({ kind: 'list', type: 'Array', items });
const table = (kind, type, ...entries) => ({ kind, type, entries });
const namesOf = (variables) => variables.map(([name]) => name).sort();

const BFS = `const grid = ['..', '#.'], ROWS = 2, unused = 9;
const isOpen = (r, c) => r >= 0 && r < ROWS && grid[r][c] === '.';
function bfs([row, col], goal) {
  const queue = [[row, col, 0]], seen = new Set();
  for (const [r, c, moves] of queue) {
    if (r === goal[0] && c === goal[1]) { console.log('found'); console.error('aside'); return moves; }
    if (!isOpen(r, c) || seen.has(r + ',' + c)) continue;
    seen.add(r + ',' + c);
    queue.push([r + 1, c, moves + 1], [r, c + 1, moves + 1]);
  }
  goal = null;
  return -1;
}
console.log('before');
console.log(bfs([0, 0], [1, 1]));`;

describe('watching', () => {
  test('notes the script and the first calls of each function', async () => {
    const [script, bfs, ...helpers] = await watch(BFS);
    expect(script).toMatchObject({
      name: '',
      line: 0,
      outcome: { returned: null, printed: 'before\nfound\n2\n' },
    });
    expect(script.variables).toEqual([
      ['grid', list('..', '#.')],
      ['ROWS', 2],
      ['unused', 9],
    ]);
    expect(script.constants).not.toContain('#.');
    expect(bfs).toMatchObject({ name: 'bfs', occurrence: 0, line: 15, parameters: ['row', 'col', 'goal'] });
    expect(namesOf(bfs.variables)).toEqual(['ROWS', 'col', 'goal', 'grid', 'row']);
    expect(bfs.constants).toEqual(expect.arrayContaining(['.', -1]));
    expect(bfs.outcome).toEqual({ returned: 2, printed: 'found\n', after: bfs.variables });
    expect(script.lines - bfs.lines).toBe(4);
    expect(helpers.map(({ name, occurrence }) => name + occurrence)).toEqual([
      'isOpen0',
      'isOpen1',
      'isOpen2',
    ]);
  });

  test('names functions as a learner would, and leaves out recursion, generators and constructors', async () => {
    const seen =
      await watch(`var a = function () {}; const b = () => 1; function Old() {} Old.prototype.c = function () {};
      let size = 1; class Box { constructor() { this.n = size; } d() {} get e() { return 1; } }
      function f(n) { if (n) f(n - 1); else new Box(); } function* g() {} async function h() {}
      a(); b(); new Old().c(); new Box().d(); new Box().e; f(3); [...g()]; h(); [1].forEach((x) => { x++; });`);
    expect(seen.map(({ name, variables }) => `${name}(${namesOf(variables)})`)).toEqual([
      '(size)',
      'a()',
      'b()',
      'c()',
      'd(this)',
      'f(n,size)',
    ]);
  });

  test('copies a long chain and a large grid, and cuts short a web of nodes', async () => {
    const [, { variables }] = await watch(`function f(chain, grid, web) {}
      let chain = null; for (let n = 0; n < 200; n++) chain = { parent: chain };
      const web = Array.from({ length: 30 }, (_, id) => ({ id })); for (const node of web) node.links = [...web];
      f(chain, Array.from({ length: 150 }, () => Array.from({ length: 150 }, () => ({ wall: false, cost: 1 }))), web);`);
    const [chain, grid, web] = variables.map(([, data]) => JSON.stringify(data));
    expect([chain.match(/parent/g).length, grid.match(/wall/g).length]).toEqual([200, 22_500]);
    expect(web).toContain('["id",29]');
    expect(web).toContain('…');
  });

  test('reports a call that never ends', async () => {
    const seen = await watch('function spin() { for (;;); }\nspin();', { lines: 1000 });
    expect(seen.map(({ lines, outcome }) => [lines, outcome])).toEqual([
      [1000, undefined],
      [1000, undefined],
    ]);
  });
});

describe('a trial', () => {
  const LARGER = { grid: list('...', '##.', '...'), ROWS: 3, goal: list(2, 2) };

  test('patches parameters and constants, and ends with its call', async () => {
    expect((await run(BFS, trialOf('bfs', LARGER))).outcome).toMatchObject({
      returned: 4,
      printed: 'found\n',
    });
    const { outcome } = await run(BFS, trialOf('bfs', { 'grid.0': '.#' }));
    expect([outcome.returned, new Map(outcome.after).get('goal')]).toEqual([-1, list(1, 1)]);
    expect((await run(BFS, trialOf('bfs'))).outcome.returned).toBe(2);
  });

  test('is traced from its call, with the variables of the function round it', async () => {
    const trace = new Trace();
    const source =
      'function main() {\n  const n = 1;\n  function f() {\n    console.log(n);\n    return n; }\n  console.log(0, f());\n}\nconsole.log(0);\nmain();';
    await run(source, trialOf('f', { n: 5 }), trace);
    trace.seek(trace.length);
    expect([trace.lines, trace.texts(PRINTED), trace.calls.map(entriesOf)]).toEqual([
      [4, 5],
      ['5\n'],
      [[['n', 5]], [['return', 5]]],
    ]);
  });

  test('builds the types of the program, and keeps aliases', async () => {
    const source = `class Cell { #cost = 1; cost() { return this.#cost; } }
      class Maze { cells = [new Cell()]; links = new Map([[1, [2]]]); sizes = new Int8Array(1); plain = { a: 1 }; seen = new Set();
        solve() { console.log(this.cells[1].cost(), alias === this.cells, this.links, this.sizes, this.plain, this.seen); } }
      const maze = new Maze(), alias = maze.cells; maze.solve();`;
    const cell = table('object', 'Cell', ['#cost', 7]);
    const { outcome } = await run(
      source,
      trialOf('solve', {
        'this.cells': list(cell, cell),
        'this.links.1': table('dict', 'Map', [3, { text: 'Infinity' }]),
        'this.sizes': { kind: 'list', type: 'Int8Array', items: [4, 5] },
        'this.plain': table('dict', 'Object', ['b', { text: 'undefined' }]),
        'this.seen': { kind: 'set', type: 'Set', items: ['x'] },
      }),
    );
    expect(outcome.printed).toBe(
      "7 true Map(1) { 1 => Map(1) { 3 => Infinity } } Int8Array(2) [ 4, 5 ] { b: undefined } Set(1) { 'x' }\n",
    );
  });

  test('of the whole script replaces its literals', async () => {
    const source = `const [rows, cols] = [1, 2]; let text; text = \`a\`;
      async function main() { const costs = { a: [-1] }; for (let n = 0; n < 1; n++); area = rows * cols; console.log(text, costs.a, area); }
      main();`;
    expect(namesOf((await watch(source))[0].variables)).toEqual(['cols', 'costs', 'rows', 'text']);
    const { outcome } = await run(source, trialOf('', { rows: 4, text: 'b', 'costs.a': list(3) }));
    expect([outcome.printed, new Map(outcome.after).get('area')]).toEqual(['b [ 3 ] 8\n', 8]);
  });

  test('fails at its line even if the caller would catch the error, and is missing if never reached', async () => {
    const source = 'function f(rows) {\n  return rows[0].length;\n}\ntry { f([[]]); } catch {}';
    const { failure, outcome } = await run(source, trialOf('f', { rows: list() }));
    expect([failure.kind, failure.line, outcome]).toEqual(['error', 2, undefined]);
    expect((await run(source, trialOf('f', {}, 1))).failure.kind).toBe('missing');
  });

  test('counts lines from its call', async () => {
    const source = 'function f(n) { while (n) n--; }\nf(5000); f(1);';
    const kindFor = async (n) =>
      (await run(source, trialOf('f', { n }, 1), undefined, { lines: 100 })).failure?.kind;
    expect([await kindFor(10), await kindFor(-1), await kindFor(10)]).toEqual([
      undefined,
      'lines',
      undefined,
    ]);
  });
});
