import { readFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import * as library from '../../src/library';
import { linkToRun, queryOf, readExploreLink } from '../../src/links/explore-link';
import { pngWithLink, queryIn } from '../../src/links/picture-link';
import { Cursor } from '../../src/run/cursor';
import { narrate } from '../../src/run/narration';
import { distancesFrom } from '../support/brute-force';
import { ROMANIA } from '../support/graphs';
import { anySeed, anySetup, fc, mazeOf, timelineOf } from '../support/runs';

const { generate, read, record } = library;
const maze = generate({ gen: 'sidewinder', rows: 8, cols: 11, seed: 7 });

test('every published name has an example, and the module has no other names', () => {
  const types = readFileSync('src/library/mazewalk.d.ts', 'utf8');
  const names = [...types.matchAll(/(\/\*\*(?:(?!\*\/).)*\*\/\n)?^export (\w+) (\w+)/gms)];
  for (const [, comment, , name] of names) expect(comment, name).toContain('@example');
  const functions = names.filter(([, , kind]) => kind === 'function').map(([, , , name]) => name);
  expect(Object.keys(library).sort()).toEqual(functions.sort());
});

test('a route on a generated maze is a cheapest one, and can be walked', () => {
  fc.assert(
    fc.property(anySeed, fc.boolean(), (seed, costs) => {
      const settings = { rows: 5, cols: 6, seed, costs, braid: 50 };
      const made = generate({ gen: 'wilson', ...settings });
      const same = mazeOf({ generator: 'wilson', ...settings });
      const { route, cost } = record({ maze: made });
      expect(cost).toBe(distancesFrom(same, 0, (from, to) => same.cost(from, to))[29]);
      expect([route[0], route.at(-1)]).toEqual(['a1', 'f5']);
      expect(route.slice(1).reduce((sum, cell, index) => sum + made.cost(route[index], cell), 0)).toBe(cost);
    }),
    { numRuns: 30 },
  );
});

test('a link has the steps and sentences of the page, and its SVG opens at the same moment', () => {
  fc.assert(
    fc.property(anySetup, fc.nat(), (setup, any) => {
      const timeline = timelineOf(setup);
      const run = record(`https://example.org/?course=1${linkToRun(setup, 0)}`);
      const position = any % (timeline.length + 1);
      expect(run.length).toBe(timeline.length);
      expect(run.at(position).sentence).toBe(narrate(new Cursor(timeline).seek(position)));

      const svg = run.at(position).svg({ sentence: true, list: true, legend: true });
      expect(svg).not.toMatch(/NaN|undefined/);
      expect(readExploreLink(queryIn(svg))).toMatchObject({ step: position, problems: [] });
      expect(record(queryIn(svg)).at(position).state).toEqual(run.at(position).state);
      const opened = read(svg);
      const passages = opened.cells.flatMap((cell) => opened.neighbours(cell));
      expect(passages).toHaveLength(2 * run.at(run.length).state.passages.length);
    }),
    { numRuns: 40 },
  );
});

test('the textbook’s graph: Arad to Bucharest costs 418, and its spanning tree has 19 edges', () => {
  const romania = read(ROMANIA, { start: 'Arad', goal: 'bucharest' });
  const { route, cost } = record({ maze: romania });
  expect([route.length, cost]).toEqual([5, 418]);
  expect(record({ maze: romania, solver: 'bfs' }).cost).toBe(450);
  const [prim, kruskal] = ['mst-prim', 'mst-kruskal'].map((solver) => record({ maze: romania, solver }));
  expect(prim).toMatchObject({ route: null, cost: kruskal.cost });
  expect(prim.at(prim.length).state.tree).toHaveLength(19);
});

test('a moment keeps its state while others are asked for', () => {
  const run = record({ maze: read('A B\nA C\nC D'), goal: 'D' });
  const [early, late] = [run.at(4), run.at(run.length)];
  expect(late.state.path).toEqual(['D', 'C', 'A']);
  expect(early.state).toMatchObject({
    current: 'A',
    list: ['B', 'C'],
    distances: { A: 0, B: 1, C: 1 },
    parents: { B: 'A', C: 'A' },
    path: [],
  });
});

test('where there is no route, the route and its cost are null', () => {
  expect(record({ maze: read('A -> B\nC -> B'), goal: 'C' })).toMatchObject({ route: null, cost: null });
});

test('estimates come as a text, and their 0 is the goal', () => {
  const graph = read('S A 1\nA G 5\nS B 2\nB G 1', { estimates: 'S 3\nA 4\nG 0\nB 1' });
  expect(graph.goals).toEqual(['G']);
  expect(record({ maze: graph, solver: 'greedy' }).route).toEqual(['S', 'B', 'G']);
});

test.each([{ shape: 'hex', costs: true }, { mask: '..X\n...\nX..' }, { gen: 'terrain', diagonals: 'king' }])(
  'JSON and SVG lose nothing of %j',
  (options) => {
    const made = generate(options);
    for (const format of ['json', 'svg']) expect(read(made.write(format)).write()).toBe(made.write());
  },
);

test('a name stays text in every part of an SVG', () => {
  const graph = read('"<b>&" "$& ?" 1', { as: 'edges' });
  const svg = record({ maze: graph }).at(3).svg({ sentence: true, list: true });
  expect(svg).not.toContain('<b>');
  expect(read(svg).cells).toEqual(graph.cells);
});

test('a large maze is a bitmap in its SVG, with no canvas', () => {
  expect(
    record({ rows: 150, cols: 150, phases: ['carve'] })
      .at(900)
      .svg(),
  ).toContain('href="data:image/png;base64,iVBOR');
});

test('a PNG is read by its link, even when cut short, and one with none by its pixels', () => {
  const pixels = encode({
    width: 3,
    height: 3,
    channels: 1,
    data: Uint8Array.of(255, 0, 255, 255, 0, 255, 255, 255, 255),
  });
  const png = pngWithLink(pixels, '#/explore?rows=4&cols=5&step=9');
  expect(read(png).cells).toHaveLength(20);
  expect(read(png.subarray(0, -20)).cells).toHaveLength(20);
  expect(read(pixels).cells).toHaveLength(7);
  expect(() => read(pngWithLink(pixels, 'v=2'))).toThrow('needs a newer Mazewalk');
});

test('a query is found in a whole link, and one that stands alone is kept', () => {
  expect(['http://a/?b=1#/explore?start=x?', '?start=x?', 'start=x?'].map(queryOf)).toEqual(
    Array(3).fill('start=x?'),
  );
});

test('to turn directed off is to ask for two-way edges', () => {
  expect([undefined, false].map((directed) => read('A -> B', { directed }).isDirected)).toEqual([
    true,
    false,
  ]);
});

test('the options that a question names do answer it', () => {
  const square = '0 1 1\n1 0 1\n1 1 0';
  expect(() => read(square)).toThrow(/Give \{ as: "matrix" \} .*\n.*Give \{ as: "maze" \}/);
  expect(read(square, { as: 'matrix' }).cells).toEqual(['0', '1', '2']);
  expect(record({ maze: read('S~F\n.FG', { wall: '~', cost: { F: 4 } }) }).cost).toBe(6);
});

test.each([
  [() => generate({ gen: 'primm' }), 'gen cannot be “primm”'],
  [() => generate({ rows: 1001 }), 'from 1 to 1000'],
  [() => generate({ rows: 2.5 }), 'a whole number'],
  [() => generate({ row: 3 }), '“row” is not an option of generate'],
  [() => generate({ shape: 'hex', gen: 'eller' }), 'Eller needs full rows'],
  [() => generate({ mask: '..\n..', rows: 3 }), 'rows must be 2'],
  [() => generate('prim'), 'must be an object'],
  [() => read(7), 'a text or a file’s bytes'],
  [() => read('A B 1\nB C -2'), 'Line 2'],
  [() => read('A B', { noedge: 1 }), 'is not an option of read'],
  [() => read('#?#\n...\n#.#'), 'startMark and goalMark'],
  [() => read('mazes/big.txt'), 'looks like its name'],
  [() => record(JSON.stringify(record({ maze }))), 'JSON.parse'],
  [() => record({ maze, phases: ['carve'] }), 'none of the phases'],
  [() => record({ maze, solver: 'greedy', weight: 3 }), 'weight is for solver astar'],
  [() => record(maze), '{ maze }'],
  [() => record({ maze: '###' }), 'must come from generate or read'],
  [() => record({ maze, seed: 1 }), 'a maze is given already'],
  [() => record({ maze, goal: 'z9' }), 'from a1 to k8'],
  [() => record({ maze, sentences: {} }), 'an algorithm of your own'],
  [() => record({ maze: read('A -> B'), solver: 'mst-prim' }), 'two-way edges'],
  [() => record('gen=prim&colls=3'), '“colls” is not a setting'],
  [() => record('#/compare?v=1'), 'not a link to Explore'],
  [() => record({ maze }).at(194), 'from 0 to 193'],
  [() => record({ maze }).at(1.5), 'from 0 to 193'],
  [() => record({ maze }).at(1).svg({ queue: true }), '“queue” is not an option of svg'],
  [() => maze.cost('a1', 'k8'), 'No move leads from a1 to k8'],
  [() => maze.write('png'), 'format cannot be “png”'],
])('%s throws with the cause', (call, cause) => expect(call).toThrow(cause));
