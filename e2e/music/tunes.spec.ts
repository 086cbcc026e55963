import { expect, test } from '@playwright/test';
import { build } from 'esbuild';

for (const set of ['arcade', 'invaders', 'blocks', 'knight', 'maker']) {
  test(`the tunes of ${set} loop cleanly, keep their keys, and leave room for the sounds @long`, async ({ page }) => {
    const entryPoints = ['e2e/music/studio.ts'];
    const { outputFiles } = await build({ entryPoints, bundle: true, globalName: 'studio', write: false });
    await page.addScriptTag({ content: outputFiles[0].text });
    const tunes = await page.evaluate(`studio.measure('${set}')`);
    expect(tunes.length).toBeGreaterThan(0);
    for (const tune of tunes) {
      const about = JSON.stringify(tune);
      // No step at the seam is much larger than those at other bar lines, and only a sting is silent after it.
      expect.soft(tune.loopStepShare, about).toBeLessThan(1.5);
      expect.soft(tune.peakAfterLoop < 0.001, about).toBe(tune.isSting);
      expect.soft(tune.inKey, about).toBeGreaterThan(0.9);
      expect.soft(tune.inKeyAbove, about).toBeLessThan(0.8);
      expect.soft(tune.peak, about).toBeLessThan(0.4);
      expect.soft(tune.peakOfAll, about).toBeLessThan(0.9);
      // In some band, every sound rises above what the music reaches nine tenths of the time.
      expect.soft(tune.faintest.decibels, about).toBeGreaterThan(0);
    }
  });
}
