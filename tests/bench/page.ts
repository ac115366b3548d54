import { execSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';

export const APP = pathToFileURL('dist/index.html').href;
export const MILLION_CELLS = 'rows=1000&cols=1000';
export const VIEWPORT = { width: 1366, height: 768 };

const FIRST_RELEASE = '56300d9';
const FOLDER = `node_modules/.cache/release-${FIRST_RELEASE}`;

/** It is built from the repository's history, once. */
export function firstRelease() {
  if (!existsSync(`${FOLDER}/dist/index.html`)) {
    mkdirSync(FOLDER, { recursive: true });
    execSync(`git archive ${FIRST_RELEASE} | tar -x -C ${FOLDER}`);
    execSync('npm ci', { cwd: FOLDER, stdio: 'ignore' });
  }
  return pathToFileURL(`${FOLDER}/dist/index.html`).href;
}

export const launch = () => chromium.launch({ executablePath: process.env.CHROME_PATH });

export async function withPage(work, app = APP) {
  const browser = await launch();
  const page = await browser.newPage({ viewport: VIEWPORT, permissions: ['clipboard-write'] });
  await page.goto(`${app}#/explore`);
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
