import { expect, test } from 'vitest';
import { Block } from '../../src/teaching/lessons/block';

const blockOf = (...lines) => Block.parse({ text: lines.join('\n'), line: 10 });

test('every value is the text that was typed, with the line of its name', () => {
  const block = blockOf(
    '# note',
    'a: no',
    'b: 1e3',
    'c: "x: y"',
    'd: >',
    '  one',
    '  two',
    'e:',
    '  - f',
    '  - g',
  );
  expect(['a', 'b', 'c', 'd'].map((name) => block.text(name))).toEqual([
    { text: 'no', line: 11 },
    { text: '1e3', line: 12 },
    { text: 'x: y', line: 13 },
    { text: 'one two', line: 14 },
  ]);
  expect(block.texts('e')).toEqual([
    { text: 'f', line: 18 },
    { text: 'g', line: 19 },
  ]);
});

test('a tab on an empty line is no fault', () => {
  expect(blockOf('a: >', '  one', '\t', 'b: 2').text('b')).toEqual({ text: '2', line: 13 });
});

test.each([
  ['Challenge #1, open a wall', 'Challenge #1, open a wall'],
  ['Challenge #1: open a wall # easy', 'Challenge #1: open a wall'],
  ['Two rules. #1 is the harder.', 'Two rules. #1 is the harder.'],
  ['Tag it #maze', 'Tag it #maze'],
  ['Write it in C#', 'Write it in C#'],
  ['"What is the # of cells?" # quoted', 'What is the # of cells?'],
  ['Open a wall. # any will do.', 'Open a wall.'],
  ['Open a wall. #todo', 'Open a wall.'],
  ['My lesson # shown on the card', 'My lesson'],
  ['My lesson # Shown on the card.', 'My lesson'],
  ['My lesson   #draft', 'My lesson'],
])('the words %j are read as %j', (typed, text) => {
  const warnings = [];
  expect(Block.parse({ text: `a: ${typed}`, line: 1 }, warnings).prose('a').text).toBe(text);
  expect(warnings).toEqual([]);
});

test('in a setting that is not words, every # begins a comment', () => {
  expect(blockOf('rows: 5 #6 was too many').text('rows').text).toBe('5');
});

test.each(['', '# only a comment'])('%j has no settings', (text) => {
  expect(blockOf(text).has('a')).toBe(false);
});

test.each([
  [['a: 1', 'b:'], 11, 'is empty'],
  [['a: 1', 'b: "open', ''], 11, 'quotes'],
  [['a: &x 1', 'b: *x'], 11, 'plain text'],
  [['a: 1', 'b: {cells} in all'], 11, 'quotes'],
  [['a: 1', '[b]: 2'], 11, 'plain text'],
  [['a: 1', '---', 'b: 2'], 11, 'cannot divide'],
  [['a: 1', `b: ${'['.repeat(50_000)}`], 11, 'nested at most 40 deep'],
  [['just words'], 10, 'one a line'],
])('faulty settings are refused with line and cause: %#', (lines, line, cause) => {
  expect(() => blockOf(...lines).text('b')).toThrow(new RegExp(`^Line ${line}: .*${cause}`));
});
