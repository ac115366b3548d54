import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';

export const OURS = pathToFileURL('dist/index.html').href;
export const RELEASED = pathToFileURL(process.env.RELEASED_PAGE).href;

export async function withBrowser(work) {
  const browser = await chromium.launch({ executablePath: process.env.CHROME_PATH });
  try {
    return await work(browser);
  } finally {
    await browser.close();
  }
}

/** In a new profile, with nothing cached. `work` also gets the page's DevTools session. */
export async function withPage(browser, work) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  page.setDefaultTimeout(120_000);
  page.on('pageerror', (error) => {
    throw error;
  });
  const result = await work(page, await page.context().newCDPSession(page));
  await page.close();
  return result;
}

/**
 * One piece of work may lead to another, so this waits for a while with no progress bar.
 * It gives the page's time at which that while began, once its first frame had been drawn.
 */
export function idle(page) {
  return page.evaluate(async () => {
    let calm = [];
    while (calm.length < 15) {
      await new Promise(requestAnimationFrame);
      calm = document.querySelector('progress') ? [] : [...calm, performance.now()];
    }
    return calm[1];
  });
}

export async function open(page, address) {
  await page.goto(address);
  await page.locator('main').waitFor();
  await idle(page);
}

export async function megabytesHeld(devtools) {
  for (let round = 0; round < 2; round++) await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
  return (usedSize + backingStorageSize) / 1e6;
}
