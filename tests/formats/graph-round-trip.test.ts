import { describe, expect, test } from 'vitest';
import { Question } from '../../src/formats/question';
import { readMazeOrGraph } from '../../src/formats/read-any';
import { writeMaze } from '../../src/formats/writers/write-maze';
import { NamedGraph } from '../../src/graph/named-graph';
import { fc } from '../support/runs';
import { WRITERS } from './graph-writers';

const WORDS = ['A', 'B', 'E', 'G', 'S', 'x', 'h', 'v1', 'v2', 'Köln', 'Oslo', 'Timișoara', '北京', 'Mill'];
const AWKWARD = [
  ...WORDS,
  'New York',
  'Cluj-Napoca',
  'a,b',
  'say "q" now',
  '<b>&',
  "d'Or",
  'Room 7',
  'a\\b',
  'x: y',
  '12',
  'C#',
];

const anyCost = fc.oneof(
  fc.integer({ min: 0, max: 9 }),
  fc.integer({ min: 1, max: 2000 }).map((number) => number / 100),
  fc.integer({ min: 0, max: 99_999_000 }).map((number) => number / 1000),
);

function anyNames(kind) {
  if (kind === 'any' || kind === 'words')
    return fc.shuffledSubarray(kind === 'any' ? AWKWARD : WORDS, { minLength: 3, maxLength: 9 });
  return fc
    .integer({ min: 3, max: 14 })
    .map((size) => Array.from({ length: size }, (_, cell) => String(cell + Number(kind === 'from 1'))));
}

/** Its first two edges make a path from the first vertex, with no way back, so a directed one shows that it is. */
const anyGraph = (kind) =>
  fc
    .tuple(
      anyNames(kind),
      fc.boolean(),
      anyCost,
      fc.array(fc.tuple(fc.nat(), fc.nat(), anyCost), { maxLength: 30, size: 'medium' }),
    )
    .map(([names, isDirected, first, listed]) => {
      const all = [
        [0, 1, first],
        [1, 2, 3],
        ...listed.map(([from, to, cost]) => [from % names.length, to % names.length, cost]),
      ];
      const keyOf = ([from, to]) => (isDirected && from + to !== 1 ? [from, to] : [from, to].sort()).join();
      const edges = all.filter(
        (edge, index) =>
          edge[0] !== edge[1] && all.findIndex((other) => keyOf(other) === keyOf(edge)) === index,
      );
      return { names, edges, isDirected };
    });

function arcsOf({ names, edges, isDirected }) {
  const arcs = edges.flatMap(([from, to, cost]) => [
    [from, to, cost],
    ...(isDirected ? [] : [[to, from, cost]]),
  ]);
  return arcs.map(([from, to, cost]) => `${names[from]} > ${names[to]}: ${cost}`).sort();
}

const SAVED = [
  (text) => text,
  (text) => `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`,
  (text) => `\`\`\`\n${text}\n\`\`\`\n`,
];

describe.each(Object.entries(WRITERS))('%s', (_, { names, plain, edgesOnly, isMatrix, options, write }) => {
  test('reads back as the graph that was written', () => {
    fc.assert(
      fc.property(anyGraph(names), fc.constantFrom(...SAVED), (graph, save) => {
        // With every pair joined, nothing shows that 0 is a cost.
        const { length } = graph.names;
        fc.pre(!isMatrix || arcsOf(graph).length < length * (length - 1));
        const text = save(write(graph));
        const told = plain && graph.isDirected ? { ...options, isDirected: true } : options;
        let read;
        try {
          read = readMazeOrGraph(text, told);
        } catch (error) {
          // A matrix with one empty half does not settle its own meaning.
          if (!isMatrix || !(error instanceof Question)) throw new Error(`${error.message}\n${text}`);
          expect(
            error.rivals.map((rival) => rival.read && arcsOf(rival.read.maze)),
            text,
          ).toContainEqual(arcsOf(graph));
          return;
        }
        expect(read.maze.names && arcsOf(read.maze), text).toEqual(arcsOf(graph));
        expect([read.maze.isDirected, read.warnings], text).toEqual([graph.isDirected, []]);
        expect(read.notes[0]).toMatch(graph.isDirected ? /^Edges are one-way, / : /^Edges are two-way, /);
        if (!edgesOnly) expect(read.maze.names, text).toEqual(graph.names);
      }),
      { numRuns: 60 },
    );
  });
});

test.each(['json', 'dot'])('a graph that is exported as %s opens as it was', (format) => {
  fc.assert(
    fc.property(
      fc.oneof(anyGraph('any'), anyGraph('from 0')),
      anyCost,
      ({ names, edges, isDirected }, estimate) => {
        const vertices = names
          .toReversed()
          .map((name, cell) => ({ name, x: 2 * cell, y: cell % 2, estimate: cell === 1 ? 0 : estimate }));
        const maze = new NamedGraph({ vertices, edges, isDirected });
        const read = readMazeOrGraph(writeMaze(format, { maze, start: 0, goals: [1] }));
        const essence = (graph) => [
          graph.names,
          graph.edges,
          graph.isDirected,
          graph.vertices.map((vertex) => vertex.estimate),
        ];
        expect([essence(read.maze), read.warnings]).toEqual([essence(maze), []]);
      },
    ),
  );
});

test.each([
  [2, false, 7, 0],
  [4, true, 7, 0],
  [4, false, 0, 0],
  [4, false, 1.5, 0],
  [4, false, 7, 0.5],
])(
  'JSON has version %i where directed is %s, a cost %d and an estimate %d',
  (version, isDirected, cost, estimate) => {
    const vertices = ['A', 'B'].map((name, x) => ({ name, x, y: 0, estimate }));
    const maze = new NamedGraph({ vertices, edges: [[1, 0, cost]], isDirected });
    expect(JSON.parse(writeMaze('json', { maze, start: 0, goals: [1] })).version).toBe(version);
  },
);
