import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { ServerProcess } from '../packages/server/src/testing/server-process';
import { button, expectPlaying, expectResults, screen } from './pages';
import { expect, test } from './platform';

test('the lines that the manual adds to the two registries make the example a whole game @long', async ({ page }) => {
  test.slow();
  const copy = mkdtempSync(join(tmpdir(), 'coinop-example-'));
  for (const part of ['bin', 'packages', 'scripts', 'bench', 'package.json', 'tsconfig.json', 'LICENSE'].filter(
    existsSync,
  ))
    cpSync(part, join(copy, part), { recursive: true, verbatimSymlinks: true });
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
  const changes = [...readFileSync('docs/adding-a-game.md', 'utf8').matchAll(/```diff\n\/\/ (\S+)\n(.*?)```/gs)];
  expect(changes.map(([, file]) => file)).toEqual(
    ['shared', 'client'].map((name) => `packages/${name}/src/games/registry.ts`),
  );
  for (const [, file, diff] of changes) {
    let source = readFileSync(join(copy, file), 'utf8');
    for (const [, kept, removed, added] of diff.matchAll(/^(?: (.*)|-(.*))\n\+(.*)$/gm))
      source = source.replace(kept ?? removed, kept ? `${kept}\n${added}` : added);
    writeFileSync(join(copy, file), source);
  }
  execFileSync(process.execPath, [join(copy, 'scripts/bundle.mjs')]);

  const arcade = await ServerProcess.start([], join(copy, 'bin/coinop.mjs'));
  try {
    await page.goto(arcade.url);
    await button(page, 'Play Runner').click();
    await expectPlaying(page);
    await page.keyboard.down('ArrowRight');
    await expectResults(page);
    await page.keyboard.up('ArrowRight');
    await expect(screen(page, 'results')).toContainText(/Final score\s*[1-9]/);
    await page.goto(`${arcade.url}/leaderboards?game=runner`);
    await page.locator('main a[href*="replay/"]').click();
    await expect(screen(page, 'replay').locator('canvas')).toBeVisible();
  } finally {
    await arcade.dispose();
    rmSync(copy, { recursive: true });
  }
});
