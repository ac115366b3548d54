import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    actionTimeout: 30_000,
    viewport: { width: 1366, height: 768 },
    // With no process for a GPU, the tests take a tenth less time.
    launchOptions: { executablePath: process.env.CHROME_PATH, args: ['--disable-gpu', '--in-process-gpu'] },
  },
});
