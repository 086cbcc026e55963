import { expect, faultsOf, test } from './check';

test('the check finds each kind of fault that is planted in a page @long', async ({ page }) => {
  await page.goto('about:blank');
  await page.setContent(`
    <style>body { font: 16px sans-serif } div { position: relative } .over { position: absolute; inset: 0 }</style>
    <p>Sound</p>
    <p style="width: 30px; overflow: hidden">Clipped</p>
    <p style="width: 30px; border: 1px solid">Spilling</p>
    <p style="width: 30px; overflow-wrap: anywhere">Broken</p>
    <p style="font-size: 8px">Tiny</p>
    <div>Under<span class="over">Over</span></div>
    <div>Hidden<span class="over" style="background: red; pointer-events: none"></span></div>
    <button aria-pressed="true" style="background: red">Chosen</button>
    <canvas width="200" height="100"></canvas>`);
  await page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    const context = Object.assign(canvas.getContext('2d'), { font: '16px sans-serif' });
    context.fillText('Edge', 180, 20);
    context.fillText('One', 0, 20);
    context.fillText('Two', 10, 20);
    context.fillText('Painted over', 0, 60);
    context.fillRect(0, 40, 30, 30);
  });
  const faults = await faultsOf(page, 'planted');
  expect(faults.filter((fault) => /^(laptop|forced)/.test(fault)).sort()).toEqual([
    'forced colours: "Chosen" does not look chosen',
    'laptop: "Broken" breaks mid-word',
    'laptop: "Clipped" is cut off',
    'laptop: "Edge" is cut off on the canvas',
    'laptop: "Hidden" is covered by <span> ""',
    'laptop: "Over" overlaps "Under"',
    'laptop: "Painted over" is covered on the canvas',
    'laptop: "Spilling" spills out of its box',
    'laptop: "Tiny" is too small',
    'laptop: "Two" overlaps "One"',
  ]);
});
