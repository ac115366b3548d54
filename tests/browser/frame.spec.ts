import { expect, test } from './app';
import { SCREENS } from './screens';

const section = (page, name) => page.getByRole('navigation').getByRole('link', { name });

test('no screen has more than one dark button', async ({ page, app }) => {
  test.slow();
  await app.open('#/');
  for (const hash of SCREENS) {
    await app.go(hash);
    const dark = await page.locator('.button.primary:visible').allInnerTexts();
    expect.soft(dark.length, `${hash} has ${dark.join(', ')}`).toBeLessThanOrEqual(1);
  }
});

test('Compare and the lab are reached from Examples, and belong to Explore', async ({ page, app }) => {
  await app.open('#/examples');
  await expect(section(page)).toHaveText(['Lessons', 'Explore', 'Examples', 'Practice', 'Code', 'Teach']);
  for (const name of ['Compare', 'Bias lab']) {
    await section(page, 'Examples').click();
    await page.getByRole('link', { name: new RegExp(`^${name}`) }).click();
    await expect(page).toHaveTitle(`${name} · Mazewalk`);
    await expect(section(page, 'Explore')).toHaveAttribute('aria-current', 'page');
    await section(page, 'Explore').click();
    await expect(page).toHaveTitle('Explore · Mazewalk');
  }
  await page.getByRole('link', { name: 'Mazewalk', exact: true }).click();
  await expect(section(page, 'Lessons')).toHaveAttribute('aria-current', 'page');
});

test('the top bar opens Code at a box whose text replaces the example', async ({ page, app }) => {
  await app.open('#/');
  await section(page, 'Code').click();
  await page.getByLabel('Paste your code here').fill('whlie q\n  oops');
  await expect(page.getByRole('textbox', { name: 'Program' })).toHaveText(/^whlie q\s*oops\s*$/);
  await expect(page.getByLabel('Paste your code here')).toHaveCount(0);
});

test('on a phone, Run brings the picture into view', async ({ page, app }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open('#/code?task=own&lang=javascript');
  await app.button('Run').click();
  await expect(app.maze).toBeInViewport({ ratio: 0.99 });
});
