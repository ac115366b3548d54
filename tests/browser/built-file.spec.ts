import { lessonWith } from '../support/lessons';
import { APP_URL } from './app';
import { SCREENS, settled } from './screens';
import { builtPage, expect, test } from './static-host';
import { openLessonFile } from './lesson-file';

test('the built file carries the licence of each library in it, those of the code editor too', () => {
  for (const name of ['svelte', 'xstate', '@codemirror/view', 'acorn', 'magic-string', 'Inter'])
    expect(builtPage().includes(`\n## ${name}`), name).toBe(true);
});

test('every screen and export keeps to the policy, and asks only for the page', async ({ page, host }) => {
  const address = host.publish('/maths/');
  const asked = new Set();
  page.on('request', (request) => request.url().startsWith('http') && asked.add(request.url().split('#')[0]));
  const button = (name) => page.getByRole('button', { name, exact: true });

  test.slow();
  for (const hash of SCREENS) {
    await page.goto(address + hash);
    await expect(page.locator('main')).toBeVisible();
    if (hash.startsWith('#/lab'))
      await expect(page.getByRole('status', { name: 'Sampling' })).toContainText('Sampled');
    await settled(page);
    await expect(page.getByRole('alert')).toHaveCount(/nowhere|bad/.test(hash) ? 1 : 0);
    expect(await page.evaluate(async () => (await document.fonts.load('1em Inter')).length)).toBe(1);
  }

  await page.goto(`${address}#/explore?step=end`);
  await button('Share').click();
  await button('Export…').click();
  await expect(page.getByAltText('as it will be saved')).not.toHaveJSProperty('naturalWidth', 0);
  for (const kind of ['PNG', 'SVG', 'JSON', 'CSV']) {
    await button(kind).click();
    const [file] = await Promise.all([page.waitForEvent('download'), button(`Download ${kind}`).click()]);
    expect(await file.failure()).toBeNull();
  }
  expect([...asked]).toEqual([address]);
});

test("the policy has no 'strict-dynamic', under which WebKit lets a program reach the network", () => {
  const [, sources] = /script-src ([^;]+);/.exec(builtPage());
  expect(sources.split(' ').filter((source) => !source.startsWith("'sha256-"))).toEqual([
    "'self'",
    'blob:',
    "'wasm-unsafe-eval'",
  ]);
});

test('the policy refuses any script in markup, and any request', async ({ page }) => {
  await page.goto(APP_URL);
  await page.evaluate(() => {
    window.refused = [];
    addEventListener('securitypolicyviolation', (event) => window.refused.push(event.effectiveDirective));
    document.body.insertAdjacentHTML('beforeend', '<i onclick="window.hasRun = true"></i>');
    document.body.lastChild.click();
    document.body.append(
      Object.assign(document.createElement('iframe'), { srcdoc: '<script>parent.hasRun = true</script>' }),
    );
    new Image().src = 'picture.png';
    fetch('data:,').catch(() => {});
  });
  await expect
    .poll(() => page.evaluate(() => window.refused.toSorted()))
    .toEqual(['connect-src', 'img-src', 'script-src-attr']);
  expect(await page.evaluate(() => window.hasRun)).toBeUndefined();
});

test('the font has Latin-1, the punctuation in use, weights and tabular figures', async ({ page }) => {
  await page.goto(APP_URL);
  await page.evaluate(() => document.fonts.load('1em Inter'));
  const widthOf = (text, style) =>
    page.evaluate(
      ([textContent, cssText]) => {
        const span = document.body.appendChild(
          Object.assign(document.createElement('span'), { textContent }),
        );
        span.style.cssText = `position: fixed; font: 100px Inter; ${cssText}`;
        return span.getBoundingClientRect().width;
      },
      [text, style],
    );
  // A missing character would come from the next font in the list.
  const text = 'AzÀÿßñ¿±²½×·–—‘’“”…−↓€';
  expect(await widthOf(text, 'font-family: Inter, monospace')).toBe(
    await widthOf(text, 'font-family: Inter, serif'),
  );
  expect(await widthOf('maze', 'font-weight: 550')).toBeGreaterThan(await widthOf('maze', ''));
  const tabular = 'font-variant-numeric: tabular-nums';
  expect(await widthOf('111', '')).toBeLessThan(await widthOf('888', ''));
  expect(await widthOf('111', tabular)).toBe(await widthOf('888', tabular));
});

test("a lesson's entities and links are read", async ({ page }) => {
  const text = 'Signs: &rarr; &frac12; &lt;b&gt; &semi; &notit; &nope; [a link](https://bücher.example/)';
  await page.goto(APP_URL);
  await openLessonFile(page, lessonWith(text));
  await expect(page.getByText('Signs:')).toHaveText('Signs: → ½ <b> ; &notit; &nope; a link');
  await expect(page.getByRole('link', { name: 'a link' })).toHaveJSProperty('host', 'xn--bcher-kva.example');
});
