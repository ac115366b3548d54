import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/formats/input-error';
import { readMaze, refuseLargeMaze } from '../../src/formats/mazes/read-maze';
import { decodeText } from '../../src/formats/text/decode';
import { passagesOf } from '../support/brute-force';
import { SAMPLES, THIN_PASSAGES, TILE_PASSAGES } from './maze-samples';

const text = (...lines) => lines.join('\n');
const eachLine = (change) => (sample) => sample.split('\n').map(change).join('\n');
const endsOf = (sample) => {
  const { start, goals } = readMaze(sample);
  return [start, goals];
};

const HARMLESS = {
  CRLF: (sample) => `${sample}\n`.replaceAll('\n', '\r\n'),
  'CR alone': (sample) => sample.replaceAll('\n', '\r'),
  'a byte-order mark': (sample) => `\ufeff${sample}`,
  'UTF-16': (sample) => decodeText(Buffer.from(`\ufeff${sample}`, 'utf16le')),
  'blank lines': (sample) => `\n \n${sample}\n\n  \n`,
  indentation: eachLine((line) => `    ${line}`),
  'a tab': eachLine((line) => `\t${line}`),
  'blank columns': eachLine((line) => `${line}   `),
  'no-break spaces': (sample) => sample.replaceAll(' ', '\u00a0'),
  'a fence': (sample) => `Here it is:\n\`\`\`text\n${sample}\n\`\`\`\nThanks!`,
  'a title': (sample) => `MAZE 3\n======\n\n${sample}`,
  'a comment': (sample) => `# my maze\n${sample}`,
};

describe.each(SAMPLES)('$family, $style', ({ family, sample, isTiles, ends }) => {
  test('is read', () => {
    const read = readMaze(sample);
    expect([read.family, read.start, read.goals]).toEqual([family, ...ends]);
    expect(passagesOf(read.maze)).toEqual(isTiles ? TILE_PASSAGES : THIN_PASSAGES);
    expect(read.warnings).toHaveLength(family === 'MovingAI' ? 1 : 0);
  });

  test.each(Object.keys(HARMLESS))('is the same with %s', (change) => {
    expect(readMaze(HARMLESS[change](sample))).toEqual(readMaze(sample));
  });
});

test.each(['3 4', '4,3', '3x4', '3\n4'])('the size line %j changes nothing', (size) => {
  for (const { sample } of SAMPLES.filter(({ isTiles, family }) => isTiles && family !== 'MovingAI'))
    expect(readMaze(text(size, sample))).toEqual(readMaze(sample));
});

test('a size line of ones and zeros is told from a row', () => {
  const rows = (count, row) => Array(count).fill(row);
  expect(readMaze(text('10', ...rows(10, '0000000001'))).maze.grid.rows).toBe(10);
  expect(readMaze(text('10', ...rows(10, '00'))).maze.grid.rows).toBe(11);
});

test('without marks, two openings are the ends; otherwise the first and last open cells are', () => {
  expect(endsOf(text('+-+ +-+', '|     |', '+ +-+-+', '      |', '+-+-+-+'))).toEqual([1, [3]]);
  expect(endsOf(text('┌─╴↓╶─┐', '│     │', '│ ╶───┘', '│     →', '└─────╴'))).toEqual([1, [5]]);
  expect(endsOf(text('#####', '#   #', '    #', '# ###'))).toEqual([10, [16]]);
  expect(endsOf(text('#####', '# S #', '#   #', '#####'))).toEqual([7, [13]]);
  expect(endsOf(text('#####', '# G #', '#  E#', '#####'))).toEqual([6, [7, 13]]);
});

test.each([
  ['', 1, 'empty'],
  [text('', 'Dear class,', 'no maze today.'), 2, 'no maze'],
  ['PNG\0\0', 1, 'not text'],
  [text('###', '###'), 1, 'all wall'],
  [text('Title', '#S#', '#A#'), 3, 'second start'],
  [text('#S#', '#x#', '#G#'), 2, '“x” in column 2'],
  [text('-@-', '--', '---'), 2, 'length is 2'],
  [text('0,1,0', '0,,0'), 2, 'Value 2 of this row is empty'],
  [text('0,1,0', '0,7,0'), 2, '“7”'],
  [text('NaN,1,1,1,1', '0,0,0,0,0'), 1, '“NaN”'],
  [text('111', '101', '111', '', '111', '101', '111'), 4, 'more than one'],
  [text('#######', '#S    #', '# ### #', '# #'), 4, 'cut short'],
  [text('4 3', 'S.#', '..#', '#.G'), 4, 'cut short'],
  [text('type octile', 'height 3', 'width 2', 'map', '..', '.@'), 6, 'cut short'],
  [text('+-+-+', '|   |', '+-+ +', '|   |'), 4, 'cut short'],
  [text('+-+-+', '|   |', '+-+'), 3, 'cut short'],
  [text('+-+-+-+-+', '|       |', '+ + +-+ +'), 3, 'cut short'],
  [text(' _______', '|  _    |'), 2, 'cut short'],
  [text('┌───┐', '│ ╷ │', '├─┘ │'), 3, 'cut short'],
  [text('+-+ +-+', '| | | |', '+-+ +-+'), 2, 'more than one'],
  [text('+-+-+', '|   |', '+-+-+', '', '+-+-+', '|   |', '+-+-+'), 4, 'more than one'],
  [text('####', '#  #', '####', '', '####', '#  #', '####'), 4, 'more than one'],
  [text('###  ###', '# #  # #', '###  ###'), 1, 'more than one'],
  ['#.'.repeat(1001), 1, 'at most 2001'],
  ['#.\n'.repeat(2002), 1, 'at most 2001'],
  [text('{"version":1}', '{"version":1}'), 2, 'more than one'],
  [text('{', '"version": 1,', '"rows": 2'), 3, 'cut short'],
  [text('{', '"version": 5}'), 2, 'newer Mazewalk'],
  [text('{"version":1,"rows":2,"cols":2,', '"passages":[[1,2]]}'), 2, 'not neighbours'],
  ['{"version":1,"rows":1,"cols":2,"passages":[[0,1,100]]}', 1, 'from 1 to 99'],
  ['{"version":1,"rows":1,"cols":2,"passages":[],"blocked":[0],"start":0}', 1, 'blocked'],
])('refusal %#: line $1, $2', (sample, line, reason) => {
  expect(() => readMaze(sample)).toThrow(
    expect.objectContaining({ line, reason: expect.stringContaining(reason) }),
  );
});

test.each([
  [text('####', '#S', '#G##'), 'Line 2: Lines shorter than 4'],
  [text('#oops#', '#S  G#', '######'), 'Line 1: “#oops#” was not read'],
  [text('#S G#', '#####', 'start at the left'), 'Line 3: “start at the left” was not read'],
  [text('#####', '#S  #', '#  G#'), 'Is it cut short?'],
  [text('+-+-+', '|   |', '+-+ +'), 'Is the maze cut short?'],
  [text('+-+-+', '|A B|', '+-+-+'), 'A and B are not marks'],
  [text('S.#', '', '#.#', '', '#.G'), 'Every second line'],
  [text('0,1,0', ',,', '0,0,0'), 'Line 2: An empty row'],
  [text('7 7', 'S.#', '#.G'), 'looks like a size'],
])('doubt %# gets a warning: $1', (sample, warning) => {
  expect(readMaze(sample).warnings).toContainEqual(expect.stringContaining(warning));
});

test('the largest maze is read, and a larger file is not', () => {
  expect(readMaze(`${'.#.'.repeat(667)}\n`.repeat(2001)).goals).toEqual([2001 * 2001 - 1]);
  expect(() => refuseLargeMaze(210e6)).not.toThrow();
  expect(() => refuseLargeMaze(210e6 + 1)).toThrow(InputError);
  expect(() => readMaze('#'.repeat(33e6 + 1))).toThrow('33 million characters');
});
