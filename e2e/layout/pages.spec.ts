import { SocketClient } from '../../packages/server/src/testing/socket-client';
import { button, joinRoom, openRoom, startMatch } from '../pages';
import { heading } from '../platform';
import { checkScreen, expect, test } from './check';
import { longNames } from './names';
import { addGuests, checkDialog } from './party';

test('home, with a room, a saved run and a listed match @long', async ({ page, startArcade }) => {
  const { url } = await startArcade('--no-rate-limit');
  await page.goto(url);
  await page.waitForLoadState('networkidle');
  await checkScreen(page, 'home');
  await openRoom(page, url, { game: 'knight', name: longNames[0] });
  await startMatch(page);
  const host = await SocketClient.create(url, { game: 'blocks', mode: 'marathon', name: longNames[4] });
  for (const message of [{ type: 'policy', listed: true }, { type: 'start' }]) host.send(message);
  const other = await SocketClient.create(url, { game: 'blocks', name: longNames[1] });
  await addGuests(url, other.ticket.code, 6);
  await joinRoom(page, url, other.ticket.code, longNames[0]);
  await page.goto(url);
  await expect(page.getByRole('list', { name: 'Your rooms' })).toBeVisible();
  await expect(page.getByText('Continue', { exact: true })).toBeVisible();
  await checkScreen(page, 'home with rooms');
});

test('settings, empty lists and the set-up page @long', async ({ page, arcade }) => {
  for (const path of ['settings', 'leaderboards', 'replay', 'profile', 'setup']) {
    await page.goto(`${arcade.url}/${path}`);
    await page.waitForLoadState('networkidle');
    await checkScreen(page, `page ${path}`);
  }
  await page.goto(`${arcade.url}/settings`);
  await button(page, 'Action Blocks').click();
  await expect(page.getByText('Half turn')).toBeVisible();
  await checkScreen(page, 'page settings keys');
  await button(page, 'Gamepad').click();
  await checkScreen(page, 'page settings gamepad');
});

test('the password prompt @long', async ({ page, startArcade }) => {
  await page.goto((await startArcade('--password', 'open sesame')).url);
  await button(page, 'Play Invaders').click();
  await expect(heading(page, 'Members only')).toBeVisible();
  await checkScreen(page, 'password');
});

test("the Game Maker's gallery and editor @long", async ({ page, arcade }) => {
  await page.goto(`${arcade.url}/maker`);
  await page.waitForLoadState('networkidle');
  await checkScreen(page, 'maker gallery');
  await button(page, 'Make it mine').first().click();
  await expect(page.getByLabel('Name', { exact: true })).toBeVisible();
  await checkScreen(page, 'maker editor');
  for (const tab of ['Map', 'Player', 'Agents', 'Rules', 'Test']) {
    await button(page, tab).click();
    await expect(button(page, tab)).toHaveAttribute('aria-pressed', 'true');
    await checkScreen(page, `maker tab ${tab}`);
  }
  await checkDialog(page, 'File', 'maker file');
  await button(page, 'Share').click();
  await checkScreen(page, 'maker share');
  await button(page, 'Publish').click();
  await expect(page.getByLabel('Link to the game')).toBeVisible();
  await checkScreen(page, 'maker published');
  await page.getByRole('link', { name: 'See its page' }).click();
  await expect(page.getByRole('region', { name: 'High scores' })).toBeVisible();
  await checkScreen(page, 'maker game page');
});
