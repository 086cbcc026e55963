import { defineConfig } from '@playwright/test';
import { chromiumArguments, findChromium } from './scripts/chromium.mjs';

/** Their layout is checked in the pseudo-locale, whose text is the longest. The console is only in English. */
const translatedScreens = /layout\/(?!check|console).*spec/;

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  workers: 3,
  forbidOnly: true,
  // A test that needs its second try is reported as flaky. It gets the machine to itself, since matches run in real time.
  retries: process.env.CI ? 1 : 0,
  retryStrategy: 'isolated',
  reporter: 'list',
  timeout: 240_000,
  expect: { timeout: 30_000 },
  projects: [
    { name: 'en', testIgnore: translatedScreens },
    { name: 'pseudo', testMatch: translatedScreens, use: { locale: 'en-XA' } },
    // Not part of `npm run test:long`, to which it would add a quarter of an hour.
    { name: 'layout-en', testMatch: translatedScreens },
  ],
  use: { actionTimeout: 60_000, launchOptions: { executablePath: findChromium(), args: chromiumArguments } },
});
