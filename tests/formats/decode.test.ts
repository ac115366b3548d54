import { expect, test } from 'vitest';
import { readMazeOrGraph } from '../../src/formats/read-any';
import { decodeText, textOf } from '../../src/formats/text/decode';

const TEXT = 'Köln São 7 █ 🧱';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16 with a mark', utf16(`\ufeff${TEXT}`)],
  ['big-endian UTF-16 with a mark', utf16(`\ufeff${TEXT}`).swap16()],
])('%s is read', (_, bytes) => expect(decodeText(bytes)).toBe(TEXT));

test.each([
  ['Windows-1252', Buffer.from('Köln Bonn 7', 'latin1')],
  ['Windows-1252 in the last byte alone', Buffer.from('A B\nB Café', 'latin1')],
  ['UTF-16 with no mark', utf16('A B 7')],
  ['UTF-32', Buffer.from([0xff, 0xfe, 0, 0, 65, 0, 0, 0])],
])('%s is refused with the way to save it', async (_, bytes) => {
  expect(() => readMazeOrGraph(bytes)).toThrow('Save it again with the encoding UTF-8');
  await expect(textOf(new Blob([bytes]))).rejects.toThrow('Save it again with the encoding UTF-8');
});

test('the beginning of a file may end inside a character', async () => {
  expect(await textOf(new Blob(['ab█']), 3)).toBe('ab');
});
