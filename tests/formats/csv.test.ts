import { expect, test } from 'vitest';
import { writeCsv } from '../../src/formats/writers/csv';

test('fields are quoted only where they need it', () => {
  expect(
    writeCsv([
      ['a', 1.5, -2, ''],
      ['x,y', 'say "hi"', 'two\nlines'],
    ]),
  ).toBe('a,1.5,-2,\r\n"x,y","say ""hi""","two\nlines"\r\n');
});

test('no text can run as a formula', () => {
  expect(writeCsv([['=1+1', '+1', '-1', '@A1', ' =1', '\tx', 'a;=1']])).toBe(
    `"'=1+1","'+1","'-1","'@A1","' =1","'\tx","a;=1"\r\n`,
  );
});
