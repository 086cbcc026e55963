import type { Page } from '@playwright/test';
import {
  button,
  expectAccessible,
  expectPlaying,
  expectResults,
  fingersOf,
  openRoom,
  phone,
  players,
  screen,
  startMatch,
  watchTraffic,
} from './pages';
import { expect, heading, test } from './platform';

const padButtons = { a: 0, b: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Plugs in a standard gamepad. Each change waits until the page has polled it. */
async function plugInGamepad(page: Page) {
  await page.evaluate(() => {
    const pad = { axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })), onPoll() {} };
    Object.assign(window, { pad });
    navigator.getGamepads = () => {
      pad.onPoll();
      return [pad as never];
    };
    window.dispatchEvent(new Event('gamepadconnected'));
  });
  const play = (...states: { down?: number; x?: number }[]): Promise<void> =>
    page.evaluate(async (all) => {
      const pad = Reflect.get(window, 'pad');
      for (const { down, x = 0 } of all) {
        pad.axes[0] = x;
        for (const [index, each] of pad.buttons.entries()) each.pressed = index === down;
        await new Promise((polled) => Object.assign(pad, { onPoll: () => setTimeout(polled) }));
      }
    }, states);
  return { hold: play, press: (name: keyof typeof padButtons) => play({ down: padButtons[name] }, {}) };
}

test('a gamepad alone goes from home through the menus, plays, and quits', async ({ page, arcade }) => {
  const traffic = watchTraffic(page);
  await page.goto(arcade.url);
  await expect(button(page, 'Play Invaders')).toBeVisible();
  const pad = await plugInGamepad(page);
  await pad.press('right');
  await pad.press('right');
  await expect(button(page, 'Play Action Blocks')).toBeFocused();
  await expect(button(page, 'Play Action Blocks')).toHaveCSS('outline-style', 'solid');
  await pad.press('left');
  await pad.press('a');
  await expect(button(page, 'Start')).toBeVisible();
  await pad.press('a');
  await expect(button(page, 'Start')).toBeFocused();
  await pad.press('a');
  await expectPlaying(page);

  await pad.hold({ x: -1, down: padButtons.a });
  await expect.poll(() => traffic.intents().at(-1)).toEqual({ move: -1, fire: true });
  await pad.hold({ down: padButtons.right });
  await expect.poll(() => traffic.intents().at(-1)).toEqual({ move: 1, fire: false });

  await pad.press('start');
  await expect(button(page.getByRole('dialog'), 'Resume')).toBeFocused();
  await pad.press('down');
  await pad.press('a');
  await expect(page.getByLabel('Volume')).toBeFocused();
  await pad.press('left');
  await expect(page.getByLabel('Volume')).toHaveValue('55');
  await pad.press('b');
  await pad.press('down');
  await pad.press('down');
  await pad.press('a');
  await expect(heading(page, /Pick a game/)).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(phone);

  test('fingers slide and are cancelled without sticking, upright and sideways, with the screen awake', async ({
    page,
    arcade,
  }) => {
    await page.addInitScript(() => {
      const request = async () => {
        document.documentElement.dataset.awake = 'true';
        return { release: () => delete document.documentElement.dataset.awake };
      };
      Object.defineProperty(navigator, 'wakeLock', { value: { request } });
    });
    const traffic = watchTraffic(page);
    await openRoom(page, arcade.url, { game: 'invaders', mode: 'onslaught' });
    await expectAccessible(page);
    await button(page, 'Start').tap();
    const control = (action: string) => page.locator(`[data-action=${action}]`);
    await expect(control('fire')).toBeVisible();
    await expectAccessible(page);
    await expectPlaying(page);
    await expect(page.locator('html')).toHaveAttribute('data-awake');
    const fingers = await fingersOf(page);
    const expectHeld = (move: number, fire: boolean) =>
      expect.poll(() => traffic.intents().at(-1), { intervals: [20] }).toEqual({ move, fire });

    for (const viewport of [phone.viewport, { width: 640, height: 360 }]) {
      await page.setViewportSize(viewport);
      for (const shown of [control('left'), control('fire'), page.locator('canvas')])
        await expect(shown).toBeInViewport({ ratio: 0.99 });
      await fingers.down(1, control('left'));
      await fingers.down(2, control('fire'));
      await expectHeld(-1, true);
      await fingers.down(1, control('right'));
      await expectHeld(1, true);
      await fingers.down(1, page.locator('canvas'));
      await expectHeld(0, true);
      await fingers.cancel();
      await expectHeld(0, false);
      expect(await page.evaluate(() => [visualViewport?.scale, scrollY, String(getSelection())])).toEqual([1, 0, '']);
    }
    await expect(page.locator('html')).toHaveCSS('overscroll-behavior-y', 'none');

    await button(page, 'Menu').tap();
    await button(page, 'Quit').tap();
    await expect(page.locator('html')).not.toHaveAttribute('data-awake');
  });

  test('a game for keyboards says so, and offers its host the switch', async ({ page, hurried }) => {
    await page.goto(hurried.url);
    await button(page, 'Play Action Blocks').tap();
    await expect(page.getByText('This game is set to keyboards only.')).toBeVisible();
    await expect(players(page).last()).toContainText('Bot');
    await button(page, 'Allow touch and gamepads').tap();
    await expect(page.getByText(/keyboards only/)).toBeHidden();
    await startMatch(page);
    await expect(page.locator('[data-action=drop]')).toBeVisible();
  });

  test('the pages outside a room fit, and pass axe @long', async ({ page, hurried }) => {
    const pages = {
      '': /Pick a game/,
      settings: 'Settings',
      leaderboards: 'Records',
      profile: 'Bests',
      replay: 'Watch it again',
      'replay/none': 'Cannot play this',
      nowhere: 'Page not found',
    };
    for (const [path, title] of Object.entries(pages)) {
      await page.goto(`${hurried.url}/${path}`);
      await expect(heading(page, title)).toBeVisible();
      await expect(page.getByRole('img', { name: 'Loading' })).toHaveCount(0);
      await expectAccessible(page);
    }
  });
});

test('mute and reduced motion survive a reload, and the next tap revives interrupted sound', async ({
  page,
  hurried,
}) => {
  await page.addInitScript(() => {
    const audio = { tones: 0, context: null };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      Object.assign(audio, { tones: audio.tones + 1, context: this.context });
      start.call(this, when);
    };
    Object.assign(window, { audio });
  });
  const tonesOfAChange = async (): Promise<number> => {
    await page.evaluate('audio.tones = 0');
    await page.getByLabel('Volume').press('ArrowLeft');
    await page.getByLabel('Volume').press('ArrowRight');
    return page.evaluate('audio.tones');
  };
  await page.goto(`${hurried.url}/settings`);
  await expect.poll(tonesOfAChange).toBeGreaterThan(0);
  await page.evaluate('audio.context.suspend()');
  await heading(page, 'Settings').click();
  await expect.poll(() => page.evaluate('audio.context.state')).toBe('running');

  await page.getByRole('checkbox', { name: 'Mute' }).check();
  expect(await tonesOfAChange()).toBe(0);
  await page.getByLabel('Motion', { exact: true }).selectOption('Reduced');
  await page.reload();
  await expect(page.getByRole('checkbox', { name: 'Mute' })).toBeChecked();
  await expect(page.locator('html')).toHaveAttribute('data-motion', 'reduced');
});

test('a whole match works while the browser translates the page, and codes and names are left alone @long', async ({
  page,
  hurried,
}) => {
  await page.addInitScript(() => {
    setInterval(() => {
      const walker = document.createTreeWalker(document.body ?? document, NodeFilter.SHOW_TEXT);
      const texts: Node[] = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts.filter(({ parentElement }) => !parentElement?.closest('font, option, [translate=no]'))) {
        const font = Object.assign(document.createElement('font'), { textContent: text.textContent });
        (text as Text).before(font);
        (text as Text).remove();
      }
    }, 15);
  });
  await openRoom(page, hurried.url, { game: 'invaders', name: 'Rose' });
  await expect(button(page, 'Start').locator('font')).toBeVisible();
  await button(page, 'Add easy bot').click();
  await expect(players(page)).toHaveCount(2);
  await expect(page.getByTestId('code').locator('font')).toHaveCount(0);
  await expect(players(page).getByText('Rose').locator('font')).toHaveCount(0);

  await button(page, /^Manage/).click();
  await button(page, 'Remove').click();
  await button(page, 'Start').click();
  await expect(await expectResults(page)).toHaveText('Game over');
  await expect(players(page)).toHaveText(/1 pt/);
  await button(page, 'Restart').click();
  await expect(players(page)).toHaveText(/2 pt/);
  await button(page, 'Lobby').click();
  await expect(screen(page, 'lobby')).toBeVisible();
});
