// Tries every command, in a folder where the package is installed.
import assert from 'node:assert/strict';
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const { version, bin } = JSON.parse(readFileSync('package.json', 'utf8'));

async function served(folder, name) {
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

export async function tryCommand(folder) {
  const mazewalk = (args, input) =>
    execSync(`npx --offline --no -- mazewalk ${args}`, { cwd: folder, input, encoding: 'utf8' });
  assert.equal(mazewalk('--version'), `${version}\n`);
  const maze = mazewalk('generate --gen wilson --rows 4 --cols 6 --seed 1');
  assert.equal(JSON.parse(mazewalk('solve - --json', maze)).passages, 23);
  mazewalk('frames "gen=prim&rows=3" --out frames --to 2');
  assert.equal(readdirSync(join(folder, 'frames')).length, 3);
  copyFileSync(join('lessons', readdirSync('lessons')[0]), join(folder, 'lesson.md'));
  assert.match(mazewalk('check-lesson lesson.md'), /OK/);
  copyFileSync('src/algorithms/python/bfs.py', join(folder, 'bfs.py'));
  assert.match(mazewalk('check bfs.py --task bfs'), /Right on 40 of 40/);
  writeFileSync(join(folder, 'nosy.js'), 'function solve() { fetch(); }');
  assert.throws(() => mazewalk('check nosy.js --task bfs'), { stdout: /cannot use the network/ });
  for (const name of ['index.html', 'sw.js', 'python.js'])
    assert.ok(
      (await served(folder, name)) === readFileSync(`dist/${name}`, 'utf8'),
      `It serves the built ${name}.`,
    );
}
