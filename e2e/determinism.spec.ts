import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { build } from 'esbuild';
import { games } from '../packages/shared/src/games/registry';
import { goldenFolder, goldenName } from '../packages/shared/src/testing/golden';

test("each game's golden journal gives the same hash in Chromium as in Node", async ({ page }) => {
  const entryPoints = ['packages/shared/src/testing/golden.ts'];
  const define = { 'import.meta.url': '"file:///"' };
  const { outputFiles } = await build({ entryPoints, define, bundle: true, globalName: 'golden', write: false });
  await page.addScriptTag({ content: outputFiles[0].text });
  const hashes = JSON.parse(readFileSync(new URL('hashes.json', goldenFolder), 'utf8'));
  for (const name of games.map((game) => goldenName(game, game.modes[0].id))) {
    const base64 = readFileSync(new URL(name, goldenFolder), 'base64');
    const hash = await page.evaluate(
      `golden.hashOfJournal(Uint8Array.from(atob('${base64}'), (byte) => byte.charCodeAt(0)))`,
    );
    expect(hash, name).toBe(hashes[name]);
  }
});
