import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

test.each([
  ['src/formats/new.ts', 'export const word = /(?<=a)b/;', 'es-x/no-regexp-lookbehind-assertions', 1],
  ['src/ui/new.ts', 'export const wait = Promise.withResolvers();', 'es-x/no-promise-withresolvers', 1],
  ['src/ui/new.ts', 'requestIdleCallback(() => 0);', 'compat/compat', 1],
  ['src/ui/New.svelte', '<script>\n  AbortSignal.any([]);\n</script>', 'no-restricted-syntax', 2],
  [
    'src/ui/new.ts',
    'export const round = (pen: Path2D): void => pen.roundRect(0, 0, 1, 1);',
    'no-restricted-syntax',
    1,
  ],
  ['src/ui/new.css', 'p { height: 100dvh }', 'css/use-baseline', 1],
  ['src/ui/New.svelte', '<p>A</p>\n\n<style>\n  p { overflow: clip }\n</style>', 'css/use-baseline', 4],
])('in %s, lint refuses what the oldest browsers lack: %j', async (filePath, code, ruleId, line) => {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  expect(messages).toContainEqual(expect.objectContaining({ ruleId, line }));
});
