import { test as base } from '@playwright/test';
import { ServerProcess } from '../packages/server/src/testing/server-process';

export { expect } from '@playwright/test';

interface Fixtures {
  /** Starts a server of the test's own, with further flags such as `--seed`. It is stopped when the test ends. */
  startArcade: (...flags: string[]) => Promise<ServerProcess>;
}

/** `arcade` is one plain server that the tests of a worker share. */
export const test = base.extend<Fixtures, { arcade: ServerProcess }>({
  arcade: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const arcade = await ServerProcess.start(['--no-rate-limit']);
      await use(arcade);
      await arcade.dispose();
    },
    { scope: 'worker' },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  startArcade: async ({}, use) => {
    const started: ServerProcess[] = [];
    await use(async (...flags) => {
      const arcade = await ServerProcess.start(flags);
      started.push(arcade);
      return arcade;
    });
    await Promise.all(started.map((arcade) => arcade.dispose()));
  },
});
