import type { Locator, Page } from '@playwright/test';
import { SocketClient, until } from '../packages/server/src/testing/socket-client';
import { alienX, livingColumns, nthColumn } from '../packages/shared/src/games/invaders/pack';
import { expect, test } from './arcade';
import {
  addBot,
  button,
  expectAccessible,
  expectPlaying,
  expectResults,
  expectSettled,
  fingersOf,
  openRoom,
  phone,
  screen,
  startMatch,
  watchTraffic,
} from './pages';

/** The figures beside the board, as a screen reader gets them. */
function figures(page: Page): Locator {
  return page.getByText(/^Score \d+\./);
}

function watch(url: string, code: string): Promise<SocketClient> {
  return SocketClient.join(url, code, { role: 'spectator' }, { protocol: 'coinop.v1.json' });
}

async function expectHome(page: Page): Promise<void> {
  await expect(button(page, 'Play Invaders')).toBeVisible();
}

test('the title screen says how to play, starts with Enter, 1, 2 or 3, and quits with Esc', async ({
  page,
  startArcade,
}) => {
  const { url } = await startArcade();
  const code = await openRoom(page, url, { game: 'invaders' });
  // With a second player, the host can stop each match and so come back to the title screen.
  await SocketClient.join(url, code);
  await expect(page.getByRole('heading', { name: 'Space Invaders' })).toBeVisible();
  await expect(page.getByRole('list', { name: 'How to play' })).toHaveText(
    /A D move.*Space fire.*Enter start.*Esc quit/,
  );
  await expectAccessible(page);

  await page.getByRole('textbox').last().pressSequentially('123');
  await expect(page.getByRole('textbox').last()).toHaveValue('123');
  await page.keyboard.press('Escape');

  const presses = [
    [1, () => page.keyboard.press('Enter')],
    [3, () => page.keyboard.press('3')],
    // As on a French keyboard.
    [2, () => page.locator('body').dispatchEvent('keydown', { code: 'Digit2', key: 'é' })],
    [1, () => page.keyboard.press('1')],
  ] as const;
  for (const [level, press] of presses) {
    await expectSettled(page);
    await press();
    await expect(figures(page)).toContainText(`Level ${level}.`);
    await page.keyboard.press('Escape');
    await button(page, 'Stop the match').click();
    await button(page, 'Stop it').click();
  }

  await expectSettled(page);
  await page.keyboard.press('Escape');
  await button(page, 'Quit').click();
  await expectHome(page);
});

test('losing the third ship shows the loss and the final score, and offers restart and quit @long', async ({
  page,
  startArcade,
}) => {
  const { url } = await startArcade('--seed', 'loss', '--speed', '20');
  await openRoom(page, url, { game: 'invaders', options: { level: 3 } });
  await button(page, 'Start').click();
  await expect(await expectResults(page)).toHaveText('Game over');
  await expect(page.getByText('Your last ship was destroyed in level 3.')).toBeVisible();
  await expect(page.getByTestId('final-score')).toHaveText('0');
  const replay = page.getByRole('link', { name: 'Watch the replay' });
  const first = await replay.getAttribute('href');
  await button(page, 'Restart').click();
  await expect(replay).not.toHaveAttribute('href', first ?? '', { timeout: 60_000 });
  await button(page, 'Quit').click();
  await expectHome(page);
});

test('clearing level 3 shows the win and the final score, and offers restart and quit', async ({
  page,
  startArcade,
}) => {
  const { url } = await startArcade('--seed', 'win', '--speed', '20');
  await openRoom(page, url, { game: 'invaders', options: { level: 3, saucer: false } });
  for (let bot = 0; bot < 3; bot++) await addBot(page, 'hard');
  await button(page, 'Start').click();
  await expect(await expectResults(page)).toHaveText('You win');
  await expect(page.getByTestId('final-score')).toHaveText('990');
  await expect(button(page, 'Restart')).toBeVisible();
  await expect(button(page, 'Quit')).toBeVisible();
});

/** Flies under the pack's leftmost alien and fires, by the keys alone, until the wave is over one way or the other. */
async function fightWave(page: Page, watcher: SocketClient): Promise<void> {
  let held: string | null = null;
  for (;;) {
    const { status, pack, ships } = (await until(() => watcher.snapshot)).view.public;
    const gap = alienX(pack, nthColumn(livingColumns(pack), 0)) + 8 * pack.direction - ships[0].x;
    const wanted = status.stage !== 'fight' || Math.abs(gap) < 8 ? null : gap < 0 ? 'a' : 'd';
    if (held && held !== wanted) await page.keyboard.up(held);
    if (wanted && held !== wanted) await page.keyboard.down(wanted);
    held = wanted;
    if (status.stage !== 'fight') return;
    await page.keyboard.press('Space', { delay: 30 });
  }
}

test('a player picks the rocket ship, charges a shot, buys an upgrade and finds the score on the leaderboard @long', async ({
  page,
  startArcade,
}) => {
  const { url } = await startArcade('--seed', 'rocket', '--speed', '4');
  const watcher = await watch(url, await openRoom(page, url, { game: 'invaders', mode: 'onslaught', name: 'Zoé' }));
  const view = () => watcher.snapshot.view.public;
  await button(page, /^Rocket/).click();
  await expect(button(page, /^Rocket/)).toHaveAttribute('aria-pressed', 'true');
  await startMatch(page);
  await until(() => watcher.snapshot);

  await page.keyboard.down('Space');
  await expect.poll(() => view().ships[0].chargingSince).toBeGreaterThan(0);
  await expect.poll(() => watcher.snapshot.tick - view().ships[0].chargingSince).toBeGreaterThan(90);
  await page.keyboard.up('Space');
  const shotKinds = () => watcher.all('snapshot').flatMap((each) => each.view.public.shots.map(({ kind }) => kind));
  await expect.poll(() => [...new Set(shotKinds())]).toEqual(['rocket', 'warhead']);

  await fightWave(page, watcher);
  const shop = page.getByRole('region', { name: 'Shop' });
  await button(shop, /^Twin guns/).click();
  await expect(page.getByText(/That costs 5000 points, and you have \d+/)).toBeVisible();
  for (const key of ['a', 'w', 'w', 'Space']) await page.keyboard.press(key);
  await expect(button(shop, /^Thrusters/)).toContainText('Bought');
  await page.keyboard.press('r');

  await expectResults(page);
  const [{ score, gear }] = view().ships;
  expect(gear).toMatchObject({ type: 'rocket', bought: ['thrusters'] });
  await page.goto((await page.getByRole('link', { name: 'Leaderboard' }).getAttribute('href')) ?? '');
  await expect(page.getByRole('list', { name: 'Records' })).toHaveText(
    new RegExp(`Zoé.*${score.toLocaleString('en')}`),
  );
});

test('fire that is tapped on into the shop buys nothing @long', async ({ page, startArcade }) => {
  const { url } = await startArcade('--seed', 'rocket', '--speed', '4');
  const watcher = await watch(url, await openRoom(page, url, { game: 'invaders', mode: 'onslaught' }));
  await button(page, /^Rocket/).click();
  await startMatch(page);
  // The taps come from within the page, so that a busy test runner leaves no pause between them.
  const tapping = page.evaluate(async () => {
    for (let openMs = 0; openMs < 2000; openMs += document.querySelector('[aria-label=Shop]') ? 50 : 0) {
      for (const type of ['keydown', 'keyup'])
        document.body.dispatchEvent(new KeyboardEvent(type, { code: 'Space', key: ' ', bubbles: true }));
      await new Promise((done) => setTimeout(done, 50));
    }
  });
  await fightWave(page, watcher);
  await tapping;
  expect(watcher.snapshot.view.public.ships[0].gear.bought).toEqual([]);
});

test.describe('on a phone', () => {
  test.use(phone);

  test('Endless is started, flown and fired by touch alone', async ({ page, arcade }) => {
    const traffic = watchTraffic(page);
    await page.goto(arcade.url);
    await button(page, 'Play Invaders').tap();
    await screen(page, 'lobby').getByText('Endless', { exact: true }).tap();
    await expect(page.getByText('Any shot chips a tower')).toBeVisible();
    await expect(page.getByRole('list', { name: 'How to play' })).toContainText('FIRE fire');
    await button(page, 'Start').tap();
    await expectPlaying(page);
    const fingers = await fingersOf(page);
    const control = (action: string) => page.locator(`[data-action=${action}]`);
    for (const part of [page.locator('canvas'), control('left'), control('right'), control('fire')]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }

    await fingers.down(1, control('fire'));
    await expect(figures(page)).not.toContainText('Score 0.');
    await fingers.down(2, control('right'));
    await expect.poll(() => traffic.intents().at(-1)).toEqual({ move: 1, fire: true });
    await fingers.down(2, control('left'));
    await expect.poll(() => traffic.intents().at(-1)).toEqual({ move: -1, fire: true });
    await fingers.cancel();
    await expect.poll(() => traffic.intents().at(-1)).toEqual({ move: 0, fire: false });
  });
});
