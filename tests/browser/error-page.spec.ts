import { expect, test } from '@playwright/test';
import { APP_URL } from './app';

const slider = (page) => page.getByRole('slider', { name: 'Timeline' });

test('an error in drawing gives a message, and a way on with the same maze', async ({ page }) => {
  await page.goto(`${APP_URL}#/explore?seed=123&step=40`);
  await expect(slider(page)).toHaveAttribute('aria-valuenow', '40');
  await page.evaluate(() => {
    const { fillRect } = CanvasRenderingContext2D.prototype;
    window.mend = () => (CanvasRenderingContext2D.prototype.fillRect = fillRect);
    CanvasRenderingContext2D.prototype.fillRect = () => {
      throw new Error('The canvas broke');
    };
  });
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByRole('alert')).toContainText('The canvas broke');
  await expect(page.getByRole('link', { name: 'Open it from its beginning' })).toHaveAttribute(
    'href',
    /seed=123&step=0$/,
  );

  await page.evaluate(() => window.mend());
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page).toHaveURL(/seed=123&/);
  await expect(slider(page)).toHaveAttribute('aria-valuenow', /^(39|40)$/);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('an error in a click is told, and the screen stays', async ({ page }) => {
  await page.goto(`${APP_URL}#/explore?step=40`);
  await page.evaluate(() => {
    Math.random = () => {
      throw new Error('No dice');
    };
  });
  await page.getByRole('button', { name: 'Maze:' }).click();
  await page.getByRole('button', { name: 'New maze' }).click();
  await expect(page.getByRole('alert')).toContainText('No dice');
  await page.getByRole('button', { name: 'Carry on' }).click();
  await page.keyboard.press('ArrowRight');
  await expect(slider(page)).toHaveAttribute('aria-valuenow', '41');
});
