import { existsSync, readFileSync } from 'node:fs';
import { pairs, range } from 'd3-array';
import { expect, test } from 'vitest';
import { finish } from '../../../../src/graph/job';
import { isGraph } from '../../../../src/maze/maze-or-graph';
import { actAt, findPictures } from '../../../../src/teaching/programs/own/picture/find';
import { annotateScene } from '../../../../src/teaching/programs/own/picture/painting';
import { variablesOfAct } from '../../../../src/teaching/programs/own/picture/script-variables';
import { Trace } from '../../../../src/teaching/programs/trace';
import { useRunners } from '../running';

const { runScript } = useRunners();

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

async function picturesOf(path, hints) {
  const script = { language: path.endsWith('.py.txt') ? 'python' : 'javascript', source: read(path) };
  const inputPath = path.replace(/\w+\.txt$/, 'input.txt');
  const text = existsSync(new URL(inputPath, import.meta.url)) ? read(inputPath) : '';
  const trace = new Trace();
  await runScript(script, { input: { text, args: ['input.txt'] } }, trace);
  const pictures = finish(findPictures(script, text, trace, hints));
  function at(position = trace.length) {
    trace.seek(position);
    const act = actAt(pictures, position);
    const variables = variablesOfAct(act, pictures.setting, position, trace.calls.length - 1);
    const marks = annotateScene(act.scene, variables, ({ paints }) => paints[0] ?? 'hidden');
    return { act, variables, marks, maze: act.scene.drawing?.maze };
  }
  return { trace, at, acts: pictures.acts };
}

const rare = (name, hints) => picturesOf(`pictures/${name}.txt`, hints);

function sizeOf(maze) {
  if (isGraph(maze)) return { vertices: maze.size };
  const walls = range(maze.size).filter((cell) => maze.isBlocked(cell)).length;
  return { rows: maze.grid.rows, cols: maze.grid.cols, walls };
}

/** By Bellman and Ford's method, which shares nothing with the programs. */
function costsFrom(maze, start) {
  const costs = range(maze.size).map((cell) => (cell === start ? 0 : Infinity));
  for (let round = 0; round < maze.size; round++)
    for (const cell of range(maze.size))
      for (const next of maze.neighbours(cell))
        costs[next] = Math.min(costs[next], costs[cell] + maze.cost(cell, next));
  return costs;
}

function expectTrueLabels({ maze, marks: { labels } }) {
  const [start] = [...labels].find(([, label]) => label === '0');
  const costs = costsFrom(maze, start);
  expect(labels.size).toBeGreaterThan(3);
  for (const [cell, label] of labels) expect(label).toBe(String(costs[cell]));
}

function expectNothingOnWalls({ maze, marks: { shades, rings, lines, arrows } }) {
  const painted = [...shades.keys(), ...rings, ...lines.flat(), ...arrows.flat()];
  if (!isGraph(maze)) expect(painted.filter((cell) => maze.isBlocked(cell))).toEqual([]);
}

function expectRealMoves({ maze, marks: { lines, arrows } }) {
  for (const [one, other] of [...lines.flatMap((line) => pairs(line)), ...arrows])
    expect(maze.isLinked(one, other) || maze.isLinked(other, one)).toBe(true);
}

const SAMPLES = ['samples', 'unseen']
  .flatMap((folder) =>
    Object.entries(JSON.parse(read(`${folder}/pictures.json`))).map(([name, size]) => [
      `${folder}/${name}`,
      size,
    ]),
  )
  .filter(([, size]) => size);

test.each(SAMPLES)('%s is drawn, and painted alike both ways', async (name, size) => {
  const { trace, at, acts } = await picturesOf(name);
  expect(sizeOf(acts[0].scene.drawing.maze)).toEqual(size);

  const positions = range(0, trace.length, Math.ceil(trace.length / 40));
  const forwards = positions.map((position) => at(position));
  expect(positions.toReversed().map((position) => at(position).marks)).toEqual(
    forwards.map(({ marks }) => marks).reverse(),
  );

  const end = at();
  expect(end.marks.shades.size + end.marks.thread.length + end.marks.lines.length).toBeGreaterThan(0);
  if (!name.includes('.right.')) return;
  for (const step of [...forwards, end]) {
    expectNothingOnWalls(step);
    expectRealMoves(step);
  }
});

test.each([
  'samples/bfs.right.complex-numbers.py',
  'samples/bfs.right.contest-rows-by-input.py',
  'samples/bfs.right.index-lists-table.js',
  'samples/dijkstra.right.contest-edges-from-one.py',
  'samples/dijkstra.right.edge-list-two-tables.py',
  'samples/dijkstra.right.leetcode-network-delay.py',
  'samples/dijkstra.right.map-of-pairs.js',
  'samples/dijkstra.right.matrix-prints-a-table.py',
  'samples/dijkstra.right.weighted-graph-class.js',
  'pictures/carves-then-solves.py',
  'pictures/cell-objects.js',
  'pictures/empties-its-graph.py',
  'pictures/flat-list.js',
  'pictures/long-text.py',
  'pictures/node-objects.py',
  'pictures/parents-by-index.js',
  'pictures/previous-in-heap.py',
  'pictures/two-examples.js',
])('the numbers that %s ends with are the true distances', async (name) => {
  const end = (await picturesOf(`${name}.txt`)).at();
  expectTrueLabels(end);
  expectRealMoves(end);
});

test.each([
  'bfs.right.node-class-with-parents.py',
  'bfs.right.row-col-objects-in-a-class.js',
  'bfs.right.string-keys.js',
  'bfs.right.x-y-namedtuple.py',
  'dfs.right.x-y-objects.js',
  'dijkstra.right.a-star-dataclass.py',
  'dijkstra.right.graph-class-add-edge.py',
])('the route of %s stays drawn, from its start to its goal', async (name) => {
  const { act, marks } = (await picturesOf(`samples/${name}.txt`)).at();
  expect(marks.lines.map((line) => [line[0], line.at(-1)])).toEqual([[act.start, act.goal]]);
});

test.each([
  ['walls-and-size.py', { rows: 5, cols: 7, walls: 4 }],
  ['only-in-the-input.py', { rows: 3, cols: 5, walls: 4 }],
  ['long-text.py', { rows: 9, cols: 31, walls: 160 }],
  ['waves-with-no-queue.py', { rows: 5, cols: 6, walls: 21 }],
  ['bellman-ford.py', { vertices: 5 }],
])('the world of %s is found', async (name, size) => {
  const end = (await rare(name)).at();
  expect(sizeOf(end.maze)).toEqual(size);
  expectNothingOnWalls(end);
  expectRealMoves(end);
});

test('each example is shown in its turn, with nothing left of the one before', async () => {
  const { trace, at } = await rare('two-examples.js');
  const steps = range(trace.length + 1).map((position) => at(position));
  expect([...new Set(steps.map(({ maze }) => maze))].map(sizeOf)).toEqual([
    { rows: 3, cols: 4, walls: 3 },
    { rows: 4, cols: 3, walls: 3 },
    { rows: 4, cols: 3, walls: 4 },
  ]);
  for (const step of steps) expectNothingOnWalls(step);
});

test('a heap of (cost, previous, cell) rings the cell', async () => {
  const { trace, at } = await rare('previous-in-heap.py');
  for (const position of range(trace.length)) {
    const { variables, marks } = at(position);
    const records =
      trace.containerOf(variables.find(({ name }) => name === 'heap')?.value ?? null)?.items ?? [];
    expect(marks.rings).toEqual(new Set(records.map((record) => trace.containerOf(record).items[2])));
  }
});

test('a table of nodes is arrows, and is written briefly', async () => {
  const { act, maze, marks, variables } = (await rare('table-of-nodes.py')).at();
  expect(marks.arrows.map((arrow) => arrow.map((cell) => maze.nameOf(cell)).join('')).sort()).toEqual([
    'AS',
    'BS',
    'CA',
    'GB',
  ]);
  const { value } = variables.find(({ name }) => name === 'reached');
  expect(act.scene.reader.text(value, 200)).toContain('{S: Node(S, …), A: Node(A, …), ');
});

test('a queue that is read by an index rings only the cells that still wait', async () => {
  const { trace, at } = await picturesOf('samples/bfs.right.complex-numbers.py.txt');
  const served = new Set();
  for (const position of range(trace.length + 1)) {
    const { current, rings } = at(position).marks;
    served.add(current);
    expect([...rings].filter((cell) => served.has(cell))).toEqual([]);
  }
  expect(served.size).toBe(15);
});

test('with no world, or one that is too large, nothing is drawn and the variables still play', async () => {
  const plain = (await rare('no-world.py')).at();
  expect(plain.maze).toBeUndefined();
  expect(plain.variables.map(({ name }) => name)).toContain('counts');
  const large = (await rare('too-many-vertices.js')).at();
  expect(large.maze).toBeUndefined();
  expect(large.act.scene.note).toBe('The graph in adj has 250 vertices, and Mazewalk draws up to 200.');
});

test('a hint comes before each guess', async () => {
  const first = async (name, hints) => (await rare(name, hints)).acts[0].scene.drawing.maze;
  expect(sizeOf(await first('two-examples.js', { walls: ['1'] }))).toEqual({ rows: 3, cols: 4, walls: 9 });
  expect(sizeOf(await first('two-examples.js', { world: 'tall' }))).toEqual({ rows: 4, cols: 3, walls: 3 });
  expect((await first('walls-and-size.py', { order: 'row-column' })).isBlocked(2 * 7)).toBe(true);
  expect((await first('bellman-ford.py', {})).isDirected).toBe(true);
  expect((await first('bellman-ford.py', { isDirected: false })).isDirected).toBe(false);
  expect(sizeOf(await first('parents-by-index.js', { world: 'matrix', kind: 'grid' }))).toMatchObject({
    rows: 5,
  });
});
