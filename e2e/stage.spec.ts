import { expect, type Page, test } from '@playwright/test';
import { build } from 'esbuild';

let html = '';

test.beforeAll(async () => {
  const { outputFiles } = await build({
    entryPoints: ['packages/client/src/testing/test-card.tsx'],
    bundle: true,
    write: false,
    minify: true,
    outdir: 'unwritten',
    external: ['*.woff', '*.woff2'],
  });
  const [script, style] = outputFiles.map(({ text }) => text);
  // At an odd offset and size, where a careless canvas would be resampled.
  const root = '<div id="root" style="margin: 7px 13px; width: 251px; height: 173px"></div>';
  html = `<!doctype html><meta charset="utf-8"><style>${style}</style>${root}<script>${script}</script>`;
});

async function openCard(page: Page): Promise<void> {
  await page.route('**', (route) => route.fulfill({ contentType: 'text/html', body: html }));
  await page.goto('http://127.0.0.1/');
  await expect(page.locator('[data-phase=playing]')).toBeVisible();
}

/** The lengths of the runs of one colour through the middle of the card, across and down, as they are on the screen. */
async function cellsOf(page: Page): Promise<{ across: number[]; down: number[] }> {
  return page.evaluate(
    async (png) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
      const { width, height } = image;
      const context = new OffscreenCanvas(width, height).getContext('2d');
      context.drawImage(image, 0, 0);
      const runs = (...line: [number, number, number, number]): number[] => {
        const pixels = new Uint32Array(context.getImageData(...line).data.buffer);
        const starts = [...pixels.keys()].filter((index) => pixels[index] !== pixels[index - 1]);
        return starts.slice(1, -1).map((start, index) => starts[index + 2] - start);
      };
      return { across: runs(0, 90 * devicePixelRatio, width, 1), down: runs(130 * devicePixelRatio, 0, 1, height) };
    },
    (await page.screenshot()).toString('base64'),
  );
}

test('cells are equally wide at pixel ratios 1, 1.25, 1.5, 2 and 3 @long', async ({ playwright, launchOptions }) => {
  for (const [deviceScaleFactor, scale] of [
    [1, 4],
    [1.25, 5],
    [1.5, 6],
    [2, 8],
    [3, 12],
  ]) {
    // A screen that is really scaled: an emulated ratio lays the page out in other pixels than it draws it in.
    const args = [
      ...(launchOptions.args ?? []),
      `--force-device-scale-factor=${deviceScaleFactor}`,
      '--window-size=500,340',
    ];
    const browser = await playwright.chromium.launch({ ...launchOptions, args });
    const page = await browser.newPage({ viewport: null });
    await openCard(page);
    expect(await cellsOf(page), `at ${deviceScaleFactor}`).toEqual({
      across: Array(60).fill(scale),
      down: Array(40).fill(scale),
    });
    await browser.close();
  }
});

test('local play takes keys only with the focus, and a painter that throws is caught @long', async ({ page }) => {
  await openCard(page);
  await page.keyboard.press('b');
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  await page.locator('canvas').click();
  await page.keyboard.press('b');
  await expect(page.getByRole('alert')).toContainText('This part stopped working.The paint ran out.');
});

test('the worst mix does not clip, and one quiet tone is still heard @long', async ({ page }) => {
  await openCard(page);
  const peakOf = (sounds: unknown): Promise<number> =>
    page.evaluate((all) => Reflect.get(window, 'peakOf')(all), sounds);
  const blast = ['square', 'sawtooth', 'noise'].flatMap((wave) =>
    Array(20).fill({ wave, hz: 220, ms: 400, volume: 1 }),
  );
  const loudest = await peakOf(Array(50).fill(blast));
  const quiet = await peakOf([[{ wave: 'square', hz: 440, ms: 100, volume: 0.2 }]]);
  expect(loudest).toBeLessThan(0.9);
  expect(quiet).toBeGreaterThan(0.03);
  expect(quiet).toBeLessThan(loudest / 2);
});
