import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['packages/*/{src,messages}/**/*.test.{ts,tsx}'],
    globalSetup: 'packages/server/src/testing/build.ts',
    // No test mocks a module, so files can share a worker and load the rules once.
    isolate: false,
    // Many tests wait on another process, so there is a worker more than there are cores.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
