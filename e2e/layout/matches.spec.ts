import type { Page } from '@playwright/test';
import { type SocketClient, until } from '../../packages/server/src/testing/socket-client';
import { addBot, button, expectPlaying, openRoom, players, startMatch } from '../pages';
import { heading } from '../platform';
import { checkScreen, everySize, expect, resize, sizes, test } from './check';
import { longNames } from './names';
import { addGuests, checkDialog } from './party';

const [name] = longNames;

/** Call it before the page enters a room. It returns a way to stop a match that the page takes to be running still. */
async function canFreeze(page: Page): Promise<(guest: SocketClient) => void> {
  let isFrozen = false;
  await page.routeWebSocket(/ws/, (socket) => {
    socket.connectToServer().onMessage((message) => {
      if (!(isFrozen && typeof message === 'string' && /"pause":\{/.test(message))) socket.send(message);
    });
  });
  return (guest) => {
    isFrozen = true;
    guest.send({ type: 'pause', paused: true });
  };
}

/** The width of the field on the screen. It is the only part of the picture that is clipped. */
function fieldWidth(page: Page): Promise<number> {
  return page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    const { left, right } = Reflect.get(canvas.getContext('2d') ?? {}, 'lastRect');
    return ((right - left) * canvas.getBoundingClientRect().width) / canvas.width;
  });
}

test('Invaders alone fills an upright phone, with its figures above the field @long', async ({ page, arcade }) => {
  await openRoom(page, arcade.url, { game: 'invaders', name });
  await startMatch(page);
  // Also what two iPhones leave of their screens under Safari's bars.
  for (const { width, height } of [sizes.upright, { width: 390, height: 664 }, { width: 375, height: 553 }]) {
    await resize(page, { width, height, isPhone: true });
    await expect(page.locator('[data-action=fire]')).toBeInViewport({ ratio: 1 });
    expect.soft(await fieldWidth(page), `the field at ${width}`).toBeGreaterThanOrEqual(0.9 * width);
    const gap = await page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
      const score = Reflect.get(canvas, 'drawnTexts').find(({ text }) => /^SC[OÖ]+R[EÉ]+$/.test(text));
      return Reflect.get(canvas.getContext('2d') ?? {}, 'lastRect').top - score.box.bottom;
    });
    expect.soft(gap, 'from the score down to the field').toBeGreaterThan(0);
  }
  await resize(page, { ...sizes.upright, isPhone: false });
  expect.soft(await fieldWidth(page), 'the field in a narrow window').toBeGreaterThanOrEqual(0.9 * 360);
  await checkScreen(page, 'invaders');
});

test('Invaders for four: the shop, the drawer and the menu @long', async ({ page, startArcade }) => {
  const { url } = await startArcade('--seed', 'shop', '--speed', '4', '--no-rate-limit');
  const freeze = await canFreeze(page);
  const code = await openRoom(page, url, { game: 'invaders', mode: 'onslaught', name });
  const [guest] = await addGuests(url, code, 2);
  await expect(players(page)).toHaveCount(2);
  await addBot(page, 'hard');
  await addBot(page, 'hard');
  await startMatch(page);
  await until(() => guest.snapshot?.view.public.status.stage === 'shop');
  freeze(guest);
  const shop = page.getByRole('region', { name: 'Shop' });
  await checkScreen(page, 'shop', { inSight: [[shop, everySize]] });
  await button(page, 'Players and chat').click();
  await checkScreen(page, 'drawer', { within: page.getByRole('complementary', { name: 'Room' }) });
  await button(page, 'Players and chat').click();
  await button(page, 'Menu').click();
  await checkScreen(page, 'menu');
  await checkDialog(page, 'Stop the match', 'menu stop');
  await checkDialog(page, 'Quit', 'menu quit');
});

test('Invaders for four in flight, and paused @long', async ({ page, arcade }) => {
  const code = await openRoom(page, arcade.url, { game: 'invaders', mode: 'onslaught', name });
  const guests = await addGuests(arcade.url, code, 4);
  await expect(players(page)).toHaveCount(4);
  await startMatch(page);
  await checkScreen(page, 'invaders of four');
  guests[0].send({ type: 'pause', paused: true });
  await checkScreen(page, 'paused', { within: heading(page, 'Paused').locator('..') });
});

for (const [mode, count] of [
  ['marathon', 1],
  ['versus', 2],
  ['versus', 4],
  ['versus', 9],
] as const) {
  test(`Action Blocks for ${count} @long`, async ({ page, arcade }) => {
    const code = await openRoom(page, arcade.url, { game: 'blocks', mode, options: { devices: true }, name });
    await addGuests(arcade.url, code, count);
    await expect(players(page)).toHaveCount(count);
    await startMatch(page);
    await checkScreen(page, `blocks of ${count}`);
  });
}

test("Action Blocks' figures keep their typeface as they grow @long", async ({ page, arcade }) => {
  await openRoom(page, arcade.url, { game: 'blocks', mode: 'marathon', options: { devices: true } });
  await startMatch(page);
  for (const size of Object.values(sizes)) {
    await resize(page, size);
    const drawn = await page.locator('canvas').evaluate((canvas) => Reflect.get(canvas, 'drawnTexts'));
    const figures = drawn.filter(({ text }) => /^[\d/:]+$/.test(text));
    expect(figures.map(({ text }) => text)).toEqual(expect.arrayContaining(['1', '0/150']));
    expect
      .soft(
        figures.filter(({ isPixelFace }) => !isPixelFace),
        `at ${size.width}`,
      )
      .toEqual([]);
  }
});

test('a made game @long', async ({ page, arcade }) => {
  await openRoom(page, arcade.url, { game: 'maker', name });
  await button(page, 'Start').last().click();
  await expectPlaying(page);
  await checkScreen(page, 'made game');
});
