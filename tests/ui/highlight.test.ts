import { expect, test } from 'vitest';
import { highlight } from '../../src/ui/parts/code-tools/highlight';

test.each([
  ['python', 'x = True and None or False', ['True', 'and', 'None', 'or', 'False']],
  ['typescript', 'let x = true, y = null, z = false', ['let', 'true', 'null', 'false']],
])('in %s, the constants are coloured as keywords', (form, line, keywords) => {
  const [tokens] = highlight([line], form);
  expect(tokens.filter(({ kind }) => kind === 'keyword').map(({ text }) => text)).toEqual(keywords);
});
