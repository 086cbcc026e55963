import type { Page } from '@playwright/test';
import { SocketClient } from '../packages/server/src/testing/socket-client';
import { button, expectAccessible, expectPlaying, openRoom, players, screen, startMatch, watchTraffic } from './pages';
import { expect, heading, setHidden, test } from './platform';

/** Left alone it runs for minutes, and it keeps real time on the hurried server. */
const versus = { game: 'blocks', mode: 'versus' };

/** The page hosts a match against a friend, through whom a test sees what the server thinks of the page's seat. */
async function startDuel(page: Page, pageUrl: string, serverUrl: string) {
  const traffic = watchTraffic(page);
  const code = await openRoom(page, pageUrl, versus);
  const friend = await SocketClient.join(serverUrl, code);
  await expect(players(page)).toHaveCount(2);
  await startMatch(page);
  const { you, match } = traffic.room;
  const control = (): string => friend.room.match.seats[0].control;
  const expectSameSeat = async (where = page): Promise<void> => {
    await expectPlaying(where);
    await expect(where.getByRole('complementary', { name: 'Connection' })).toBeHidden();
    await expect(screen(where, 'match')).toHaveAttribute('data-seated', 'true');
    await expect.poll(control).toBe('player');
    expect(friend.room).toMatchObject({ host: you, match: { id: match.id, seats: [{ member: you }, {}] } });
    expect(friend.room.members).toHaveLength(2);
  };
  return { traffic, code, friend, control, expectSameSeat };
}

test('a seat outlives a half-open socket, a silent link and a reset @long', async ({ page, hurried, relayTo }) => {
  const relay = await relayTo(hurried);
  const { traffic, control, expectSameSeat } = await startDuel(page, relay.url, hurried.url);
  const hellos = (): number => traffic.sent.filter(({ type }) => type === 'hello').length;
  relay.delayMs = 20;

  await test.step('a reload takes over from a stalled socket, whose late close evicts nobody', async () => {
    relay.stallSockets();
    await page.reload();
    await expectSameSeat();
    relay.cut(({ stalled }) => stalled);
    const sent = traffic.intents().length;
    await expect.poll(() => traffic.intents().length).toBeGreaterThan(sent + 5);
    await expectSameSeat();
    expect(hellos()).toBe(2);
  });

  await test.step('both ends notice silence, and the page comes back by itself', async () => {
    relay.stallSockets();
    await page.route('**/join', (route) => route.abort());
    await expect(heading(page, 'Reconnecting')).toBeVisible();
    await expect.poll(control).not.toBe('player');
    await page.unroute('**/join');
    await expectSameSeat();
    expect(hellos()).toBe(3);
  });

  await test.step('every connection is cut at once', async () => {
    relay.cut();
    await expect.poll(hellos).toBe(4);
    await expectSameSeat();
  });
});

test('of two tabs one holds the seat, and the other says so and can watch @long', async ({
  page,
  context,
  hurried,
}) => {
  const { traffic, code, expectSameSeat } = await startDuel(page, hurried.url, hurried.url);
  const second = await context.newPage();
  await second.goto(`${hurried.url}/r/${code}`);
  await expect(heading(page, 'Open in another tab')).toBeVisible();
  await expectSameSeat(second);
  await expectAccessible(page);
  expect(traffic.sent.filter(({ type }) => type === 'hello')).toHaveLength(1);

  await page.getByRole('link', { name: 'Watch here' }).click();
  await expectPlaying(page);
  await expect(screen(page, 'match')).toHaveAttribute('data-seated', 'false');
  await expectSameSeat(second);
});

test('a hidden tab keeps its seat and the host role, and pauses nobody else @long', async ({ page, hurried }) => {
  const { traffic, friend, expectSameSeat } = await startDuel(page, hurried.url, hurried.url);
  await setHidden(page, true);
  const { tick } = friend.snapshot;
  // Past the 3 s after which an absent player is stood in for.
  await expect.poll(() => friend.snapshot.tick, { intervals: [100] }).toBeGreaterThan(tick + 200);
  expect(friend.room.match).toMatchObject({ pause: null, seats: [{ control: 'player' }, {}] });
  await setHidden(page, false);
  await expectSameSeat();
  expect(traffic.sent.filter(({ type }) => type === 'hello')).toHaveLength(1);
});

test('a match comes back after SIGKILL and after SIGTERM, behind a countdown @long', async ({ page, startArcade }) => {
  const arcade = await startArcade('--speed', '3');
  const traffic = watchTraffic(page);
  await openRoom(page, arcade.url, { game: 'blocks', mode: 'marathon' });
  await startMatch(page);
  const { you, match } = traffic.room;

  for (const [signal, notice, epoch] of [
    ['SIGKILL', 'Reconnecting', 2],
    ['SIGTERM', 'Server restarting', 3],
  ] as const) {
    await arcade.stop(signal);
    await expect(heading(page, notice)).toBeVisible();
    if (signal === 'SIGTERM') await expectAccessible(page);
    await Promise.all([arcade.start(), page.waitForFunction(() => document.querySelector('[role=timer]'))]);
    await expectPlaying(page);
    await expect(heading(page, notice)).toBeHidden();
    await expect.poll(() => traffic.sent.at(-1)).toMatchObject({ type: 'intent', epoch });
    expect(traffic.room).toMatchObject({
      you,
      match: { id: match.id, pause: null, seats: [{ member: you, control: 'player' }] },
    });
  }
});

test('a page from before an upgrade reloads once, keeps its seat, and does not loop @long', async ({
  page,
  hurried,
  relayTo,
}) => {
  const relay = await relayTo(hurried);
  const { traffic, expectSameSeat } = await startDuel(page, relay.url, hurried.url);
  let loads = 0;
  page.on('load', () => loads++);
  // The page stays the old one even after its reload, as behind a stubborn cache.
  const { build } = traffic.room;
  relay.editAnswers = (text) => text.replaceAll(`"build":"${build}"`, `"build":"${'f'.repeat(build.length)}"`);
  relay.cut();
  await expect.poll(() => loads).toBe(1);
  await expectSameSeat();
  const sent = traffic.intents().length;
  await expect.poll(() => traffic.intents().length).toBeGreaterThan(sent + 5);
  expect(traffic.room.build).not.toBe(build);
  expect(loads).toBe(1);
});

test('behind a proxy that drops the upgrade, the page names the cause, and recovers @long', async ({
  page,
  hurried,
  relayTo,
}) => {
  const relay = await relayTo(hurried);
  const { ticket } = await SocketClient.create(hurried.url, versus);
  relay.editRequests = (text) => text.replace(/^(upgrade|connection):.*\r\n/gim, '');
  await page.goto(`${relay.url}/r/${ticket.code}`);
  await expect(heading(page, 'The game socket is blocked')).toBeVisible();
  await expect(page.getByText(/Upgrade and Connection headers/)).toBeVisible();
  await expect(page.getByRole('link', { name: 'Check the set-up' })).toHaveAttribute('href', /^http:.*\/setup$/);
  await expectAccessible(page);

  relay.editRequests = (text) => text;
  await expect(players(page)).toHaveCount(2);
});

test('a full room queues its arrivals, and a missing one asks for the code again @long', async ({ page, hurried }) => {
  const host = await SocketClient.create(hurried.url, { game: 'invaders' });
  for (let bots = 0; bots < 3; bots++) host.send({ type: 'add-bot', level: 'easy' });
  await page.goto(`${hurried.url}/r/CCCCCC`);
  await expect(heading(page, 'Room not found')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Room code').fill('COD3');
  await page.keyboard.press('Enter');
  await expect(page.getByText(/A code is 6 letters/)).toBeVisible();
  await page.getByLabel('Room code').fill(`${hurried.url}/r/${host.ticket.code}`);
  await page.keyboard.press('Enter');

  await expect(page.getByText('You watch for now, and are 1st in the queue.')).toBeVisible();
  host.send({ type: 'kick', member: host.room.members[1].id });
  await expect(players(page).filter({ has: page.getByText('You', { exact: true }) })).toBeVisible();
});

test('a dialog whose code cannot be loaded leaves the room standing @long', async ({ page, arcade }) => {
  await SocketClient.join(arcade.url, await openRoom(page, arcade.url, versus));
  await page.route('**/assets/cup-dialog-*', (route) => route.abort());
  await button(page, 'Cup').click();
  await expect(page.getByText('This part stopped working.')).toBeVisible();
  await expect(page.getByTestId('code')).toBeVisible();
});
