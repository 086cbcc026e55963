import { defineConfig } from '@playwright/test';
import { chromiumArguments, findChromium } from './scripts/chromium.mjs';

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  workers: 3,
  forbidOnly: true,
  // A test that needs its second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  // The layout tests run once more in the pseudo-locale, which the console does not have.
  projects: [
    { name: 'en' },
    { name: 'pseudo', testMatch: /layout\/(?!check|console).*spec/, use: { locale: 'en-XA' } },
  ],
  use: { actionTimeout: 60_000, launchOptions: { executablePath: findChromium(), args: chromiumArguments } },
});
