import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { builtPage, expect, test } from './static-host';

const script = () => readFileSync('dist/python.js', 'utf8');
const builtPython = () => runInNewContext(script(), { self: {} });

test('the page asks for python.js by a hash of all that is in it', () => {
  const { hash, ...files } = builtPython();
  expect(createHash('sha256').update(JSON.stringify(files)).digest('hex').slice(0, 16)).toBe(hash);
  expect(builtPage().includes(`python.js?v=${hash}`)).toBe(true);
});

test('python.js is kept only once the host has the one that the page asks for', async ({ page, host }) => {
  const { hash } = builtPython();
  await page.goto(host.publish('/'));
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const load = (version) =>
    page.evaluate(async (src) => {
      await new Promise((onload) =>
        document.head.append(Object.assign(document.createElement('script'), { src, onload })),
      );
      return self.mazewalkPython.hash;
    }, `python.js?v=${version}`);

  const current = host.files.get('/python.js');
  host.files.set('/python.js', 'self.mazewalkPython = {"hash":"earlier"};');
  expect(await load('earlier')).toBe('earlier');
  expect(await load(hash)).toBe('earlier');
  host.files.set('/python.js', current);
  expect(await load(hash)).toBe(hash);
  host.isDown = true;
  expect(await load(hash)).toBe(hash);
});
