// Installs the package outside the checkout, from its packed file and from a git URL, and tries it there.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { publint } from 'publint';
import { tryCommand } from './package-test/command.js';
import { bundleElement, compileExamples, runExamples } from './package-test/library.js';

const root = mkdtempSync(join(tmpdir(), 'mazewalk-'));

function install(name, what) {
  const folder = join(root, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  execSync(`npm install --loglevel error --no-audit --no-fund ${what}`, { cwd: folder });
  return folder;
}

/** Of the files as they are now, committed or not. */
function makeRepository() {
  const folder = join(root, 'repository');
  const ignored = ['.git', ...readFileSync('.gitignore', 'utf8').split(/\/?\r?\n/)];
  for (const name of readdirSync('.').filter((each) => !ignored.includes(each)))
    cpSync(name, join(folder, name), { recursive: true });
  const git = 'git -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false';
  execSync(`${git} init -q && ${git} add -A && ${git} commit -q --no-verify -m Test`, { cwd: folder });
  return `git+${pathToFileURL(folder)}`;
}

try {
  execSync(`npm pack --loglevel error --pack-destination "${root}"`);
  const [packed] = readdirSync(root);
  const { messages } = await publint({
    pack: { tarball: Uint8Array.from(readFileSync(join(root, packed))).buffer },
    strict: true,
  });
  assert.deepEqual(messages, []);

  const fromFile = install('from-file', `--offline ../${packed}`);
  await tryCommand(fromFile);
  runExamples(fromFile);
  compileExamples(fromFile);
  await bundleElement(fromFile);

  const fromGit = install('from-git', `--prefer-offline --allow-git=root "${makeRepository()}"`);
  runExamples(fromGit);
  assert.ok(readFileSync(join(fromGit, 'node_modules/mazewalk/dist/maze-walk.js')).length > 0);
  assert.match(
    execSync('npx --offline --no -- mazewalk --help', { cwd: fromGit, encoding: 'utf8' }),
    /mazewalk frames/,
  );
  console.log(`${packed} installs and runs, from the file and from a git URL.`);
} finally {
  rmSync(root, { recursive: true, force: true });
}
