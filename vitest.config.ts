import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['packages/*/src/**/*.test.{ts,tsx}'],
    globalSetup: 'packages/server/src/testing/build.ts',
    // No test mocks a module, so files can share a worker and load the rules once.
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
