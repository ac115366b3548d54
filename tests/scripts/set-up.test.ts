import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { engines } from '../../package.json';
import { isInRange } from '../../scripts/node-version.js';

const VERSIONS = ['18.20.8', '20.18.3', '20.19.0', '21.7.3', '22.11.0', '22.12.0', '24.0.0'];

test('engines allows the versions of Node that Vite does, and no others', () => {
  expect(VERSIONS.filter((version) => isInRange(version, engines.node))).toEqual([
    '20.19.0',
    '22.12.0',
    '24.0.0',
  ]);
  const vite = JSON.parse(readFileSync('node_modules/vite/package.json', 'utf8'));
  expect(vite.engines.node.replaceAll(/\.0\b/g, '')).toBe(engines.node);
});

/** Runs the script in a project that has nothing to install, and whose Vite is that code. */
function setUp(node, vite) {
  const cwd = mkdtempSync(join(tmpdir(), 'mazewalk-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  mkdirSync(join(cwd, 'node_modules/vite'), { recursive: true });
  writeFileSync(join(cwd, 'node_modules/vite/index.js'), vite);
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ engines: { node } }));
  writeFileSync(join(cwd, 'package-lock.json'), JSON.stringify({ lockfileVersion: 3, packages: { '': {} } }));
  const env = { ...process.env, npm_config_offline: 'true' };
  return spawnSync(process.execPath, [resolve('scripts/install-dependencies.js')], {
    cwd,
    env,
    encoding: 'utf8',
  });
}

test('a wrong Node is named before anything is installed', () => {
  expect(setUp('^98.1 || >=99.2', 'throw 1')).toMatchObject({
    status: 1,
    stderr: `This is Node ${process.versions.node}, and Mazewalk needs Node 98.1 or a later 98, or 99.2 or later.
Change to one of those, and run the same command again.\n`,
  });
});

test('an install that cannot build is made again, and a sound one is kept', () => {
  expect(setUp(engines.node, '')).toMatchObject({ status: 0, stderr: '' });
  expect(setUp(engines.node, 'throw new Error("Cannot find native binding")')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('Installing dependencies'),
  });
});
