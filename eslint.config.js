import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

/** From the bottom up. A layer may import only those before it. */
const LAYERS = ['maze', 'algorithms', 'timeline', 'player', 'formats', 'lesson'];
const TOPS = ['ui', 'cli'];

const SVELTE = { group: ['svelte', 'svelte/*'], message: 'Svelte stays in src/ui.' };
const NODE = { group: ['node:*'], message: 'Node stays in src/cli.' };
const HOST_GLOBALS = ['window', 'document', 'navigator', 'location', 'localStorage', 'process'];
const CLOCKS = ['Date', 'performance', 'setTimeout', 'setInterval', 'requestAnimationFrame', 'crypto'];

function forbidImports(layer, above, ...others) {
  const upward = { regex: `^(\\.\\./)+(${above.join('|')})/`, message: 'Imports point down only.' };
  return {
    files: [`src/${layer}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns: [upward, ...others] }] },
  };
}

export default ts.config(
  { ignores: ['dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node, gc: 'readonly' } } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['src/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  LAYERS.map((layer, index) => forbidImports(layer, [...LAYERS.slice(index + 1), ...TOPS], SVELTE, NODE)),
  forbidImports('ui', ['cli'], NODE),
  forbidImports('cli', ['ui'], SVELTE),
  { files: ['src/player/**'], rules: { 'no-restricted-globals': ['error', ...HOST_GLOBALS] } },
  {
    // One setup must give one run, so nothing here may read a clock or an unseeded random number.
    files: LAYERS.filter((layer) => layer !== 'player').map((layer) => `src/${layer}/**`),
    rules: {
      'no-restricted-globals': ['error', ...HOST_GLOBALS, ...CLOCKS],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
