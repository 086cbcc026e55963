import { SocketClient, until } from '../packages/server/src/testing/socket-client';
import {
  addBot,
  button,
  expectSettled,
  joinRoom,
  openRoom,
  phone,
  players,
  screen,
  startMatch,
  watchTraffic,
} from './pages';
import { expect, heading, test } from './platform';

test('the menu says "Paused" only once the server has paused, and asks for that when it can @long', async ({
  page,
  hurried,
  relayTo,
}) => {
  const relay = await relayTo(hurried);
  const code = await openRoom(page, relay.url, { game: 'blocks', mode: 'marathon' });
  const watcher = await SocketClient.join(hurried.url, code, { role: 'spectator' });
  await startMatch(page);
  await page.route('**/join', (route) => route.abort());
  relay.cut();
  await expect(heading(page, 'Reconnecting')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog', { name: 'Menu' })).toContainText('Not connected.');

  await page.unroute('**/join');
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  expect(watcher.room.match.pause).toMatchObject({ cause: 'player' });
});

test('an open menu pauses the match when the last other player quits @long', async ({ page, hurried }) => {
  const friend = await SocketClient.join(hurried.url, await openRoom(page, hurried.url, { game: 'blocks' }));
  await expect(players(page)).toHaveCount(2);
  await addBot(page, 'easy');
  await startMatch(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog', { name: 'Menu' })).toContainText('The match goes on.');
  friend.send({ type: 'quit' });
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await until(() => friend.room.match.pause?.cause === 'player');
});

test('a key works from the moment that its screen is on the page @long', async ({ page, hurried }) => {
  const traffic = watchTraffic(page);
  await openRoom(page, hurried.url, { game: 'knight' });
  await page.evaluate(() => {
    new MutationObserver((_, observer) => {
      if (![...document.querySelectorAll('h2')].some(({ textContent }) => textContent === 'Space Invaders')) return;
      observer.disconnect();
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: '3', code: 'Digit3', bubbles: true }));
    }).observe(document.body, { childList: true, subtree: true });
  });
  await button(page, 'Invaders').click();
  await expect.poll(() => traffic.room.options.level).toBe(3);
});

test('options that set no record are said beside Start, and one press resets them @long', async ({ page, hurried }) => {
  const traffic = watchTraffic(page);
  await openRoom(page, hurried.url, { game: 'invaders' });
  await expect(page.getByRole('heading', { name: 'Space Invaders' })).toBeVisible();
  await page.keyboard.press('3');
  const note = page.getByRole('note').filter({ hasText: 'sets no record' });
  await expect(screen(page, 'results')).toBeVisible({ timeout: 90_000 });
  await expect(note).toContainText('3');
  await expectSettled(page);
  await button(page, 'Lobby').click();
  await button(note, 'Reset options').click();
  await expect(note).toHaveCount(0);
  expect(traffic.room.options.level).toBe(1);
});

test('a host is told who would have no controls, and the permission outlasts a change of mode @long', async ({
  page,
  newPerson,
  hurried,
}) => {
  const code = await openRoom(page, hurried.url, { game: 'blocks' });
  const guest = await newPerson(phone);
  await joinRoom(guest, hurried.url, code, 'Gran');
  await expect(page.getByText('Gran would have no controls.')).toBeVisible();
  await button(page, 'Allow touch and gamepads').click();
  await expect(guest.getByText(/keyboards only/)).toHaveCount(0);
  await button(page, 'Marathon').click();
  await expect(button(page, 'Marathon')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('checkbox', { name: 'Touch and gamepad' })).toBeChecked();
});

test('rebinding says what became of the action that had the key @long', async ({ page, hurried }) => {
  await page.goto(`${hurried.url}/settings`);
  await button(page, 'Move left: A').click();
  await page.keyboard.press('Space');
  await expect(page.getByText('Fire is now on A.')).toBeVisible();
  await button(page, 'Move right: add a key').click();
  await page.keyboard.press('a');
  await expect(page.getByText('Fire has no key now.')).toBeVisible();
  await expect(page.getByRole('row', { name: /^Fire/ })).toContainText('No key');
});

test('chat that was read is not unread after a reload @long', async ({ page, hurried }) => {
  const friend = await SocketClient.join(hurried.url, await openRoom(page, hurried.url, { game: 'blocks' }));
  friend.send({ type: 'chat', text: 'old' });
  await expect(page.getByRole('log')).toContainText('old');
  await startMatch(page);
  await page.reload();
  await expect(screen(page, 'match')).toBeVisible();
  friend.send({ type: 'chat', text: 'new' });
  await until(() => friend.all('chat').length === 2);
  await expect(button(page, 'Players and chat')).toHaveText('1');
});
