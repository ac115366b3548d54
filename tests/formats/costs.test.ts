import { describe, expect, test } from 'vitest';
import { readMazeOrGraph } from '../../src/formats/read-any';
import { Random } from '../../src/graph/random';
import { fromPlainData, toPlainData } from '../../src/ui/platform/plain-read-maze';
import { anySeed, fc } from '../support/runs';
import { readingsOf } from '../support/readings';

const text = (...lines) => lines.join('\n');
const WALL = null;

/** Each row's costs, with null for a wall. */
function costsOf({ maze }) {
  const { rows, cols } = maze.grid;
  const costAt = (cell) => (maze.isBlocked(cell) ? WALL : maze.cellCost(cell));
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => costAt(row * cols + col)),
  );
}

const joined = (grid, between, around = (row) => row, end = '\n') =>
  grid.map((row) => around(row.join(between))).join(end);
const spelt = (grid, wall, number = String) =>
  grid.map((row) => row.map((cost) => (cost === WALL ? wall : number(cost))));

const WRITERS = {
  spaces: (grid) => joined(spelt(grid, '#'), ' '),
  'padded columns under a size': (grid) =>
    `${grid.length} ${grid[0].length}\n${joined(
      spelt(grid, '     -1', (cost) => String(cost).padStart(7)),
      ' ',
    )}`,
  'CSV from Windows': (grid) => `\ufeff${joined(spelt(grid, 'X'), ',', undefined, '\r\n')}\r\n`,
  'a German spreadsheet': (grid) =>
    `Kosten;;;\n;;;\n${joined(
      spelt(grid, 'x', (cost) => String(cost).replace('.', ',')),
      ';',
      (row) => `;${row};;`,
    )}\n;;;`,
  tabs: (grid) => joined(spelt(grid, 'inf'), '\t'),
  pandas: (grid) =>
    joined([['', ...grid[0].keys()], ...spelt(grid, 'inf').map((row, at) => [at, ...row])], ','),
  savetxt: (grid) =>
    joined(
      spelt(grid, 'inf', (cost) => cost.toExponential(18)),
      ' ',
    ),
  Python: (grid) =>
    `costs = [\n${joined(spelt(grid, "float('inf')"), ', ', (row) => `    [${row}],  # a row`)}\n]`,
  'NumPy, printed': (grid) => `[${joined(spelt(grid, 'inf'), ' ', (row) => `[ ${row}]`, '\n ')}]`,
  JSON: (grid) => JSON.stringify(grid),
  Java: (grid) =>
    `double[][] costs = {${joined(spelt(grid, 'Double.POSITIVE_INFINITY'), ', ', (row) => `{${row}}`, ',\n')}};`,
};

function randomGrid(seed, rows, cols, costOf) {
  const random = new Random(seed);
  return Array.from({ length: rows }, () => Array.from({ length: cols }, () => costOf(random)));
}
const anySize = [fc.integer({ min: 3, max: 8 }), fc.integer({ min: 5, max: 9 })] as const;

describe.each(Object.entries(WRITERS))('%s', (_, write) => {
  test('gives back its costs, with no question unless it is square', () => {
    fc.assert(
      fc.property(
        anySeed,
        ...anySize,
        fc.constantFrom(1, 4),
        fc.boolean(),
        (seed, rows, cols, parts, hasWalls) => {
          const grid = randomGrid(seed, rows, cols, (random) =>
            hasWalls && random.below(10) === 0 ? WALL : (2 + random.below(200)) / parts,
          );
          const file = write(grid);
          const readings = readingsOf(file);
          if (rows !== cols) expect(Object.keys(readings), file).toEqual(['']);
          expect(costsOf(readings[''] ?? readings['--as costs']), file).toEqual(grid);
        },
      ),
      { numRuns: 60 },
    );
  });
});

test('digits side by side need no flag, and run from corner to corner', () => {
  fc.assert(
    fc.property(
      anySeed,
      fc.integer({ min: 4, max: 12 }),
      fc.integer({ min: 4, max: 12 }),
      (seed, rows, cols) => {
        const grid = randomGrid(seed, rows, cols, (random) => 1 + random.below(9));
        const read = readMazeOrGraph(`Day 15\n\n${joined(grid, '')}\n`);
        expect([costsOf(read), read.start, read.goals]).toEqual([grid, 0, [rows * cols - 1]]);
        expect(read.notes[0]).toContain('start’s own cost is not counted');
      },
    ),
    { numRuns: 200 },
  );
});

test('marks and walls may stand among digits, and the terrain survives the worker', () => {
  const read = fromPlainData(structuredClone(toPlainData(readMazeOrGraph(text('2S637', '13#03', '2G865')))));
  expect([costsOf(read), read.start, read.goals]).toEqual([
    [
      [2, 1, 6, 3, 7],
      [1, 3, WALL, 0, 3],
      [2, 1, 8, 6, 5],
    ],
    1,
    [11],
  ]);
  expect(read.notes.join(' ')).toMatch(/“#” is a wall\. .*cost 1\. A 0 is a cell that costs nothing/);
});

test.each([
  [text('31 7 90 4', '18 2 65 12', '5 44 9 27', '8 16 3 70'), ['--as costs', '--as matrix']],
  [text('1 5 inf 2', '3 1 1 2', '4 inf 2 9', '1 1 1 1'), ['--as costs', '--as matrix']],
  [text('12,7,33', '8,41,5', '19,2,60', '14,9,27'), ['--as costs', '--as edges']],
  [text('1,0,1,7', '2,0,2,14', '3,1,3,16', '4,2,4,10', '5,3,4,2'), ['--as costs', '--as edges']],
  [text('. . 5 5 .', '. . 5 5 .', '. . . 5 .', '. . . . .'), ['--as costs', '--as maze']],
  [text('#######', '#S222.#', '#.##2##', '#...2G#', '#######'), ['--as costs', '--as maze']],
  [text('5 3 0 8 0', '7 0 1 2 0', '9 0 4 6 3'), ['--as costs --wall 0', '--as costs --cost 0=0']],
  [text('5,3,,8,2', '7,7,1,4,', '9,4,4,6,1'), ['--as costs --wall " "', '--as costs --cost " =1"']],
  [
    text('0,1,2,3,4', '5,3,2,8,1', '7,7,1,2,9'),
    ['--as costs --first-line heading', '--as costs --first-line row'],
  ],
])('%j raises a question', (file, flags) => {
  const readings = readingsOf(file);
  expect(Object.keys(readings)).toEqual(flags);
  expect(Object.values(readings)).not.toContain(undefined);
});

test.each([
  [text('11637', '1383', '21365'), /Line 2: .*length is 4/],
  [text('5 3 2 8', '7 7 1', '9 1 4 6'), /Line 2: .*length is 3/],
  [text('5 3 2 8', '7 -4 1 2', '9 1 4 6'), /Line 2: .*“-4”.*0 or more/],
  [text('5 3 1.2345 8', '7 7 1 2', '9 1 4 6'), /three decimals/],
  [text('5 3 100000 8', '7 7 1 2', '9 1 4 6'), /0 to 99999/],
  [text('11o37', '13813', '21365'), /Line 1: “o” is not a cost/],
  [text('4 5', '11637', '13813', '21365'), /cut short/],
  ['1234567\n7654321\n'.repeat(501), /at most 1000 rows/],
])('refusal %#: $1', (file, cause) => expect(() => readMazeOrGraph(file)).toThrow(cause));

test('the largest grid opens, though it has more commas than a graph may', () => {
  const grid = randomGrid(1, 1000, 1000, (random) => 1 + random.below(999));
  const { maze } = readMazeOrGraph(joined(grid, ','));
  expect([maze.size, maze.cellCost(123_456)]).toEqual([1e6, grid[123][456]]);
});

describe('a map of tiles', () => {
  const MAP = text('S.FF..', '.#FF#.', '..FF.G');
  const truth = (cost) => [
    [1, 1, cost, cost, 1, 1],
    [1, WALL, cost, cost, WALL, 1],
    [1, 1, cost, cost, 1, 1],
  ];

  test('keeps digits as costs, among dots or blanks', () => {
    expect(costsOf(readMazeOrGraph(MAP.replaceAll('F', '7')))).toEqual(truth(7));
    const walled = text('#######', '#S 77 #', '# #77 #', '#  77G#', '#######');
    expect(costsOf(readMazeOrGraph(walled))[2]).toEqual([WALL, 1, WALL, 7, 7, 1, WALL]);
  });

  test.each([
    ['F', 5],
    ['T', 5],
    ['~', 10],
    ['m', 5],
  ])('with %s offers it as ground, and takes a cost for it', (symbol, cost) => {
    const file = MAP.replaceAll('F', symbol);
    expect(Object.values(readingsOf(file)).map(costsOf)[0]).toEqual(truth(cost));
    expect(costsOf(readMazeOrGraph(file, { legend: new Map([[symbol, 2.5]]) }))).toEqual(truth(2.5));
  });

  test('with distances written in it has no costs', () => {
    const read = readMazeOrGraph(text('#######', '#01234#', '#1###5#', '#23457#', '#######'));
    expect([read.maze.hasTerrain, read.working.numbers.size]).toEqual([false, 12]);
  });
});

describe('a grid with walls and weights', () => {
  const PROGRAM = text(
    'field = GridWithWeights(4, 3)  # width, height',
    'field.walls = [(1, 2)]',
    'field.weights = {loc: 5 for loc in [(2, 0),',
    '                                    (2, 1)]}',
  );
  const TRUTH = [
    [1, 1, 5, 1],
    [1, 1, 5, 1],
    [1, WALL, 1, 1],
  ];

  test.each(['start, goal = (0, 1), (3, 0)', 'a_star_search(field, (0, 1), (3, 0))'])(
    'is read with %s',
    (ends) => {
      const read = readMazeOrGraph(text(PROGRAM, ends));
      expect([costsOf(read), read.start, read.goals]).toEqual([TRUTH, 4, [3]]);
    },
  );

  test('may number its walls, and give each weight', () => {
    const file = text(
      'W = [from_id_width(id, width=4) for id in [9]]',
      'g = GridWithWeights(4, 3)',
      'g.walls = W',
      'g.weights = {(2, 0): 5, (2, 1): 5}',
    );
    expect(costsOf(readMazeOrGraph(file))).toEqual(TRUTH);
  });

  test.each([
    [text(PROGRAM, 'field.weights[(0, 0)] = 9'), /Line 5: .*not run/],
    [text(PROGRAM, 'field.walls = [(1, y) for y in range(2)]'), /Line 5: .*not run/],
    [PROGRAM.split('\n').slice(1).join('\n'), /GridWithWeights\(10, 10\)/],
    ['GridWithWeights grid(10, 10);\ngrid.forests = {L{3, 4}, L{3, 5}};', /not as the Python/],
  ])('is refused where a part cannot be read: %#', (file, cause) =>
    expect(() => readMazeOrGraph(file)).toThrow(cause),
  );

  const printed = (...rows) => text('_'.repeat(15), ...rows, '~'.repeat(15));

  test('keeps its costs when they are printed', () => {
    const read = readMazeOrGraph(printed(' A  .  5  5  5 ', ' . ###### 5  5 ', ' .  .  5  5  Z '));
    expect([costsOf(read)[1], read.start, read.goals]).toEqual([[1, WALL, WALL, 5, 5], 0, [14]]);
  });

  test.each([
    [
      printed(' A  1  6  11 12', ' 1  2  7  12 13', ' 2 ### 12 17 14', ' 3  4  9  14 Z '),
      'distances that a search found',
    ],
    [printed(' A  @  @  @  @ ', ' . ###### .  @ ', ' .  .  .  .  Z '), 'forest would be lost'],
  ])('does not lose its costs unasked when a search is printed: $1', (file, doubt) => {
    expect(() => readMazeOrGraph(file)).toThrow(doubt);
  });
});
