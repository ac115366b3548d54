import { expect, test } from 'vitest';
import { Block } from '../../src/lesson/block';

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

test.each(['', '# only a comment'])('%j has no settings', (text) => {
  expect(blockOf(text).readAll((block) => block.has('a'))).toBe(false);
});

test.each([
  [['a: 1', 'b:'], 11, 'is empty'],
  [['a: 1', 'b: "open', ''], 11, 'quotes'],
  [['a: &x 1', 'b: *x'], 11, 'plain text'],
  [['a: 1', 'b: {cells} in all'], 11, 'quotes'],
  [['a: 1', '[b]: 2'], 11, 'plain text'],
  [['a: 1', '---', 'b: 2'], 12, 'cannot divide'],
  [['a: 1', `b: ${'['.repeat(50_000)}`], 11, 'not YAML'],
  [['just words'], 10, 'one a line'],
])('faulty settings are refused with line and cause: %#', (lines, line, cause) => {
  expect(() => blockOf(...lines).text('b')).toThrow(new RegExp(`^Line ${line}: .*${cause}`));
});
