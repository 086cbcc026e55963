import type { Page } from '@playwright/test';
import { SocketClient, until } from '../packages/server/src/testing/socket-client';
import {
  addBot,
  button,
  expectAccessible,
  expectPlaying,
  expectResults,
  joinRoom,
  openRoom,
  players,
  quitMatch,
  screen,
  startMatch,
  watchTraffic,
} from './pages';
import { expect, giveAddress, heading, setPolicy, test } from './platform';

test('two players and a spectator share a match by code, score, and reach the result; a reload keeps the seat', async ({
  page: host,
  newPerson,
  startArcade,
}) => {
  // With this seed, two ships that stand still and stop firing once they have scored last about 16 s.
  const { url } = await startArcade('--seed', 'together-8');
  const [guest, spectator] = [await newPerson(), await newPerson()];
  const traffic = watchTraffic(guest);

  await host.goto(url);
  await host.getByLabel('Your name').fill('Zoé');
  await button(host, 'With friends: Invaders').click();
  const code = await host.getByTestId('code').innerText();
  await guest.goto(url);
  await guest.getByLabel('Your name').fill('李明 🎉');
  await guest.getByLabel('Room code').fill(` ${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase());
  await button(guest, 'Join').click();
  await button(guest, 'Ready').click();
  await expect(host.getByText('1 of 1 ready')).toBeVisible();
  await joinRoom(spectator, url, code, '<b>Sam</b>');
  await button(spectator, 'Your name and role').click();
  await button(spectator, 'Just watch').click();
  await expect(players(host)).toHaveText([/Zoé/, /李明 🎉/]);
  await expect(host.getByRole('list', { name: 'Spectators' })).toHaveText('<b>Sam</b>');
  await expect(host.getByTestId('viewers')).toHaveText('1 watching');

  const scorer = await SocketClient.join(url, code, { role: 'spectator' });
  const score = async ({ keyboard }: Page, seat: number): Promise<void> => {
    await keyboard.down('Space');
    await until(() => scorer.snapshot.view.public.ships[seat].score > 0);
    await keyboard.up('Space');
  };

  await startMatch(host, guest, spectator);
  const { you, match } = traffic.room;
  await Promise.all([
    score(host, 0),
    guest.reload(),
    expect(screen(spectator, 'match')).toHaveAttribute('data-seated', 'false'),
  ]);
  await expectPlaying(guest);
  expect(traffic.room).toMatchObject({ you, match: { id: match.id, seats: [{}, { member: you }] } });
  // The guest has not fired before the reload, so their points show that the seat is still theirs to play.
  await score(guest, 1);

  const tables = [];
  for (const page of [host, guest, spectator]) {
    await expectResults(page);
    tables.push(await page.getByRole('table').innerText());
  }
  expect(new Set(tables).size).toBe(1);
  const scores = await host.locator('tbody td:nth-child(3)').allInnerTexts();
  const [best, other] = scores.map((text) => Number(text.replace(',', '')));
  expect(Math.min(best, other)).toBeGreaterThan(0);
  await expect(guest.getByTestId('final-score')).toHaveText((best + other).toLocaleString('en'));
  await expect(guest.locator('tr[aria-current]')).toContainText('李明 🎉');
  await expectAccessible(host);
});

test('one code lasts across games: a late arrival watches and then plays, and the big screen follows @long', async ({
  page,
  newPerson,
  hurried,
}) => {
  const host = await SocketClient.create(hurried.url, { game: 'blocks', mode: 'versus' });
  const { code } = host.ticket;
  const tv = await newPerson();
  await tv.goto(`${hurried.url}/r/${code}/tv`);
  await expect(tv.getByText('Demo: bots are playing')).toBeVisible();
  await expect(tv.getByTestId('code')).toHaveText(code);
  await expectAccessible(tv);

  host.send({ type: 'add-bot', level: 'easy' });
  host.send({ type: 'start' });
  await expectPlaying(tv);
  await joinRoom(page, hurried.url, code, 'Late');
  await expect(page.getByText('You play next')).toBeVisible();
  await expectAccessible(page);
  host.send({ type: 'stop' });
  await expect(page.getByText('The host stopped the match.')).toBeVisible();

  host.send({ type: 'choose', game: 'invaders' });
  host.send({ type: 'kick', member: host.room.members[1].id });
  host.send({ type: 'start' });
  await expectResults(page);
  await expect(page.locator('tr[aria-current]')).toContainText('Late');
  await expectResults(tv);
  for (const shown of [page, tv]) {
    await expect(shown.getByRole('list', { name: "Tonight's podium" }).getByRole('listitem')).toHaveText([
      /Host.*Late.*1st.*1 pt/,
    ]);
  }
  await expectAccessible(tv);
  expect(host.room.members).toHaveLength(2);
  await page.keyboard.press('Escape');
  await expect(screen(page, 'lobby').getByTestId('code')).toHaveText(code);
});

test('/tv shows labelled bots, then a listed match, which home lists too, and never a code @long', async ({
  page,
  newPerson,
  startArcade,
}) => {
  const { url } = await startArcade('--speed', '20');
  await page.goto(`${url}/tv`);
  await expect(screen(page, 'demo').locator('[data-phase=playing]')).toBeVisible();
  await expect(page.getByText('Demo: bots are playing')).toBeVisible();
  await expectAccessible(page);

  const host = await SocketClient.create(url, { game: 'blocks', mode: 'marathon', listed: true, name: 'Star' });
  host.send({ type: 'start' });
  await expectPlaying(page);
  await expect(players(page)).toHaveText(['Star']);

  const passerBy = await newPerson();
  await passerBy.goto(url);
  await passerBy.getByRole('link', { name: 'Watch', exact: true }).click();
  await expectPlaying(passerBy);
  await button(passerBy, 'Players and chat').click();
  await expect(passerBy.getByTestId('viewers')).toHaveText('2 watching');
  await expect(button(passerBy, /seat/)).toHaveCount(0);
  for (const watcher of [page, passerBy])
    expect(watcher.url() + (await watcher.content())).not.toContain(host.ticket.code);
});

test('a hidden code is in no address, title, QR code or chat line, and a new one keeps everyone in @long', async ({
  page,
  context,
  hurried: { url },
}) => {
  const traffic = watchTraffic(page);
  const code = await openRoom(page, url, { game: 'invaders' });
  const friend = await SocketClient.join(url, code);
  await giveAddress(page);
  await expect(page.getByRole('img', { name: /QR/ })).toBeVisible();
  await setPolicy(page, 'Hide the code', true);
  friend.send({ type: 'chat', text: `come to ${code.toLowerCase()}` });
  await expect(page).toHaveURL(`${url}/room/${traffic.room.id}`);
  await page.reload();
  await expect(page.getByRole('log')).toContainText('come to ••••••');

  await button(page, 'Share').click();
  const [tv] = await Promise.all([
    context.waitForEvent('page'),
    page.getByRole('link', { name: 'Open big screen' }).click(),
  ]);
  await expect(players(tv)).toHaveCount(2);
  for (const shown of [page, tv]) {
    expect((shown.url() + (await shown.content())).toUpperCase()).not.toContain(code);
    await expect(shown.getByRole('img', { name: /QR/ })).toHaveCount(0);
  }
  await expectAccessible(page);
  await button(page, 'Close').click();

  await button(page, 'Host tools').click();
  await expectAccessible(page);
  await button(page, 'New code').click();
  await button(page.getByRole('dialog', { name: 'New code?' }), 'New code').click();
  await page.getByRole('checkbox', { name: 'Hide the code' }).uncheck();
  await expect.poll(() => friend.room.code).not.toBe(code);
  await expect(page).toHaveURL(`${url}/r/${friend.room.code}`);
  await page.reload();
  await expect(button(page, 'Host tools')).toBeVisible();
  await expect(players(page)).toHaveCount(2);
  await expect(tv.getByText(/The code has changed/)).toBeVisible();
  await tv.reload();
  await expect(tv.getByTestId('code')).toHaveText(friend.room.code);
});

test('a host mutes, renames, silences, kicks and locks @long', async ({ page: host, newPerson, hurried }) => {
  const code = await openRoom(host, hurried.url, { game: 'invaders' });
  const guest = await newPerson();
  await joinRoom(guest, hurried.url, code, 'Rude');
  await expect(
    players(host)
      .last()
      .getByRole('img', { name: /connection/ }),
  ).toBeVisible();
  await guest.getByLabel('Chat message').fill('<i>boo</i>');
  await guest.keyboard.press('Enter');
  await expect(host.getByRole('log')).toHaveText('Rude <i>boo</i>');

  const other = await SocketClient.join(hurried.url, code, { name: 'Ruder' });
  other.send({ type: 'chat', text: 'worse' });
  await expect(guest.getByRole('log')).toContainText('worse');
  await button(host, 'Manage Ruder').click();
  await button(host, 'Kick').click();
  await expect(guest.getByRole('log')).not.toContainText('worse');

  await button(host, 'Manage Rude').click();
  await button(host, 'Mute').click();
  await expect(guest.getByLabel('Chat message')).toBeDisabled();
  await expect(host.getByRole('log')).toBeEmpty();
  await setPolicy(host, 'Chat', false);
  await expect(guest.getByText('The host has turned chat off.')).toBeVisible();
  await setPolicy(host, 'Generated names only', true);
  await expect(players(host).last()).not.toContainText('Rude');

  await button(host, /^Manage/).click();
  await button(host, 'Kick').click();
  await expect(heading(guest, 'Removed from the room')).toBeVisible();
  await guest.reload();
  await expect(heading(guest, 'Removed from the room')).toBeVisible();

  await setPolicy(host, 'Lock the room', true);
  await expect(host.getByRole('img', { name: 'Locked' })).toBeVisible();
  await guest.evaluate(() => localStorage.clear());
  await guest.context().clearCookies();
  await guest.reload();
  await expect(heading(guest, 'Room locked')).toBeVisible();
  await expect(players(host)).toHaveCount(1);
});

test('options reach everyone, a loadout is remembered, a refusal is shown, and quitting leads to the room @long', async ({
  page,
  hurried,
}) => {
  const traffic = watchTraffic(page);
  await openRoom(page, hurried.url, { game: 'blocks', mode: 'versus' });
  await button(page, 'Start').click();
  await expect(page.getByText(/needs 2 players/)).toBeVisible();
  await page.getByLabel('Repeat delay').fill('7');
  await expect.poll(() => Object.values(traffic.room.members[0].loadout)).toContain(7);
  await expectAccessible(page);

  const code = await openRoom(page, hurried.url, { game: 'blocks', mode: 'versus' });
  await expect(page.getByLabel('Repeat delay')).toHaveValue('7');
  const friend = await SocketClient.join(hurried.url, code);
  await expect(players(page)).toHaveCount(2);
  await addBot(page, 'easy');
  await page.getByRole('checkbox', { name: 'Items' }).uncheck();
  await expect.poll(() => friend.room.options.items).toBe(false);

  await startMatch(page);
  await page.keyboard.press('Escape');
  await button(page, 'Pause for everyone').click();
  await expect.poll(() => friend.room.match.pause).toEqual({ cause: 'player', by: 'Host' });
  await quitMatch(page);
  await expect(page.getByText('A match is on.')).toBeVisible();
  await button(page, 'Watch').click();
  await expect(screen(page, 'match')).toHaveAttribute('data-seated', 'false');
  expect(friend.room.match.seats[0].quit).toBe(true);
});

test('a reload while the answer to join is on its way makes one member @long', async ({ page, hurried }) => {
  const host = await SocketClient.create(hurried.url, { game: 'invaders' });
  await page.route('**/join', (route) => void route.fetch(), { times: 1 });
  await page.goto(`${hurried.url}/r/${host.ticket.code}`);
  await until(() => host.room.members.length === 2);
  await page.reload();
  await expect(players(page)).toHaveCount(2);
  await until(() => host.room.members[1].link !== 'away');
});

test("a loser's score is not called final, and a quitter's row says that they forfeited @long", async ({
  page,
  hurried,
}) => {
  const code = await openRoom(page, hurried.url, { game: 'blocks', mode: 'versus' });
  const ann = await SocketClient.join(hurried.url, code, { name: 'Ann' });
  await expect(players(page)).toHaveCount(2);
  const topOut = () =>
    expect(async () => {
      await page.keyboard.press('Space');
      expect(ann.snapshot.view.public.boards[0].endFrame).not.toBeNull();
    }).toPass({ intervals: [150] });
  await startMatch(page);
  await topOut();
  await expect(await expectResults(page)).toHaveText('Ann wins');
  await expect(page.getByRole('term')).toHaveText(['Your score', "The winner's record"]);

  await startMatch(page);
  ann.send({ type: 'quit' });
  await until(() => ann.snapshot.seat === null);
  await topOut();
  await expect(await expectResults(page)).toHaveText('You win');
  await expect(page.getByRole('row')).toHaveText([/Place/, /1stHost/, /Ann Forfeited/]);
  await expectAccessible(page);
});

test('a TV on another device gets into a locked room with a hidden, new code by its link @long', async ({
  page,
  context,
  newPerson,
  hurried,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openRoom(page, hurried.url, { game: 'invaders' });
  await setPolicy(page, 'Lock the room', true);
  await setPolicy(page, 'Hide the code', true);
  await button(page, 'Host tools').click();
  await button(page, 'New code').click();
  await button(page.getByRole('dialog', { name: 'New code?' }), 'New code').click();
  await button(page, 'Done').click();
  await button(page, 'Share').click();
  await button(page, 'Copy big screen link').click();
  const tv = await newPerson();
  await tv.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(players(tv)).toHaveText(['Host']);
  await expect(tv).not.toHaveURL(/token/);
  await tv.reload();
  await expect(players(tv)).toHaveText(['Host']);
});
