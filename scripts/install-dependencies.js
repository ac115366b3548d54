// Lets `npm start` and `npm test` work as the only command in a fresh clone.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { isInRange } from './node-version.js';

const { engines } = JSON.parse(readFileSync('package.json', 'utf8'));
if (!isInRange(process.versions.node, engines.node)) {
  const needed = engines.node
    .replace(/\^((\d+)\.\d+)/g, '$1 or a later $2')
    .replace(/>=(\S+)/, '$1 or later')
    .replaceAll(' ||', ', or');
  console.error(`This is Node ${process.versions.node}, and Mazewalk needs Node ${needed}.`);
  console.error('Change to one of those, and run the same command again.');
  process.exit(1);
}

const versionIn = (folder) =>
  existsSync(`${folder}/package.json`) && JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')).version;

const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
const upToDate = Object.entries(packages).every(
  ([folder, wanted]) => folder === '' || wanted.optional || versionIn(folder) === wanted.version,
);

// Vite's native part is an optional package. An install under a wrong Node, or on another system, leaves it out.
const canBuild = () => spawnSync(process.execPath, ['-e', 'import("vite")']).status === 0;

if (!upToDate || !canBuild()) {
  // Standard output is left alone: under `npm pack`, scripts read the file's name from it.
  console.error('Installing dependencies...');
  // An outer npm hands its own --global or --dry-run down to this one.
  const install = spawnSync(
    'npm ci --include=dev --include=optional --ignore-scripts --no-global --no-dry-run',
    {
      stdio: ['ignore', process.stderr, process.stderr],
      shell: true,
    },
  );
  process.exit(install.status ?? 1);
}
