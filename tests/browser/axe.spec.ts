import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './app';
import { SCREENS, settled } from './screens';

async function expectNoViolation(page, where) {
  await settled(page);
  // Target size is the one rule of WCAG 2.2 AA that axe leaves off unless it is asked.
  const axe = new AxeBuilder({ page })
    .setLegacyMode()
    .options({ rules: { 'target-size': { enabled: true } } });
  const { violations } = await axe.analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ html }) => `${id}: ${html}`));
  expect.soft(found, where).toEqual([]);
}

const CONDITIONS = {
  'the light theme': { colorScheme: 'light' },
  'the dark theme': { colorScheme: 'dark' },
  'a phone': { viewport: { width: 360, height: 740 } },
};

/** An address, and the buttons that lead from there to each dialog. */
const DIALOGS = [
  ['#/explore', 'Settings'],
  ['#/explore', 'Keys'],
  ['#/explore', 'Share'],
  ['#/explore', 'Share', 'Embed'],
  ['#/explore', 'File', 'Open a maze…'],
  ['#/explore', 'File', 'Export…'],
  ['#/explore', 'File', 'Export…', 'CSV'],
  ['#/lesson/flood/1', 'Keys'],
  ['#/', 'Reset progress'],
];

async function unfoldMenu(app) {
  if (await app.button('Menu').isVisible()) await app.button('Menu').click();
}

for (const [name, conditions] of Object.entries(CONDITIONS)) {
  test.describe(`axe finds nothing in ${name}`, () => {
    test.use({ ...conditions, reducedMotion: 'reduce' });
    test.slow();

    test('on any screen', async ({ page, app }) => {
      for (const hash of SCREENS) {
        await app.open(hash);
        await expectNoViolation(page, hash);
      }
    });

    test('in any dialog', async ({ page, app }) => {
      for (const [hash, ...buttons] of DIALOGS) {
        await app.open(hash);
        await unfoldMenu(app);
        for (const button of buttons) await app.button(button).click();
        await expect(page.getByRole('dialog')).toBeVisible();
        await expectNoViolation(page, buttons.join(', '));
      }
      await app.open('#/explore');
      await unfoldMenu(app);
      await app.button('File').click();
      await app.button('Open a maze…').click();
      for (const text of ['#####\n#S G#\n#####', 'not a maze']) {
        await page.getByLabel('Paste a maze').fill(text);
        await expectNoViolation(page, text);
      }
    });

    test('in any menu', async ({ page, app }) => {
      for (const hash of ['#/explore', '#/explore?mode=edit', '#/lab?count=50', '#/worksheet?variants=1']) {
        await app.open(hash);
        await unfoldMenu(app);
        for (const menu of await page.locator('[data-menu]').all()) {
          await menu.click();
          await expectNoViolation(page, await menu.textContent());
          await page.keyboard.press('Escape');
        }
      }
    });
  });
}
