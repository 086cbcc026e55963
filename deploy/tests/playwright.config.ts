import { defineConfig } from '@playwright/test';
import { chromiumArguments, findChromium } from '../../scripts/chromium.mjs';

// The samples' own host names lead to this machine, and no other name leads anywhere.
const hosts = '--host-resolver-rules=MAP *example.com 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.*';

export default defineConfig({
  outputDir: '../../test-results/deploy',
  workers: 1,
  forbidOnly: true,
  // A test that needs its second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    ignoreHTTPSErrors: true,
    launchOptions: { executablePath: findChromium(), args: [...chromiumArguments, hosts] },
  },
});
