import type { Locator, Page } from '@playwright/test';
import { SocketClient } from '../../packages/server/src/testing/socket-client';
import { button, expectPlaying, expectResults, joinRoom, openRoom, players, screen, startMatch } from '../pages';
import { heading } from '../platform';
import { checkScreen, expect, test } from './check';
import { chatLine, longNames } from './names';
import { addGuests, checkDialog, knockOut } from './party';

const [name] = longNames;

function options(page: Page): Locator {
  return page.getByRole('region', { name: 'Options' });
}

for (const [game, modes] of Object.entries({
  invaders: ['Campaign', 'Endless', 'Onslaught'],
  blocks: ['Marathon', 'Versus'],
  knight: [''],
  maker: [''],
})) {
  test(`the lobby of ${game} @long`, async ({ page, arcade }) => {
    await openRoom(page, arcade.url, { game, name });
    for (const mode of modes) {
      if (mode) await button(page, mode).click();
      if (mode) await expect(button(page, mode)).toHaveAttribute('aria-pressed', 'true');
      await page.waitForLoadState('networkidle');
      const parts = [button(page, 'Start').last(), ...(await options(page).all())];
      await checkScreen(page, `lobby ${game} ${mode}`, { inSight: parts.map((part) => [part, ['laptop', 'desktop']]) });
    }
  });
}

test('a full lobby and its dialogs @long', async ({ page, arcade }) => {
  const code = await openRoom(page, arcade.url, { game: 'blocks', name });
  const guests = await addGuests(arcade.url, code, 9);
  await SocketClient.join(arcade.url, code, { role: 'spectator', name: longNames[2] });
  guests[0].send({ type: 'ready', ready: true });
  guests[3].send({ type: 'chat', text: chatLine });
  await expect(players(page)).toHaveCount(9);
  await page.getByLabel('Rounds to win').selectOption('3');
  await expect(button(page, 'Reset options')).toBeVisible();
  await checkScreen(page, 'lobby of nine', { inSight: [[options(page), ['laptop', 'desktop']]] });
  await checkDialog(page, 'Share', 'share');
  await button(page, 'Host tools').click();
  await checkScreen(page, 'host tools');
  await checkDialog(page, 'New code', 'host tools question');
  await button(page, 'Done').click();
  await checkDialog(page, 'Settings', 'settings dialog');
  await checkDialog(page, 'Your name and role', 'own name');
  await checkDialog(page, `Manage ${longNames[4]}`, 'member');
  await checkDialog(page, 'Leave', 'leave');
});

test("a guest's lobby, and each refusal @long", async ({ page, startArcade }) => {
  const arcade = await startArcade('--no-rate-limit');
  const host = await SocketClient.create(arcade.url, { game: 'invaders', name: longNames[1] });
  await joinRoom(page, arcade.url, host.ticket.code, name);
  await button(page, 'Ready').click();
  await expect(button(page, 'Ready')).toHaveAttribute('aria-pressed', 'true');
  await checkScreen(page, 'lobby of a guest', { inSight: [[options(page), ['laptop', 'desktop']]] });

  host.send({ type: 'kick', member: host.room.members[1].id });
  await expect(heading(page, 'Removed from the room')).toBeVisible();
  await checkScreen(page, 'refusal kicked');
  const locked = await SocketClient.create(arcade.url, { game: 'invaders' });
  locked.send({ type: 'policy', locked: true });
  for (const [path, title] of [
    ['/r/BBBBBB', 'Room not found'],
    [`/r/${locked.ticket.code}`, 'Room locked'],
    ['/nowhere', 'Page not found'],
  ]) {
    await page.goto(arcade.url + path);
    await expect(heading(page, title)).toBeVisible();
    await checkScreen(page, `refusal ${title}`);
  }

  await openRoom(page, arcade.url, { game: 'invaders' });
  await arcade.stop();
  await checkScreen(page, 'server restarting', { within: page.getByRole('complementary', { name: 'Connection' }) });
});

test('the results of nine, on a page, on the big screen and in a replay @long', async ({ page, context, arcade }) => {
  const code = await openRoom(page, arcade.url, { game: 'blocks', name: 'Featherstonehaughington' });
  const guests = await addGuests(arcade.url, code, 9);
  await expect(players(page)).toHaveCount(9);
  await Promise.all([startMatch(page), knockOut(guests)]);
  await expectResults(page);
  const podium = (within = page) => within.getByRole('list', { name: "Tonight's podium" });
  await checkScreen(page, 'results of nine', { inSight: [[podium(), ['laptop', 'desktop']]] });
  const replay = await page.getByRole('link', { name: 'Watch the replay' }).getAttribute('href');

  const other = await context.newPage();
  await other.goto(`${arcade.url}/r/${code}/tv`);
  await expect(podium(other)).toBeVisible();
  await checkScreen(other, 'big screen results');
  await other.goto(replay ?? '');
  await button(other, 'Pause').click();
  await other.getByLabel('Position').fill('0');
  await checkScreen(other, 'replay of nine');
  await checkDialog(other, 'Result', 'replay result');
});

test('the results of one, and where they lead @long', async ({ page, hurried }) => {
  await openRoom(page, hurried.url, { game: 'invaders', name });
  await button(page, 'Start').click();
  await expectResults(page);
  await checkScreen(page, 'results of one');
  const [replay, board] = await Promise.all(
    ['Watch the replay', 'Leaderboard'].map((link) => page.getByRole('link', { name: link }).getAttribute('href')),
  );
  await page.goto(replay ?? '');
  await button(page, 'Pause').click();
  await checkScreen(page, 'replay');
  await page.goto(board ?? '');
  await expect(page.getByRole('list', { name: 'Records' })).toContainText(name);
  await checkScreen(page, 'leaderboard');
  await page.goto(`${hurried.url}/profile`);
  await expect(page.getByRole('list', { name: 'Matches' })).toBeVisible();
  await checkScreen(page, 'profile');
  await checkDialog(page, 'Delete everything', 'profile delete');
  await checkDialog(page, 'Get a recovery code', 'profile recovery code');
  await checkDialog(page, 'Enter a recovery code', 'profile recover');
  await button(page, 'Move to another device').click();
  await expect(page.getByRole('textbox', { name: 'Transfer link' })).toBeVisible();
  await checkScreen(page, 'profile move');
  const { hash } = new URL(await page.getByRole('textbox', { name: 'Transfer link' }).inputValue());
  await page.goto('about:blank');
  await page.goto(`${hurried.url}/profile${hash}`);
  await expect(heading(page, 'Use this profile here?')).toBeVisible();
  await checkScreen(page, 'profile claim');
});

test('the big screen before and during a match, and with no room @long', async ({ page, arcade }) => {
  const host = await SocketClient.create(arcade.url, { game: 'blocks', name });
  await addGuests(arcade.url, host.ticket.code, 9);
  await page.goto(`${arcade.url}/r/${host.ticket.code}/tv`);
  await expectDemo();
  await checkScreen(page, 'big screen lobby');
  host.send({ type: 'start' });
  await expectPlaying(page);
  await checkScreen(page, 'big screen match');
  host.send({ type: 'stop' });
  await page.goto(`${arcade.url}/tv`);
  await expect(screen(page, 'demo')).toBeVisible();
  await expectDemo();
  await checkScreen(page, 'big screen channel');

  async function expectDemo(): Promise<void> {
    await expect(page.locator('[data-phase=playing]')).toBeVisible();
  }
});
