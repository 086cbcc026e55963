import { SocketClient } from '../packages/server/src/testing/socket-client';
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
  quitMatch,
  screen,
  startMatch,
  watchTraffic,
} from './pages';
import { expect, heading, test } from './platform';

test.describe('on a phone', () => {
  test.use(phone);

  test('fingers slide and are cancelled without sticking, upright and sideways, with the screen awake @long', async ({
    page,
    arcade,
  }) => {
    await page.addInitScript(() => {
      const request = async () => {
        // Safari asks for a gesture.
        if (window.event?.type !== 'pointerup') throw new DOMException('No gesture.', 'NotAllowedError');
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
    await page.locator('canvas').tap();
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
    await quitMatch(page);
    await expect(page.locator('html')).not.toHaveAttribute('data-awake');
  });

  test('a game for keyboards says so, and offers its host the switch @long', async ({ page, hurried }) => {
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

test('mute and reduced motion survive a reload, and the next tap revives interrupted sound @long', async ({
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

test('the audio device is opened in the lobby, and not by the first key of a match @long', async ({
  page,
  hurried,
}) => {
  await page.addInitScript(() => {
    const opened = [];
    const Real = AudioContext;
    window.AudioContext = class extends Real {
      constructor() {
        super();
        opened.push(document.querySelector('[data-screen]')?.getAttribute('data-screen'));
      }
    };
    Object.assign(window, { opened: () => opened });
  });
  const host = await SocketClient.create(hurried.url, { game: 'blocks' });
  await joinRoom(page, hurried.url, host.ticket.code);
  host.send({ type: 'start' });
  await expectPlaying(page);
  await page.keyboard.press('KeyA');
  expect(await page.evaluate('opened()')).toEqual(['lobby']);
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
