import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { BROWSERS_IN_WORDS, TARGET } from './scripts/build/browsers.ts';
import { listings } from './scripts/build/listings.ts';
import { pureConstants } from './scripts/build/pure-constants.ts';
import { sealPage } from './scripts/build/seal-page.ts';
import { serviceWorker } from './scripts/build/service-worker.ts';
import { smallFont } from './scripts/build/small-font.ts';

const standIn = (name: string): string =>
  fileURLToPath(new URL(`src/ui/stand-ins/${name}.ts`, import.meta.url));

const app: ViteUserConfig = {
  plugins: [
    svelte(),
    listings(),
    smallFont(),
    pureConstants(/node_modules\/d3-[a-z-]+\//),
    // One inlined file is the only build that loads from file:// and in a sandboxed frame.
    viteSingleFile(),
    sealPage(),
    serviceWorker(),
  ],
  // The lab's worker needs few of the solvers.
  worker: { plugins: () => [pureConstants(/src\/algorithms\//)] },
  resolve: {
    alias: {
      entities: standIn('entities'),
      'linkify-it': standIn('linkify-it'),
      'punycode.js': standIn('punycode'),
    },
  },
  // For index.html.
  define: { 'import.meta.env.BROWSERS': JSON.stringify(BROWSERS_IN_WORDS) },
  build: {
    // The styles and the lab's worker follow it too.
    target: TARGET,
    modulePreload: false,
    // Cutting the font takes a large share of a short build, which is no cause for a warning.
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  test: { include: ['tests/**/*.test.ts'], testTimeout: 60_000 },
};

const command: ViteUserConfig = {
  // Its libraries are bundled in, so the package has no dependencies.
  ssr: { noExternal: true },
  build: {
    target: 'node20',
    emptyOutDir: false,
    assetsDir: 'command',
    rolldownOptions: { input: { mazewalk: 'src/cli/main.ts' } },
  },
};

// `vite build` writes the app, and `vite build --ssr` adds the command.
export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? command : app));
