import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { strFromU8, unzipSync } from 'fflate';
import { GifReader } from 'omggif';
import { read, record } from '../../src/library';
import { ROMANIA } from '../support/graphs';
import { expect, test } from './app';

const SMALL = '#/explore?gen=prim&rows=3&cols=4&step=30';

async function openExport(app, hash, kind) {
  await app.open(hash);
  for (const name of ['Share', 'Export…', kind]) await app.button(name).click();
}

async function download(page, name) {
  const waiting = page.waitForEvent('download', { timeout: 90_000 });
  await page.getByRole('button', { name, exact: true }).click();
  const file = await waiting;
  return { name: file.suggestedFilename(), buffer: readFileSync(await file.path()) };
}

for (const [what, hash] of Object.entries({
  'a maze half carved': '#/explore?gen=kruskal&shape=hex&ramp=green&step=40',
  'a turned maze with its captions': '#/explore?rows=3&cols=4&turn=on&solver=dfs&step=30',
  'a walk': '#/explore?rows=5&cols=5&mode=walk&walk=0.1.1',
  'a graph': record({ maze: read(ROMANIA), start: 'Arad', goal: 'Bucharest' }).link.replace(
    'step=0',
    'step=9',
  ),
})) {
  for (const kind of ['PNG', 'SVG']) {
    test(`the ${kind} of ${what} opens as the same maze and moment`, async ({ page, app }) => {
      await app.open(hash);
      const shown = async () => [
        await app.position(),
        await page.getByRole('status').allTextContents(),
        await app.pixels(),
      ];
      const before = await shown();
      for (const name of ['Share', 'Export…', kind]) await app.button(name).click();
      if (what.includes('captions')) await page.getByLabel('With its sentence').check();
      const file = await download(page, `Download ${kind}`);
      if (kind === 'PNG')
        expect(decode(file.buffer, { checkCrc: true }).text).toHaveProperty('Mazewalk link');

      await app.open('#/explore?seed=1');
      await app.showOpenDialog();
      await page.locator('input[type=file]').setInputFiles({ ...file, mimeType: '' });
      await expect(page.getByRole('dialog')).toContainText(new RegExp(`Opens at step\\s*${before[0]}`));
      await page.getByRole('button', { name: /^Use this/ }).click();
      await expect.poll(shown).toEqual(before);
    });
  }
}

test('a GIF is thinned to the number that the dialog states', async ({ page, app }) => {
  await openExport(app, SMALL, 'GIF');
  const { from, to } = record(SMALL).phases[1];
  await expect(page.getByRole('dialog')).toContainText(`Each of the ${to - from + 1} steps gets a picture.`);
  await page.getByLabel('Most pictures').fill('5');
  await app.select('Time for each picture', '0.5 s');
  const { name, buffer } = await download(page, 'Download GIF');
  await expect(page.getByRole('dialog')).toContainText('steps, 5 get a picture');
  const gif = new GifReader(buffer);
  expect(name).toBe(`prim-3x4-seed-7-steps-${from}-${to}.gif`);
  expect([0, 1, 2, 3, 4].map((frame) => gif.frameInfo(frame).delay)).toEqual([50, 50, 50, 50, 250]);
  expect(gif.numFrames()).toBe(5);
});

test('a zip has a picture for each step of a range, with its sentence and queue', async ({ page, app }) => {
  await openExport(app, SMALL, 'Zip of pictures');
  await page.getByLabel('From step').fill('30');
  await page.getByLabel('To step').fill('32');
  const pngs = unzipSync((await download(page, 'Download zip')).buffer);
  expect(Object.keys(pngs)).toEqual(['step-030.png', 'step-031.png', 'step-032.png']);
  const decoded = Object.values(pngs).map((png) => decode(png));
  expect(new Set(decoded.map(({ width, height }) => `${width} ${height}`)).size).toBe(1);
  expect(decoded[2].text['Mazewalk link']).toMatch(/&step=32$/);

  for (const name of ['Close', 'Share', 'Export…', 'Zip of pictures']) await app.button(name).click();
  await expect(page.getByLabel('To step')).toHaveValue('32');
  await app.select('Save each as', 'SVG');
  const svg = strFromU8(unzipSync((await download(page, 'Download zip')).buffer)['step-031.svg']);
  const words = [...svg.matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text).join(' ');
  const { sentence, state } = record(SMALL).at(31);
  expect(words).toContain(sentence);
  expect(words).toContain(
    `Queue (front → back) ${state.list.map((cell) => `${cell}: ${state.distances[cell]}`).join(' ')}`,
  );
});

test('a wrong range is named, and makes nothing', async ({ page, app }) => {
  await openExport(app, SMALL, 'GIF');
  await page.getByLabel('To step').fill('9999');
  await app.button('Download GIF').click();
  await expect(page.getByRole('alert')).toContainText('To step cannot be “9999”');
  await page.getByLabel('To step').fill('3');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('The first step comes after the last.');
  await expect(app.button('Download GIF')).toBeDisabled();
});

test('long work shows its progress, and Cancel gives no file', async ({ page, app }) => {
  const files = [];
  page.on('download', (file) => files.push(file.suggestedFilename()));
  await openExport(app, '#/explore', 'GIF');
  await app.button('Download GIF').click();
  const progress = page.getByRole('progressbar', { name: 'Drawing the pictures' });
  await expect.poll(() => progress.evaluate((bar) => bar.value)).toBeGreaterThan(0.02);
  await app.button('Cancel').click();
  await expect(progress).toHaveCount(0);
  await expect(app.button('Download GIF')).toBeFocused();
  await page.getByLabel('Most pictures').fill('2');
  expect(new GifReader((await download(page, 'Download GIF')).buffer).numFrames()).toBe(2);
  expect(files).toHaveLength(1);
});

test('a handout is printed in place of the screen, even with the trace table open', async ({ page, app }) => {
  await openExport(app, `${SMALL}&panel=trace`, 'Handout');
  await page.evaluate(() => (window.print = () => dispatchEvent(new Event('beforeprint'))));
  await page.getByRole('dialog').getByRole('button', { name: 'Print' }).click();
  await expect(page.locator('.printed figure')).toHaveCount(12);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(['Breadth-first search']);
  const run = record(SMALL);
  await expect(page.locator('figcaption').last()).toHaveText(run.at(run.phases[1].to).sentence);
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('the snippet for an embed carries its options, and the embed obeys them', async ({ page, app }) => {
  await app.open('#/explore?step=230');
  for (const name of ['Share', 'Link or QR code…', 'Embed']) await app.button(name).click();
  for (const name of ['Queue or stack', 'Code', 'Trace table', 'Play by itself', 'Repeat'])
    await page.getByRole('checkbox', { name, exact: true }).check();
  await app.select('Theme', 'Dark');
  const [hash] = /#[^"]*/.exec((await page.getByLabel('Snippet').inputValue()).replaceAll('&amp;', '&'));
  expect(hash).toContain('mode=embed&show=list,code,trace&autoplay=on&loop=on&theme=dark');

  await app.open(hash);
  await expect.poll(app.position).toBeGreaterThan(231);
  await expect(page.getByRole('region', { name: 'Queue' })).toBeVisible();
  await expect(page.getByRole('list', { name: 'Code' })).toContainText('while queue is not empty');
  await expect(page.getByRole('table', { name: 'Trace table' })).toBeVisible();
  await expect(app.narration).toHaveCSS('color', 'rgb(236, 234, 228)');
});
