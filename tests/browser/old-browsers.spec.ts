// Lint sees only Mazewalk's own code. These tests hold the built file, with its libraries, to the oldest browsers.
import { NEWER_FEATURES } from '../../scripts/newer-features.js';
import { RELEASED_LESSON } from '../support/released';
import { APP_URL, expect, test } from './app';
import { SCREENS, settled } from './screens';
import { builtPage } from './static-host';
import { openLessonFile } from './lesson-file';

const NEEDS = 'Mazewalk needs JavaScript, and Chrome 103, Safari 15.4 or Firefox 115, or a later version.';

function remove(features) {
  const hidden = { TypedArray: Object.getPrototypeOf(Int8Array) };
  for (const [owner, member] of features) {
    const type = hidden[owner] ?? window[owner];
    if (!member) Reflect.deleteProperty(window, owner);
    else
      for (const holder of [type, type?.prototype, owner === 'Window' && window])
        if (holder) Reflect.deleteProperty(holder, member);
  }
}

test('the built file has nothing that the build fails to rewrite', () => {
  // The packages yaml and marked try their lookbehinds, and have other patterns for where they throw.
  const page = builtPage()
    .replace(/try\{[\w$]+=RegExp\(.{0,120}?\}catch/gs, '')
    .replace(/try\{return!!RegExp\(.{0,30}?\}catch|Start`,[\w$]+\?`\(\?<!|precode-`,[\w$]+\?"\(\?<!/g, '');
  const found = (pattern) => page.match(new RegExp(`.{0,30}${pattern.source}.{0,30}`))?.[0];
  const PATTERNS = {
    lookbehind: /\(\?<[=!]/,
    'static block': /\bstatic\s*\{/,
    'range in a media query': /\((width|height|aspect-ratio)\s*[<>]=?\s*[\d.]+(px|r?em|\/)/,
    'regex with the v flag': /RegExp\([^()]*,\s*[`"'][a-z]*v[a-z]*[`"']\)/,
  };
  for (const [name, pattern] of Object.entries(PATTERNS))
    expect(pattern.test(page) && found(pattern), name).toBe(false);
});

test.describe('without the classes and methods that the oldest browsers lack', () => {
  test.beforeEach(({ page }) => page.addInitScript(remove, NEWER_FEATURES));

  test('every screen opens', async ({ page, app }) => {
    await app.open('#/');
    expect(
      await page.evaluate(() => [].toSorted ?? URL.canParse ?? document.body.checkVisibility),
    ).toBeUndefined();
    for (const hash of SCREENS) {
      await page.goto(APP_URL + hash);
      await settled(page);
      await expect(page.getByText('Something went wrong'), hash).toHaveCount(0);
    }
  });

  test('a lesson file is read', async ({ page, app }) => {
    await app.open('#/');
    await openLessonFile(page, RELEASED_LESSON);
    await expect(page.getByRole('heading', { name: 'A drawn maze' })).toBeVisible();
  });

  test('a run plays, and is shared', async ({ page, app }) => {
    await app.open('#/explore?rows=2&cols=2&speed=1000');
    await app.button('Play').click();
    await app.expectPosition(await app.length());
    for (const name of ['Share', 'Link or QR code…']) await app.button(name).click();
    await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  });
});

test('long screens do not scroll sideways on a phone', async ({ page, app }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await app.open('#/');
  for (const hash of ['#/', '#/notes/flood', '#/practice', '#/worksheet?variants=1']) {
    await app.go(hash);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), hash).toBe(320);
  }
});

test.describe('the sentence on what is needed', () => {
  test('goes once the app has started', async ({ page, app }) => {
    await app.open('#/');
    await expect(page.getByText(NEEDS)).toHaveCount(0);
  });

  test('stays in an older browser', async ({ page }) => {
    await page.addInitScript(() => delete Array.prototype.findLast);
    await page.goto(APP_URL);
    await expect(page.getByText(NEEDS)).toBeVisible();
    await expect(page.locator('main')).toHaveCount(0);
  });

  test('stays where the script cannot be read', async ({ page }) => {
    await page.setContent(builtPage().replace('type="module">', 'type="module">@'));
    await expect(page.getByText(NEEDS)).toBeVisible();
  });
});
