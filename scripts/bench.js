// Bundles the benchmarks as the app is bundled, since a test runner's module loader would slow our side alone.
import { spawnSync } from 'node:child_process';
import { build } from 'vite';
import { findBrowser } from './find-browser.js';

const outDir = 'node_modules/.cache/bench';
await build({
  configFile: false,
  logLevel: 'warn',
  build: { ssr: 'tests/bench/main.ts', outDir, rolldownOptions: { output: { entryFileNames: 'main.mjs' } } },
});
const { status } = spawnSync(
  process.execPath,
  ['--expose-gc', `${outDir}/main.mjs`, ...process.argv.slice(2)],
  {
    stdio: 'inherit',
    env: { ...process.env, CHROME_PATH: findBrowser() },
  },
);
process.exit(status ?? 1);
