import { deflateSync } from 'node:zlib';
import { encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/formats/input-error';
import { readPng } from '../../src/formats/mazes/png';
import { readMask } from '../../src/formats/mazes/read-mask';
import { readMazeOrGraph } from '../../src/formats/read-any';
import { fc } from '../support/runs';

function refusalOf(source) {
  try {
    readMazeOrGraph(source);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

describe('a PNG', () => {
  const number = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = (type, data = Buffer.alloc(0)) =>
    Buffer.concat([number(data.length), Buffer.from(type), data, number(0)]);
  /** Of a byte a pixel, in grey. */
  const header = (width, height) =>
    chunk('IHDR', Buffer.concat([number(width), number(height), Buffer.from([8, 0, 0, 0, 0])]));
  const png = (...chunks) =>
    Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...chunks, chunk('IEND')]);
  const zeros = (count) => deflateSync(Buffer.alloc(count));
  const BLACK = chunk('IDAT', zeros(6 * 5));
  const BOMB = zeros(30e6);
  const stripes = Uint8Array.from({ length: 300_000 }, (_, x) => 255 * (x % 2));
  const colours = Uint8Array.from({ length: 3 * 250_000 }, (_, at) => (at / 3) >> (8 * (at % 3)));

  test.each([
    ['more data than pixels', png(header(5, 5), chunk('IDAT', BOMB)), 'more data than its 5 by 5 pixels'],
    ['too little data', png(header(5, 6), BLACK), 'damaged or cut short'],
    ['no height', png(header(5, 0), BLACK), 'empty: it is 5 by 0'],
    ['no width', png(header(0, 5), BLACK), 'empty: it is 0 by 5'],
    [
      'a huge header that is not first',
      png(chunk('teXt', Buffer.alloc(9)), header(9e4, 9e4), BLACK),
      '17 million',
    ],
    [
      'endless chunks',
      png(header(5, 5), Buffer.concat(Array(100_000).fill(chunk('IDAT')))),
      '100,000 chunks',
    ],
    ['one long row', encode({ width: 300_000, height: 1, channels: 1, data: stripes }), 'at most 2001'],
    ['countless colours', encode({ width: 500, height: 500, channels: 3, data: colours }), '200,000 colours'],
  ])('with %s is refused', (_, bytes, message) => {
    expect(refusalOf(bytes)).toContain(message);
  });

  test('with no height is no mask', () => {
    expect(() => readMask(png(header(5, 0), BLACK))).toThrow('empty');
  });

  test.each([
    // It could not be unpacked, so it cannot have been tried.
    ['a colour profile', [chunk('iCCP', Buffer.from('a\0\0not packed')), BLACK]],
    ['a second header', [header(9e4, 9e4), BLACK]],
    ['bytes after its pixels', [BLACK, chunk('IDAT', Buffer.alloc(1e6, 7))]],
  ])('is read without %s', (_, chunks) => {
    expect(readPng(png(header(5, 5), ...chunks))).toEqual({
      width: 5,
      height: 5,
      colours: new Int32Array(25),
    });
  });

  test('that is stored unpacked, in long blocks, is read whole', () => {
    const rows = Buffer.concat(Array(500).fill(Buffer.from([0, ...Array(500).fill(255)])));
    const { colours } = readPng(png(header(500, 500), chunk('IDAT', deflateSync(rows, { level: 0 }))));
    expect(new Set(colours)).toEqual(new Set([0xffffff]));
  });

  test('with any byte changed is read or refused', () => {
    const whole = encode({ width: 5, height: 5, channels: 1, data: stripes.slice(0, 25) });
    fc.assert(
      fc.property(fc.nat(whole.length - 1), fc.nat(255), (at, byte) => {
        expect(() => refusalOf(whole.with(at, byte))).not.toThrow();
      }),
    );
  });
});

describe('DOT', () => {
  const nested = (depth) => `graph {${'subgraph {'.repeat(depth)}a -- b${'}'.repeat(depth)}}`;
  const edgesOf = (text) => {
    const { maze } = readMazeOrGraph(text);
    const { names } = maze;
    return names.flatMap((name, cell) =>
      maze
        .neighbours(cell)
        .flatMap((next) => (next > cell ? `${name}-${names[next]} ${maze.cost(cell, next)}` : [])),
    );
  };

  test.each([
    [nested(100), ['a-b 1']],
    [`graph { ${'a -- b -- '.repeat(10_000)} a }`, ['a-b 1']],
    ['GRAPH g { rankdir=LR; /* x\n*/ a, b -- c # y\n edge [color=red] }', ['a-c 1', 'b-c 1']],
    ['graph { {a -- b} -- c }', ['a-b 1', 'a-c 1', 'b-c 1']],
    ['graph { 1a -- 2b [label=3]; 2b -- 01 [label=1] }', ['1a-2b 3', '2b-01 1']],
    ['graph { a:n -- "b \\"c\\"" [label=<<b>x</b>>] [weight="1" + "2"] }', ['a-b "c" 12']],
  ])('%#: is read', (text, edges) => {
    expect(edgesOf(text).toSorted()).toEqual(edges);
  });

  const group = `{${[...Array(200).keys()].join(' ')}}`;
  test.each([
    [nested(101), 'nested at most 100 deep'],
    [nested(5000), 'nested at most 100 deep'],
    [`graph { ${Array(9).fill(group).join(' -- ')} }`, 'at most 200,000 edges'],
    ['graph { a }\ngraph { b }', 'Line 2: There is more than one graph'],
    ['graph {\na -- b\n', 'Line 2: This DOT is cut short'],
    ['graph {\na -- b [label=2]\n\nb -- a [label=-3]\n}', 'Line 4: The weight of the edge from “b” to “a”'],
  ])('%#: is refused', (text, message) => {
    expect(refusalOf(text)).toContain(message);
  });
});

describe('a huge graph is refused as a graph', () => {
  const many = (write, between = '\n') => Array.from({ length: 250_000 }, (_, n) => write(n)).join(between);
  test.each([
    ['edges', () => many((n) => `town${n} town${n + 1} 3`)],
    ['numbered edges', () => many((n) => `${n % 99} ${99 + (n % 50)}`)],
    ['an adjacency list', () => many((n) => `v${n}: v${n + 1}, v0`)],
    ['a list of pairs', () => `[${many((n) => `(${n}, ${n + 1})`, ', ')}]`],
    ['DOT', () => `graph { ${many((n) => `v${n} -- v${n + 1}`, '; ')} }`],
    ['JSON', () => `{"version":1,"shape":"graph","passages":[${many((n) => `[${n},0]`, ',')}]}`],
  ])('%s', (_, text) => {
    expect(refusalOf(text())).toMatch(/^A graph can have at most 200 vertices, and its text at most \d/);
  });

  test('and a huge maze as a maze', () => {
    expect(refusalOf(many(() => '#.#.#.#.#.#.#.#'))).toContain('A maze can have at most 2001');
  });
});

test('a long column of numbers is not a heading upon a heading', () => {
  expect(() => readMazeOrGraph([...Array(20_000).keys()].join('\n'), { as: 'edges' })).toThrow(
    '200 vertices',
  );
});
