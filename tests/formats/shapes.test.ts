import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { readMask, readMaskText } from '../../src/formats/mazes/read-mask';
import { readMazeOrGraph } from '../../src/formats/read-any';
import { markedBy } from '../../src/formats/writers/marked-maze';
import { writeMaze } from '../../src/formats/writers/write-maze';
import { linkToRun, readExploreLink } from '../../src/links/explore-link';
import { maskOf } from '../../src/maze/masked-grid';
import { whyMaskUnsupported } from '../../src/maze/shapes';
import { makeMaze } from '../../src/run/make-maze';
import { planOf } from '../../src/run/plan';
import { applyChanges, DEFAULT_SETUP, discardDrawn, mazeSpecOf } from '../../src/run/setup';
import { passagesOf } from '../support/brute-force';
import { fc } from '../support/runs';
import { anyShapedSetup } from '../support/shapes';

const namedPassages = (maze) =>
  passagesOf(maze).map(
    ([one, other]) => `${maze.nameOf(one)} ${maze.nameOf(other)} ${maze.cost(one, other)}`,
  );

test('a maze of any shape comes back from its link, from its link as a drawing, and from its JSON', () => {
  fc.assert(
    fc.property(anyShapedSetup, (shaped) => {
      const setup = { ...shaped, braid: 40, costs: true };
      const maze = makeMaze(setup);
      for (const sent of [setup, applyChanges(setup, { drawn: maze })]) {
        const back = readExploreLink(linkToRun(sent, 0).split('?')[1]).setup;
        expect([mazeSpecOf(back).shape, namedPassages(back.drawn ?? makeMaze(back))]).toEqual([
          setup.shape,
          namedPassages(maze),
        ]);
      }
      const json = writeMaze('json', markedBy(planOf(setup), maze));
      const read = readMazeOrGraph(json);
      expect(JSON.parse(json).version).toBe(setup.mask ? 3 : setup.shape === 'square' ? 1 : 2);
      expect([maskOf(read.maze.grid), read.warnings]).toEqual([setup.mask, []]);
      expect(namedPassages(read.maze)).toEqual(namedPassages(maze));
      expect(read.maze.nameOf(read.goals[0])).toBe(maze.nameOf(planOf(setup).goals.cells[0]));
    }),
  );
});

const MASKED = {
  version: 3,
  shape: 'square',
  rows: 2,
  cols: 3,
  passages: [
    [1, 2],
    [1, 4],
    [3, 4],
  ],
  blocked: [0, 5],
  start: 2,
  goals: [3],
  mask: ['X..', '..X'],
};

test('JSON keeps a thin mask for the next generator, and still lists its cells as blocked', () => {
  const read = readMazeOrGraph(JSON.stringify(MASKED));
  const opened = applyChanges(DEFAULT_SETUP, { drawn: read.maze });
  expect(applyChanges(opened, discardDrawn(opened)).mask).toEqual(readMaskText('X..\n..X'));
  expect(JSON.parse(writeMaze('json', read))).toEqual(MASKED);
});

test('JSON keeps a blocked cell apart from those that the mask leaves out', () => {
  const file = {
    ...MASKED,
    passages: [
      [1, 2],
      [1, 4],
    ],
    blocked: [0, 3, 5],
    goals: [4],
  };
  const read = readMazeOrGraph(JSON.stringify(file));
  expect([read.maze.size, read.maze.isBlocked(2)]).toEqual([4, true]);
  expect(JSON.parse(writeMaze('json', read))).toEqual(file);
});

test('a masked maze as version 1 wrote it opens with blocked cells', () => {
  const { maze } = readMazeOrGraph(
    JSON.stringify({ ...MASKED, version: 1, shape: undefined, mask: undefined }),
  );
  expect([maze.size, maze.isBlocked(0), namedPassages(maze)]).toEqual([
    6,
    true,
    ['b1 c1 1', 'b1 b2 1', 'a2 b2 1'],
  ]);
});

test.each([
  [{ mask: 'X..' }, 'must be a list'],
  [{ mask: ['X..'] }, 'has 1 row, and the maze has 2'],
  [{ mask: ['X..', '.X'] }, '3 long'],
  [{ mask: ['X..', '..#'] }, 'X and dots'],
  [{ mask: ['.X.', '.X.'] }, '2 pieces'],
  [{ mask: ['XXX', 'XXX'] }, 'leaves out every cell'],
  [{ start: 0 }, 'the mask leaves that cell out'],
  [{ passages: [[0, 1]] }, 'the mask leaves that cell out'],
  [{ shape: 'polar', mask: ['.', '.'] }, 'A circular maze cannot have a mask'],
])('masked JSON with %j is refused', (changes, cause) => {
  expect(() => readMazeOrGraph(JSON.stringify({ ...MASKED, ...changes }))).toThrow(cause);
});

const OUT = [1, 0, 0, 0, 0, 1];
const bytes = (text) => new TextEncoder().encode(text);

test.each([
  ['plain', bytes('X..\n..X\n')],
  ['from Windows', bytes('\ufeffx..\r\n..x  \r\n\r\n')],
  ['from a spreadsheet', bytes('X,.,.\n.,.,X')],
  [
    'a grey PNG',
    encode({ width: 3, height: 2, channels: 1, data: Uint8Array.from(OUT, (isOut) => (isOut ? 20 : 240)) }),
  ],
  [
    'a clear PNG',
    encode({
      width: 3,
      height: 2,
      channels: 4,
      data: Uint8Array.from(OUT.flatMap((isOut) => [0, 0, 0, 255 * isOut])),
    }),
  ],
])('a mask is read: %s', (_, file) => {
  expect(readMask(file)).toEqual({ rows: 2, cols: 3, isOut: Uint8Array.from(OUT) });
});

test.each([
  ['', 'empty'],
  ['X..\n.X', "Line 2: This row's length is 2"],
  ['X.#', '“#” cannot be part'],
])('the mask %j is refused', (text, cause) => {
  expect(() => readMask(bytes(text))).toThrow(cause);
});

test('whether a mask is in pieces depends on the shape', () => {
  const mask = readMaskText('X.\n.X');
  expect([whyMaskUnsupported('square', mask), whyMaskUnsupported('hex', mask)]).toEqual([
    expect.stringContaining('2 pieces'),
    undefined,
  ]);
});
