import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { APP_URL } from './app';
import { builtPage, expect, test } from './static-host';
import { tour } from './tour';

test.use({ reducedMotion: 'reduce' });

const HTML = { 'Content-Type': 'text/html' };
const release = (name) => builtPage().replace('<html ', `<html data-release="${name}" `);
const expectRelease = (page, name) => expect(page.locator('html')).toHaveAttribute('data-release', name);

/** Always loads the page afresh, even where only the hash differs. */
async function open(page, address) {
  await page.goto('about:blank');
  await page.goto(address);
}

/** Opens a copy, and waits for its own worker to have kept it. */
async function visit(page, address) {
  await open(page, address);
  const activeScope = async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    return registration?.active && registration.scope;
  };
  await expect.poll(() => page.evaluate(activeScope)).toBe(address);
}

async function visitFirstRelease(page, host) {
  const address = host.publish('/maths/');
  host.files.set('/maths/index.html', release('first'));
  await visit(page, address);
  return address;
}

async function saveCopy(page, path) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download for offline use' }).click(),
  ]);
  expect(file.suggestedFilename()).toBe('mazewalk.html');
  await file.saveAs(path);
  return readFileSync(path, 'utf8');
}

test.describe('the service worker', () => {
  test('opens the app with no network after one visit, at any link', async ({ page, host }) => {
    const address = host.publish('/maths/');
    await visit(page, address);
    host.isDown = true;
    await open(page, `${address}index.html?from=slide#/explore?step=12`);
    await expect(page.getByRole('slider', { name: 'Timeline' })).toHaveAttribute('aria-valuenow', '12');
    await open(page, address);
    await tour(page);
  });

  test('takes a new release at once, however long the host lets pages be cached', async ({ page, host }) => {
    host.cacheControl = 'max-age=86400';
    const address = await visitFirstRelease(page, host);
    host.files.set('/maths/index.html', release('second'));
    await open(page, address);
    await expectRelease(page, 'second');
    host.isDown = true;
    await open(page, address);
    await expectRelease(page, 'second');
  });

  test('does not wait for a stalled page, and keeps it once it has come', async ({ page, host }) => {
    const address = await visitFirstRelease(page, host);
    let finish;
    host.files.set('/maths/index.html', (response) => {
      response.writeHead(200, HTML).write(release('second').slice(0, 5000));
      finish = () => response.end(release('second').slice(5000));
    });
    await open(page, address);
    await expectRelease(page, 'first');
    finish();
    host.isDown = true;
    await expect(async () => {
      await open(page, address);
      expect(await page.locator('html').getAttribute('data-release')).toBe('second');
    }).toPass();
  });

  const MISHAPS = {
    'a server error': [(response) => response.writeHead(503, HTML).end('Busy'), 'Start with lesson 1'],
    'half a page': [
      (response) =>
        response.writeHead(200, HTML).write(release('half').slice(0, 5000), () => response.destroy()),
      'Start with lesson 1',
    ],
    'a missing page': [(response) => response.writeHead(404, HTML).end('Gone'), 'Gone'],
    'a sign-in page': [(response) => response.writeHead(200, HTML).end('Sign in'), 'Sign in'],
    'a redirect': [(response) => response.writeHead(302, { Location: '/portal.html' }).end(), 'Portal'],
  };
  for (const [name, [answer, shown]] of Object.entries(MISHAPS)) {
    test(`does not keep ${name}`, async ({ page, host }) => {
      const address = await visitFirstRelease(page, host);
      host.files.set('/portal.html', 'Portal').set('/maths/index.html', answer);
      await open(page, address);
      await expect(page.getByText(shown)).toBeVisible();
      host.isDown = true;
      await open(page, address);
      await expectRelease(page, 'first');
    });
  }

  test('keeps copies apart, and leaves other pages alone', async ({ page, host }) => {
    const copies = { first: await visitFirstRelease(page, host) };
    host.publish('/maths/old/');
    for (const [name, path] of [
      ['beside', '/maths/mazes.html'],
      ['below', '/maths/old/index.html'],
    ]) {
      host.files.set(path, release(name));
      await visit(page, (copies[name] = host.origin + path));
    }
    host.files.set('/maths/timetable.html', 'Timetable');
    expect((await page.goto(`${host.origin}/maths/timetable.html`)).fromServiceWorker()).toBe(false);

    host.isDown = true;
    for (const [name, address] of Object.entries(copies)) {
      await open(page, address);
      await expectRelease(page, name);
    }
    await expect(page.goto(`${host.origin}/maths/timetable.html`)).rejects.toThrow();
  });

  test("does not take the place of the site's own", async ({ page, host }) => {
    const address = host.publish('/');
    host.files.set('/site.js', '').set('/site.html', 'A site');
    await page.goto(`${host.origin}/site.html`);
    await page.evaluate(async () => {
      await navigator.serviceWorker.register('site.js');
      await navigator.serviceWorker.ready;
    });
    await page.goto(address);
    await tour(page);
    const script = await page.evaluate(async () => (await navigator.serviceWorker.ready).active.scriptURL);
    expect(script).toBe(`${host.origin}/site.js`);
  });
});

test.describe('a downloaded copy', () => {
  test('runs from a file under the same policy, and saves itself unchanged', async ({ page, host }, info) => {
    await page.goto(host.publish('/maths/'));
    const policy = page.locator('meta[http-equiv="Content-Security-Policy"]');
    const hosted = await policy.getAttribute('content');
    const copy = await saveCopy(page, info.outputPath('copy.html'));

    host.isDown = true;
    await page.goto(pathToFileURL(info.outputPath('copy.html')).href);
    await expect(policy).toHaveAttribute('content', hosted);
    await tour(page);
    expect((await saveCopy(page, info.outputPath('again.html'))) === copy).toBe(true);
  });

  test('is the same from a file, a host and offline, whatever was done or added', async ({
    page,
    host,
  }, info) => {
    await page.goto(APP_URL);
    const pristine = await saveCopy(page, info.outputPath('file.html'));

    const address = host.publish('/maths/');
    host.files.set(
      '/maths/index.html',
      builtPage().replace('<head>', '<head><style>/* By the host */</style>'),
    );
    await visit(page, address);
    await tour(page);
    expect((await saveCopy(page, info.outputPath('hosted.html'))) === pristine).toBe(true);
    host.isDown = true;
    await open(page, address);
    expect((await saveCopy(page, info.outputPath('offline.html'))) === pristine).toBe(true);
  });
});
