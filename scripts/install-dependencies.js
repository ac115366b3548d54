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
  console.log('Installing dependencies...');
  const install = spawnSync('npm ci --include=dev --ignore-scripts', { stdio: 'inherit', shell: true });
  process.exit(install.status ?? 1);
}
