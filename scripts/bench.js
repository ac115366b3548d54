// Bundles the benchmarks as the app is bundled, since a test runner's module loader would slow our side alone.
import { execSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'vite';
import { findBrowser } from './find-browser.js';

const RELEASE = '84cf519';
const released = resolve(`node_modules/.cache/release-${RELEASE}`);
const outDir = 'node_modules/.cache/bench';

if (!existsSync(`${released}/dist/index.html`)) {
  console.error(`Building the release ${RELEASE} from the repository's history...`);
  mkdirSync(released, { recursive: true });
  execSync(`git archive ${RELEASE} | tar -x -C "${released}"`);
  // Its prepare script builds it.
  execSync('npm ci', { cwd: released });
}

await build({
  configFile: false,
  logLevel: 'warn',
  resolve: { alias: { released } },
  build: {
    ssr: 'tests/bench/main.ts',
    outDir,
    rolldownOptions: { optimization: { inlineConst: true }, output: { entryFileNames: 'main.mjs' } },
  },
});
const { status } = spawnSync(
  process.execPath,
  ['--expose-gc', `${outDir}/main.mjs`, ...process.argv.slice(2)],
  {
    stdio: 'inherit',
    env: { ...process.env, CHROME_PATH: findBrowser(), RELEASED_PAGE: `${released}/dist/index.html` },
  },
);
process.exit(status ?? 1);
