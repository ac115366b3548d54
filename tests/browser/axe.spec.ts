import { expect, test } from './app';
import { COLOUR_RULES, EVERY_RULE, violationsOn } from './axe';
import { SCREENS, settled } from './screens';

async function turnTo(page, colorScheme) {
  await page.emulateMedia({ colorScheme });
  await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
}

/** The themes differ only in their colours, so the dark one is tried by the rules that look at those. */
const RULES = { light: EVERY_RULE, dark: COLOUR_RULES };

/** On a laptop, in both themes. It begins with the one that is on, since each change repaints the page. */
async function expectNoViolation(page, where, part = 'html') {
  await settled(page);
  const themes = page.viewportSize().width < 600 ? ['light'] : ['light', 'dark'];
  if ((await page.locator('html').getAttribute('data-theme')) === 'dark') themes.reverse();
  for (const theme of themes) {
    await turnTo(page, theme);
    expect.soft(await violationsOn(page, part, RULES[theme]), `${where}, ${theme}`).toEqual([]);
  }
}

const WINDOWS = { 'a laptop': { width: 1366, height: 768 }, 'a phone': { width: 360, height: 740 } };

/** An address, and the buttons that lead from there to each dialog. */
const DIALOGS = [
  ['#/explore', 'Settings'],
  ['#/explore', 'Keys'],
  ['#/explore', 'Share', 'Link or QR code…'],
  ['#/explore', 'Share', 'Link or QR code…', 'Embed'],
  ['#/explore', 'Share', 'Export…'],
  ['#/explore', 'Share', 'Export…', 'CSV'],
  ['#/explore', 'Share', 'Export…', 'GIF'],
  ['#/write', 'What can I write?'],
  ['#/lesson/flood/1', 'Keys'],
  ['#/', 'Reset progress'],
];

async function unfoldMenu(app) {
  if (await app.button('Menu').isVisible()) await app.button('Menu').click();
  const tools = app.button('More tools');
  if ((await tools.isVisible()) && (await tools.getAttribute('aria-expanded')) === 'false')
    await tools.click();
}

for (const [name, viewport] of Object.entries(WINDOWS)) {
  test.describe(`axe finds nothing on ${name}`, () => {
    test.use({ viewport, reducedMotion: 'reduce' });
    test.slow();

    test('on any screen', async ({ page, app }) => {
      await app.open('#/');
      for (const hash of SCREENS) {
        await app.go(hash);
        await expectNoViolation(page, hash);
      }
    });

    test('in any dialog', async ({ page, app }) => {
      await app.open('#/glossary');
      for (const [hash, ...buttons] of DIALOGS) {
        await app.go(hash);
        await unfoldMenu(app);
        for (const button of buttons) await app.button(button).click();
        await expect(page.getByRole('dialog')).toBeVisible();
        await expectNoViolation(page, buttons.join(', '));
        await page.keyboard.press('Escape');
        await expect(page.getByRole('dialog')).toHaveCount(0);
      }
      await app.go('#/explore');
      await unfoldMenu(app);
      await app.showOpenDialog();
      for (const text of ['', '#####\n#S*G#\n#####', 'not a maze']) {
        await page.getByLabel('Paste a maze').fill(text);
        await expectNoViolation(page, text);
      }
    });

    test('in an assignment under way, in its table and in its replay', async ({ page, app }) => {
      await app.open('#/assignment?items=practice.kruskal.1');
      await page.getByLabel('Your name').fill('Ann');
      await app.button('Start').click();
      await page.getByRole('link', { name: 'Begin' }).click();
      for (const answer of await page.locator('.answers button').all()) await answer.press('Space');
      await expectNoViolation(page, 'the task');
      await page.getByRole('link', { name: 'Assignment' }).click();
      await expectNoViolation(page, 'the list');
      const [file] = await Promise.all([
        page.waitForEvent('download'),
        app.button('Download hand-in').click(),
      ]);
      await app.go('#/collect');
      await page.locator('input[type=file]').setInputFiles(await file.path());
      await expect(page.getByRole('table')).toBeVisible();
      await expectNoViolation(page, 'the table');
      await page.getByRole('cell').getByRole('button').click();
      await expectNoViolation(page, 'the replay');
      await app.button('Close').click();
      await app.button('Ann').click();
      await expectNoViolation(page, 'the hand-ins of one pupil');
      await app.go('#/teach');
      await expectNoViolation(page, 'the list of assignments');
      await app.go('#/assignment?items=practice.kruskal.1');
      await expectNoViolation(page, 'the question');
    });

    test('in any menu', async ({ page, app }) => {
      await app.open('#/');
      for (const hash of ['#/explore', '#/explore?mode=edit', '#/lab?count=50', '#/worksheet?variants=1']) {
        await app.go(hash);
        await unfoldMenu(app);
        for (const menu of await page.locator('[data-menu]').all()) {
          await menu.click();
          // What the menu half covers is tried with the screen, where nothing lies over it.
          await expectNoViolation(page, await menu.textContent(), '[data-open-menu]');
          await page.keyboard.press('Escape');
        }
      }
    });
  });
}
