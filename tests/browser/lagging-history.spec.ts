// These use a host, since Chromium may drop the session storage of a file whose reload races a change of address.
import { expect, test } from './static-host';

const expectPosition = (page, position) =>
  expect(page.getByRole('slider', { name: 'Timeline' })).toHaveAttribute('aria-valuenow', String(position));

const stepQuickly = (page) =>
  page.evaluate(async () => {
    for (let step = 0; step < 70; step++) {
      dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight' }));
      await new Promise((resolve) => setTimeout(resolve));
    }
  });

test.beforeEach(async ({ page, host }) => {
  await page.goto(`${host.publish('/')}#/explore`);
  await expect(page.getByRole('slider', { name: 'Timeline' })).toHaveAttribute('aria-valuemax', '819');
});

test('a reload or Back straight after many quick steps opens at the last', async ({ page }) => {
  await stepQuickly(page);
  await page.reload();
  await expectPosition(page, 70);
  await stepQuickly(page);
  await page.getByRole('link', { name: 'Lessons' }).click();
  await expect(page).toHaveURL(/#\/$/);
  await page.goBack();
  await expectPosition(page, 140);
});

test('a reload that loses the state of its entry opens at the last step all the same', async ({ page }) => {
  await page.evaluate(() => {
    history.replaceState(null, '');
    history.replaceState = () => {};
  });
  await stepQuickly(page);
  await page.reload();
  await expectPosition(page, 70);
});
