import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';

export const APP = pathToFileURL('dist/index.html').href;
export const MILLION_CELLS = 'rows=1000&cols=1000';
export const VIEWPORT = { width: 1366, height: 768 };

export const launch = () => chromium.launch({ executablePath: process.env.CHROME_PATH });

export async function withPage(work) {
  const browser = await launch();
  const page = await browser.newPage({ viewport: VIEWPORT, permissions: ['clipboard-write'] });
  await page.goto(`${APP}#/explore`);
  await work(page, await page.context().newCDPSession(page));
  await browser.close();
}

/** One piece of work may lead to another, so this waits for a while with no progress bar. */
export function idle(page) {
  return page.evaluate(async () => {
    for (let calm = 0; calm < 15; calm = document.querySelector('progress') ? 0 : calm + 1)
      await new Promise(requestAnimationFrame);
  });
}

export async function go(page, hash) {
  await page.evaluate((hash) => (location.hash = hash), hash);
  await idle(page);
}

export const explore = (page, query) => go(page, `#/explore?${query}`);
