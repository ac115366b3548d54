import { svelte } from '@sveltejs/vite-plugin-svelte';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { BROWSERS_IN_WORDS, TARGET } from './scripts/build/browsers.ts';
import { lessons } from './scripts/build/lessons.ts';
import { namedMedia } from './scripts/build/named-media.ts';
import { NOTICES, notices } from './scripts/build/notices.ts';
import { python } from './scripts/build/python.ts';
import { scripts } from './scripts/build/scripts.ts';
import { SANDBOX_HASH, sealPage } from './scripts/build/seal-page.ts';
import { serviceWorker } from './scripts/build/service-worker.ts';
import { smallFont } from './scripts/build/small-font.ts';

/** They start processes or Python, try the largest inputs, or go through thousands of cases. */
const SLOW_TESTS = [
  'tests/{cli,scripts,teaching/programs}/**/*.test.ts',
  'tests/**/{any-legend,figures,limits,mangled,worksheet,write-maze}.test.ts',
];

const app: ViteUserConfig = {
  plugins: [
    svelte(),
    scripts(),
    lessons(),
    smallFont(),
    // One inlined file is the only build that loads from file:// and in a sandboxed frame.
    viteSingleFile(),
    notices(),
    sealPage(),
    serviceWorker(),
    python(),
  ],
  css: { postcss: { plugins: [namedMedia] } },
  define: {
    'import.meta.env.SANDBOX_HASH': JSON.stringify(SANDBOX_HASH),
    // For index.html.
    'import.meta.env.BROWSERS': JSON.stringify(BROWSERS_IN_WORDS),
  },
  build: {
    // The styles and the worker follow it too.
    target: TARGET,
    modulePreload: false,
    license: { fileName: NOTICES },
    rolldownOptions: {
      // Cutting the font takes a large share of a short build, which is no cause for a warning.
      checks: { bundlerTimings: false },
      optimization: { inlineConst: true },
      // A classic script, since a browser refuses a module as the worker of a page on the disk.
      // A browser holds a script of ASCII alone in half the memory, and reads it sooner.
      output: { format: 'iife', charset: 'ascii' },
      transform: {
        define: { 'import.meta': '{}' },
        // Safari 15 needs class fields rewritten. Plain assignments are quicker than the exact form.
        assumptions: { setPublicClassFields: true },
      },
    },
  },
  test: {
    testTimeout: 60_000,
    maxWorkers: '100%',
    isolate: false,
    projects: [
      { extends: true, test: { name: 'quick', include: ['tests/**/*.test.ts'], exclude: SLOW_TESTS } },
      { extends: true, test: { name: 'slow', include: SLOW_TESTS } },
    ],
  },
};

const command: ViteUserConfig = {
  plugins: [scripts()],
  // Its libraries are bundled in, so the package has no dependencies.
  ssr: { noExternal: true },
  build: {
    target: 'node20',
    emptyOutDir: false,
    license: { fileName: `command/${NOTICES}` },
    assetsDir: 'command',
    rolldownOptions: { input: { mazewalk: 'src/cli/main.ts' } },
  },
};

// `vite build` writes the app, and `vite build --ssr` adds the command.
export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? command : app));
