import { expect, test } from 'vitest';
import { checkWorking } from '../../src/formats/mazes/check-working';
import { readMaze } from '../../src/formats/mazes/read-maze';
import { wallArt } from '../../src/formats/writers/wall-art';
import { writeToString } from '../../src/formats/writers/text-writer';
import { finish } from '../../src/graph/job';
import { distancesFrom } from '../support/brute-force';
import { anySeed, fc, mazeOf } from '../support/runs';

function checked(...lines) {
  const read = readMaze(lines.join('\n'));
  return read.working && finish(checkWorking(read, read.working));
}

test('the one wrong distance is found, wherever the count begins and in either base', () => {
  fc.assert(
    fc.property(anySeed, fc.nat(34), fc.nat(34), fc.constantFrom(10, 36), (seed, origin, slip, base) => {
      fc.pre(origin !== slip);
      const maze = mazeOf({ rows: 5, cols: 7, seed, braid: 30 });
      const truth = distancesFrom(maze, origin);
      const art = writeToString(
        wallArt(maze, { label: (cell) => (truth[cell] + 2 * (cell === slip)).toString(base) }),
      );
      expect(checked(art).wrong.map(({ cell, right }) => [cell, parseInt(right, base)])).toEqual([
        [slip, truth[slip]],
      ]);
    }),
  );
});

test('distances among tiles are checked too', () => {
  expect(checked('######', '#0123#', '#1##4#', '#2346#', '######').sentences).toEqual([
    'Counting from 0 at b2, 1 of 10 distances is wrong: e4 has 6, and should have 5.',
  ]);
});

test.each([
  [['S**G', '.##.', '....'], true, 'is a shortest route from a1 to d1, of 3 moves'],
  [['S..G', '*##*', '****'], false, 'It covers 8 cells, and a shortest one covers 4'],
  [['S*.G', '.##.', '....'], false, 'it has a gap'],
  [['+-+-+-+', '|S|* G|', '+ + + +', '|     |', '+-+-+-+'], false, 'crosses a wall'],
])('the trail in %j', (lines, isShortest, words) => {
  expect(checked(...lines)).toMatchObject({ isShortest, sentences: [expect.stringContaining(words)] });
});

test('floor is no trail', () => {
  expect([checked('#####', '#S.G#', '#####'), checked('+-+-+', '|. .|', '+-+ +', '|. .|', '+-+-+')]).toEqual([
    undefined,
    undefined,
  ]);
});
