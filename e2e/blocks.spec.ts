import type { Page } from '@playwright/test';
import { expect, test } from './arcade';
import { expectText, noteTexts, textsOn } from './canvas';
import {
  button,
  expectAccessible,
  expectPlaying,
  expectResults,
  fingersOf,
  joinRoom,
  openRoom,
  phone,
  players,
  screen,
  startMatch,
  type Traffic,
  watchTraffic,
} from './pages';

/** Deals J, L and I, with a Blackout in the L. These actions lay them side by side, which clears the bottom line. */
const seed = 'blocks-423';
const opening = 'left left left drop right right right right drop drop'.split(' ');

/** Longer than a frame, since a hard drop works once in each. */
const pressMs = 25;

/** The name in whose header a text was drawn. */
async function headerWith(page: Page, text: string, names: string[]): Promise<string | undefined> {
  await expectText(page, text);
  const drawn = await textsOn(page);
  const { x, y } = drawn[text];
  const before = names.filter((name) => drawn[name].x <= x + 20 && Math.abs(drawn[name].y - y) < 40);
  return before.sort((a, b) => drawn[b].x - drawn[a].x)[0];
}

/** Whether the header with this name has the target's yellow. */
async function isHighlighted(page: Page, name: string): Promise<boolean> {
  const { x, y } = (await textsOn(page))[name];
  const pixel = await page
    .locator('canvas')
    .evaluate(
      (canvas: HTMLCanvasElement, [left, top]) => [
        ...(canvas.getContext('2d')?.getImageData(left, top, 1, 1).data ?? []),
      ],
      [x - 2, y],
    );
  return pixel.join() === '255,217,61,255';
}

function actsIn(traffic: Traffic): unknown[] {
  return traffic.intents().flatMap((intent) => intent.frames.flat());
}

// It runs alone, since three pages must each keep within 2 s of the match.
test('an item is collected, aimed with a number key and fired, and flashes on its victim for everyone @alone', async ({
  browser,
  startArcade,
}) => {
  const { url } = await startArcade('--seed', seed);
  // Small windows keep three canvases quick on a busy machine.
  const viewport = { width: 700, height: 400 };
  const [ann, ben, cho] = await Promise.all([1, 2, 3].map(() => browser.newPage({ viewport })));
  await Promise.all([ann, ben, cho].map(noteTexts));
  const traffic = watchTraffic(ann);
  const code = await openRoom(ann, url, { game: 'blocks', name: 'Ann' });
  await joinRoom(ben, url, code, 'Ben');
  await joinRoom(cho, url, code, 'Cho');
  await expect(players(ann)).toHaveCount(3);
  await expectAccessible(ann);
  await startMatch(ann, ben, cho);

  const keys = { left: 'KeyA', right: 'ArrowRight', drop: 'Space' };
  for (const action of opening) await ann.keyboard.press(keys[action], { delay: pressMs });
  await expectText(ann, 'F >');
  expect(await isHighlighted(ann, 'Ben')).toBe(true);
  await ann.keyboard.press('Digit3');
  await expect.poll(() => isHighlighted(ann, 'Cho')).toBe(true);
  expect(await isHighlighted(ann, 'Ben')).toBe(false);
  expect(await textsOn(cho)).not.toHaveProperty('BLACKOUT');

  await ann.keyboard.press('KeyF');
  expect(await headerWith(cho, 'BLACKOUT', ['Ann', 'Ben', 'Cho (you)'])).toBe('Cho (you)');
  expect(await headerWith(ben, 'BLACKOUT', ['Ann', 'Ben (you)', 'Cho'])).toBe('Cho');
  expect(actsIn(traffic).filter((act) => typeof act === 'object')).toEqual([{ fire: 2 }]);

  // Ben is knocked out and watches on, with the number keys to enlarge a board.
  const dropUntil = (page: Page, text: string) =>
    expect(async () => {
      await page.keyboard.press('Space', { delay: pressMs });
      expect(await textsOn(page)).toHaveProperty([text]);
    }).toPass({ intervals: [pressMs] });
  await dropUntil(ben, '#3');
  await ben.keyboard.press('Digit3');
  await expect.poll(() => textsOn(ben).then((drawn) => drawn.Cho.x < drawn.Ann.x)).toBe(true);
  await dropUntil(cho, '#2');
  await expectResults(ann);
  const results = screen(ann, 'results');
  for (const column of ['Pieces/s', 'Attack/min', 'Items used']) await expect(results).toContainText(column);
  await Promise.all([ann, ben, cho].map((page) => page.close()));
});

test.describe('on a phone', () => {
  test.use(phone);

  test('the host allows touch, and plays an item by touch alone', async ({ page, startArcade }) => {
    const { url } = await startArcade('--seed', seed, '--speed', '10');
    await noteTexts(page);
    const traffic = watchTraffic(page);
    await page.goto(url);
    await button(page, 'Play Action Blocks').tap();
    await expect(page.getByText('This game is set to keyboards only.')).toBeVisible();
    await button(page, 'Allow touch and gamepads').tap();
    await expect.poll(() => traffic.room.options.devices).toBe(true);
    await expectAccessible(page);
    await button(page, 'Start').tap();
    await expectPlaying(page);

    const control = (action: string) => page.locator(`[data-action=${action}]`);
    for (const action of opening) await control(action).tap();
    await expectText(page, 'BLACKOUT');
    await page.locator('canvas').tap({ position: { x: 130, y: 200 } });
    await control('fire').tap();
    await expect.poll(() => actsIn(traffic)).toContainEqual({ fire: 0 });

    const fingers = await fingersOf(page);
    await fingers.down(1, control('soft'));
    await fingers.down(2, control('cw'));
    await fingers.cancel();
    await expect.poll(() => actsIn(traffic)).toEqual(expect.arrayContaining(['soft', 'cw', 'soft-up']));
  });
});
