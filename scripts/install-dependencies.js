// Lets `npm start` and `npm test` work as the only command in a fresh clone.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const versionIn = (folder) =>
  existsSync(`${folder}/package.json`) && JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')).version;

const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
const upToDate = Object.entries(packages).every(
  ([folder, wanted]) => folder === '' || wanted.optional || versionIn(folder) === wanted.version,
);

if (!upToDate) {
  // Standard output is left alone: under `npm pack`, scripts read the file's name from it.
  console.error('Installing dependencies...');
  // An outer npm hands its own --global or --dry-run down to this one.
  const install = spawnSync('npm ci --include=dev --ignore-scripts --no-global --no-dry-run', {
    stdio: ['ignore', process.stderr, process.stderr],
    shell: true,
  });
  process.exit(install.status ?? 1);
}
