import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

// The headless shell comes first, since it runs the tests in a third less time.
const COMMANDS = [
  'chromium-headless-shell',
  'google-chrome',
  'google-chrome-stable',
  'chromium',
  'chromium-browser',
  'microsoft-edge',
];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_APPS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

const onPath = (command) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, command));

function installedBrowser() {
  const { PROGRAMFILES, 'PROGRAMFILES(X86)': PROGRAMFILES_X86, LOCALAPPDATA } = process.env;
  const windowsFolders = [PROGRAMFILES, PROGRAMFILES_X86, LOCALAPPDATA].filter(Boolean);
  return [
    ...COMMANDS.flatMap(onPath),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...WINDOWS_APPS.flatMap((app) => windowsFolders.map((folder) => join(folder, app))),
    chromium.executablePath(),
  ].find(existsSync);
}

function installBrowser() {
  const command =
    process.getuid?.() === 0 && onPath('apt-get').some(existsSync)
      ? 'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium-headless-shell'
      : 'npx playwright install chromium';
  console.log(`No Chrome, Chromium or Edge was found. Installing one: ${command}`);
  try {
    execSync(command, { stdio: 'inherit' });
  } catch {
    console.error('The installation failed.');
  }
  return installedBrowser();
}

/** The path of a browser to drive. Exits with a message where none can be had. */
export function findBrowser() {
  const path = process.env.CHROME_PATH || installedBrowser() || installBrowser();
  if (path && existsSync(path)) return path;
  console.error(path ? `CHROME_PATH names no file: ${path}` : 'Install Chrome, or set CHROME_PATH.');
  process.exit(1);
}
