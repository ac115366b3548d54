import { expect, test } from './app';
import { SCREENS } from './screens';

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 720 } });

test('no screen tells a finger to click', async ({ page, app }) => {
  await app.open('#/');
  for (const hash of SCREENS) {
    await app.go(hash);
    expect.soft(await page.locator('main').innerText(), hash).not.toMatch(/\bclick(s|ed|ing)?\b/i);
  }
});
