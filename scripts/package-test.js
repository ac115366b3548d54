// Installs the file that `npm pack` makes outside the checkout, and tries every command from there.
import assert from 'node:assert/strict';
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const { version, bin } = JSON.parse(readFileSync('package.json', 'utf8'));
const folder = mkdtempSync(join(tmpdir(), 'mazewalk-'));
const inFolder = (command, input) => execSync(command, { cwd: folder, input, encoding: 'utf8' });
const mazewalk = (args, input) => inFolder(`npx --offline --no -- mazewalk ${args}`, input);

async function served(name) {
  // Not through npx, which would leave the server running when it is stopped.
  const command = join(folder, 'node_modules', 'mazewalk', bin.mazewalk);
  const server = spawn(process.execPath, [command, '--port', '0'], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [greeting] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(30_000) });
    return await (await fetch(new URL(name, /http:\S+/.exec(greeting)[0]))).text();
  } finally {
    if (server.kill()) await once(server, 'exit');
  }
}

try {
  execSync(`npm pack --loglevel error --pack-destination "${folder}"`);
  const [packed] = readdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  inFolder(`npm install --offline --no-audit --no-fund ./${packed}`);

  assert.equal(mazewalk('--version'), `${version}\n`);
  const maze = mazewalk('generate --gen wilson --rows 4 --cols 6 --seed 1');
  assert.equal(JSON.parse(mazewalk('solve - --json', maze)).passages, 23);
  copyFileSync(join('lessons', readdirSync('lessons')[0]), join(folder, 'lesson.md'));
  assert.match(mazewalk('check-lesson lesson.md'), /OK/);
  copyFileSync('src/algorithms/python/bfs.py', join(folder, 'bfs.py'));
  assert.match(mazewalk('check bfs.py --task bfs'), /Right on 40 of 40/);
  writeFileSync(join(folder, 'nosy.js'), 'function solve() { fetch(); }');
  assert.throws(() => mazewalk('check nosy.js --task bfs'), { stdout: /cannot use the network/ });
  for (const name of ['index.html', 'sw.js', 'python.js'])
    assert.ok((await served(name)) === readFileSync(`dist/${name}`, 'utf8'), `It serves the built ${name}.`);
  console.log(`${packed} installs and runs.`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
