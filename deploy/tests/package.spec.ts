import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { expectResults, openRoom, startMatch } from '../../e2e/pages';
import { call } from '../../packages/server/src/testing/http';
import { cleanEnv, ServerProcess, scratchFolder } from '../../packages/server/src/testing/server-process';

/** A user's shell has none of what npm and pnpm put into the environment of a script. */
const env = Object.fromEntries(
  Object.entries(cleanEnv()).filter(([name]) => !/^(npm|pnpm)_|^(INIT_CWD|NODE_PATH)$/.test(name)),
);
const run = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, env, stdio: 'pipe' });

const sources = {
  'npm pack'(folder: string): string {
    run('.', 'git', 'clone', '--quiet', '.', join(folder, 'clone'));
    run(join(folder, 'clone'), 'npm', 'pack', '--pack-destination', folder);
    rmSync(join(folder, 'clone'), { recursive: true });
    return join(
      folder,
      readdirSync(folder).find((name) => name.endsWith('.tgz')),
    );
  },
  'a git URL': (): string => `git+${pathToFileURL('.')}#${String(run('.', 'git', 'rev-parse', 'HEAD')).trim()}`,
};

for (const [name, source] of Object.entries(sources)) {
  test(`the last commit, installed from ${name}, serves a game to its end and its replay`, async ({ page }) => {
    test.setTimeout(600_000);
    const folder = scratchFolder();
    const home = join(folder, 'home');
    mkdirSync(home);
    writeFileSync(join(home, 'package.json'), '{}');
    run(home, 'npm', 'install', source(folder));
    const server = await ServerProcess.start(['--speed', '30'], join(home, 'node_modules/.bin/coinop'));
    try {
      await openRoom(page, server.url, { game: 'invaders' });
      await startMatch(page);
      await expectResults(page);
      await expect.poll(async () => (await call(server.url, 'GET', '/leaderboards')).body).toHaveLength(1);
    } finally {
      await server.dispose();
      rmSync(folder, { recursive: true });
    }
  });
}
