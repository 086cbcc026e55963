import type { Page } from '@playwright/test';
import {
  button,
  expectAccessible,
  expectPlaying,
  openRoom,
  quitMatch,
  screen,
  type Traffic,
  watchTraffic,
} from './pages';
import { expect, heading, setHidden, test } from './platform';

function expectHeld(traffic: Traffic, move: number, fire = false): Promise<void> {
  return expect.poll(() => traffic.intents().at(-1), { intervals: [20] }).toEqual({ move, fire });
}

/** A key of another layout than the test browser's. */
async function sendKey(page: Page, type: 'keyDown' | 'keyUp', code: string, key: string): Promise<void> {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Input.dispatchKeyEvent', { type, code, key });
}

/** Starts a solo game of Invaders by Enter, and runs `meanwhile` before the countdown can end. */
async function play(page: Page, url: string, meanwhile = async () => {}): Promise<Traffic> {
  const traffic = watchTraffic(page);
  await openRoom(page, url, { game: 'invaders', mode: 'onslaught' });
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-phase]')).toBeVisible();
  await meanwhile();
  await expectPlaying(page);
  return traffic;
}

test('held, opposite, doubled and tapped keys all count, and the browser keeps its own @long', async ({
  page,
  arcade,
}) => {
  const { keyboard } = page;
  const traffic = await play(page, arcade.url, () => keyboard.down('d'));

  await test.step('a key held through the countdown works at once', () => expectHeld(traffic, 1));

  await test.step('right resumes after a tap of left', async () => {
    await keyboard.down('a');
    await expectHeld(traffic, -1);
    await keyboard.up('a');
    await expectHeld(traffic, 1);
    await keyboard.up('d');
    await expectHeld(traffic, 0);
  });

  await test.step('of two keys for one action, either keeps it held', async () => {
    await keyboard.down('a');
    await keyboard.down('ArrowLeft');
    await keyboard.up('a');
    await keyboard.down('Space');
    await expectHeld(traffic, -1, true);
    await keyboard.up('ArrowLeft');
    await keyboard.up('Space');
    await expectHeld(traffic, 0);
  });

  /** Presses and releases a key within one frame, and says whether the page took it from the browser. */
  const tap = (init: KeyboardEventInit): Promise<boolean> =>
    page.evaluate((key) => {
      const send = (type: string) =>
        document.body.dispatchEvent(new KeyboardEvent(type, { ...key, bubbles: true, cancelable: true }));
      return [send('keydown'), send('keyup')].includes(false);
    }, init);

  await test.step('a tap shorter than a frame counts, and Space does not scroll', async () => {
    const before = traffic.intents().length;
    expect(await tap({ code: 'Space', key: ' ' })).toBe(true);
    await expect
      .poll(() => traffic.intents().slice(before))
      .toEqual([
        { move: 0, fire: true },
        { move: 0, fire: false },
      ]);
  });

  await test.step('Tab and Ctrl+R still work, and Space presses no button', async () => {
    expect(await tap({ code: 'KeyR', key: 'r' })).toBe(true);
    expect(await tap({ code: 'KeyR', key: 'r', ctrlKey: true })).toBe(false);
    await button(page, 'Menu').focus();
    await keyboard.press('Tab');
    await expect(button(page, 'Players and chat')).toBeFocused();
    await keyboard.down('Space');
    await expectHeld(traffic, 0, true);
    await keyboard.up('Space');
    await expectHeld(traffic, 0);
    await expect(button(page, 'Players and chat')).toHaveAttribute('aria-expanded', 'false');
  });
});

test('no key sticks on blur, in chat or in a hidden tab, and typing plays nothing @long', async ({ page, arcade }) => {
  const { keyboard } = page;
  const traffic = await play(page, arcade.url, () => button(page, 'Players and chat').click());
  const expectReleasedBy = async (interruption: () => Promise<unknown>): Promise<void> => {
    await keyboard.down('d');
    await expectHeld(traffic, 1);
    await interruption();
    await expectHeld(traffic, 0);
    await keyboard.up('d');
  };

  await expectReleasedBy(() => page.evaluate(() => window.dispatchEvent(new Event('blur'))));
  await expectReleasedBy(() => page.getByLabel('Chat message').focus());

  const before = traffic.intents().length;
  await keyboard.type('wasd f 123\n');
  await expect(page.getByRole('log')).toContainText('wasd f 123');
  expect(traffic.intents()).toHaveLength(before);
  await keyboard.press('Escape');

  await expectReleasedBy(() => setHidden(page, true));
  await expect.poll(() => traffic.room.match.pause?.cause, 'a solo match waits for a hidden tab').toBe('player');
  await setHidden(page, false);
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await expectAccessible(page);
  await keyboard.press('Escape');
  await expect(page.getByRole('timer')).toBeVisible();
  await keyboard.press('Escape');
  await quitMatch(page);
  await expect(heading(page, /Pick a game/)).toBeVisible();
});

test('keys go by position, help shows their letters, and they can be rebound @long', async ({ page, arcade }) => {
  const traffic = watchTraffic(page);
  await openRoom(page, arcade.url, { game: 'invaders' });
  const caps = screen(page, 'lobby').locator('kbd');
  await expect(caps.first()).toHaveText('A');
  await sendKey(page, 'keyDown', 'KeyA', 'q');
  await expect(caps.first()).toHaveText('Q');

  await button(page, 'Settings').click();
  await button(page, 'Fire: Space').click();
  await page.keyboard.press('k');
  await expect(button(page, 'Fire: K')).toBeFocused();
  await expectAccessible(page);
  await page.reload();
  await expect(caps.getByText('K', { exact: true })).toBeVisible();

  await sendKey(page, 'keyDown', 'Digit2', 'é');
  await expectPlaying(page);
  expect(traffic.room.match.options.level).toBe(2);
  await page.keyboard.down('Space');
  await sendKey(page, 'keyDown', 'KeyA', 'q');
  await expectHeld(traffic, -1, false);
  await page.keyboard.down('k');
  await expectHeld(traffic, -1, true);
});

test("Action Blocks' title screen names W, A, S and D, and each turn", async ({ page, arcade }) => {
  await openRoom(page, arcade.url, { game: 'blocks' });
  const keysOf = (label: string) => page.locator(`dt:has(+ dd:text-is("${label}")) kbd`);
  await expect(keysOf('Move left')).toHaveText(['←', 'A']);
  await expect(keysOf('Move right')).toHaveText(['→', 'D']);
  await expect(keysOf('Soft drop')).toHaveText(['↓', 'S']);
  await expect(keysOf('Turn clockwise')).toHaveText(['↑', 'W']);
  await expect(keysOf('Turn counter-clockwise')).toHaveText(['Z', 'Q']);
  await expect(keysOf('Half turn')).toHaveText(['E']);
});
