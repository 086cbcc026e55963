import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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

test('a clone with core.autocrlf=true has the same bytes as any other', () => {
  const folder = scratchFolder();
  run('.', 'git', 'clone', '--quiet', '--config', 'core.autocrlf=true', '.', folder);
  const files = String(run(folder, 'git', 'ls-files', '--eol'))
    .trim()
    .split('\n');
  rmSync(folder, { recursive: true });
  expect(files.length).toBeGreaterThan(100);
  expect(files.filter((line) => !/^i\/(\S+) +w\/\1 /.test(line))).toEqual([]);
});

test('the bundles carry the licences of the packages in them', () => {
  for (const [file, names] of [
    ['dist/third-party-notices.txt', ['fastify', 'ws', 'kysely', 'zod']],
    ['dist/public/assets/third-party-notices.txt', ['react-dom', 'zod', '@fontsource/press-start-2p']],
  ]) {
    const notices = readFileSync(file, 'utf8').split(/^-{80}\n/m);
    for (const name of names) expect(notices.find((notice) => notice.startsWith(`${name} `))).toMatch(/Copyright/);
    expect(notices.filter((notice) => /^.*\(.*GPL/.test(notice))).toEqual([]);
  }
});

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
