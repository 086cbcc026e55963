import type { Locator, Page } from '@playwright/test';
import { SocketClient, until } from '../packages/server/src/testing/socket-client';
import { createRng } from '../packages/shared/src/engine/rng';
import { decide } from '../packages/shared/src/games/knight/bot';
import { press } from '../packages/shared/src/games/maker/phrases';
import { ruled } from '../packages/shared/src/games/maker/stock/parts';
import { publishAs } from './console';
import { addController, controllerOf, places, seatFamily, sitDown } from './couch';
import { padButtons, plugIn } from './gamepads';
import {
  button,
  expectAccessible,
  expectPlaying,
  expectResults,
  expectSettled,
  openRoom,
  phone as phoneOptions,
  players,
  screen,
  startMatch,
} from './pages';
import { expect, heading, setHidden, test } from './platform';

/** Each seat has a member of its own, with the points that its place has earned. Only Ann's match is in her profile. */
async function expectOwnPoints(page: Page, friend: SocketClient, count: number): Promise<void> {
  await expectResults(page);
  const { seats, members } = await until(() => !friend.room.match && friend.result);
  const earned = seats.map(({ place }) => 1 + seats.filter((other) => other.place > place).length);
  expect(members.map((id) => friend.room.members.find((each) => each.id === id).points)).toEqual(earned);
  expect([new Set(members).size, seats.some(({ forfeited }) => forfeited)]).toEqual([count, false]);
  await expect(players(page)).toHaveText(earned.map((points) => new RegExp(`${points} pt`)));
  const secret = await page.evaluate(() => JSON.parse(localStorage.getItem('coinop:/profile')));
  const profile = await page.request.get(`${friend.base}/api/v1/profile`, {
    headers: { authorization: `Bearer ${secret}` },
  });
  expect((await profile.json()).matches.map(({ seat }) => seat)).toEqual([0]);
}

async function addHalves(page: Page): Promise<void> {
  for (const key of ['KeyF', 'KeyK']) await sitDown(page, () => page.keyboard.press(key));
}

test('Invaders: two pads and a phone each fly their own ship, beside a friend elsewhere @long', async ({
  page,
  newPerson,
  startArcade,
}) => {
  const { url } = await startArcade('--seed', 'together-8');
  const { pads, phone, fingers, friend, view } = await seatFamily(page, newPerson, url, { game: 'invaders' });
  await phone.evaluate(() =>
    Object.assign(navigator, { vibrate: () => document.body.toggleAttribute('data-buzzed', true) }),
  );
  await button(page, 'Start').click();
  await expect(page.locator('[data-phase]')).toBeVisible();
  const starts = (await until(view)).ships.map(({ x }) => x);
  await pads[0].hold({ down: padButtons.left });
  await pads[1].hold({ down: padButtons.right });
  await fingers.down(2, phone.locator('[data-action=fire]'));
  await expect(phone.locator('canvas')).toHaveCount(0);
  await expect.poll(() => view().ships.map(({ x }, seat) => Math.sign(x - starts[seat]))).toEqual([-1, 1, 0, 0]);
  for (const pad of pads) await pad.hold({});
  await expect(phone.getByTestId('score')).toHaveText(/^[1-9]/);
  await fingers.up(2);
  await expectOwnPoints(page, friend, 4);
  expect(friend.result.seats.map(({ score }) => score > 0)).toEqual([false, false, true, false]);
  const wasHit = friend
    .all('snapshot')
    .some(({ events }) => events.some(({ type, seat }) => type === 'hit' && seat === 2));
  await expect(phone.locator('[data-buzzed]')).toHaveCount(wasHit ? 1 : 0);
});

test('Action Blocks: the host is asked once, and pads, both halves and a phone each play their own board @long', async ({
  page,
  newPerson,
  arcade,
}) => {
  const { pads, phone, friend, view } = await seatFamily(page, newPerson, arcade.url, { game: 'blocks' });
  await addHalves(page);
  await button(page, 'Allow touch and gamepads').click();
  await button(page, 'Sprint').click();
  await button(page, 'Versus').click();
  await expect(players(page)).toHaveCount(6);
  await expect(page.getByText(/keyboards only/)).toHaveCount(0);
  await phone.evaluate(() =>
    Object.assign(navigator, { vibrate: () => document.body.toggleAttribute('data-buzzed', true) }),
  );
  await startMatch(page, phone);
  await button(phone, 'Far').tap();
  await expect(button(phone, 'Far')).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(phone);

  const drops = {
    0: () => pads[0].press('up'),
    1: () => pads[1].press('up'),
    2: () => phone.locator('[data-action=drop]').tap(),
    4: () => page.keyboard.press('KeyW'),
    5: () => page.keyboard.press('ArrowUp'),
  };
  const pieces = [0, 0, 0, 0, 0, 0];
  for (const [seat, drop] of Object.entries(drops)) {
    await drop();
    pieces[seat]++;
    await expect
      .poll(() =>
        view()
          .boards.map((board) => board.pieces)
          .with(3, 0),
      )
      .toEqual(pieces);
  }
  for (const [seat, drop] of Object.entries(drops)) {
    await expect(async () => {
      if (view().boards[seat].endFrame === null) await drop();
      expect(view().boards[seat].endFrame).not.toBeNull();
    }).toPass({ intervals: [150] });
  }
  await expectOwnPoints(page, friend, 6);
  expect(friend.result.seats.map(({ place }) => place)).toEqual([6, 5, 4, 1, 3, 2]);
  await expect(phone.locator('[data-buzzed]')).toHaveCount(1);
});

test('Java Knight: each pad has a hero and a cursor of its own, and a phone has buttons @long', async ({
  page,
  newPerson,
  startArcade,
}) => {
  test.slow();
  const { url } = await startArcade('--seed', 'party');
  const { pads, phone, friend, view } = await seatFamily(page, newPerson, url, {
    game: 'knight',
    options: { short: true },
  });
  await pads[1].press('right');
  await expect(places(page).last()).toContainText('Wizard');
  await startMatch(page, phone);
  expect(view().heroes.map(({ kind }) => kind)).toEqual(['knight', 'wizard', 'knight', 'knight']);
  const menus = page.getByRole('group', { name: 'Your choice' });
  await expect(menus).toHaveCount(2);
  await pads[1].press('down');
  await expect(menus.locator('[data-pointed=true] b')).toHaveText(['Fight', /^To /]);

  // Everyone takes the first thing that can be done, to whichever end that leads.
  const rng = createRng('far');
  const pickByPad = async (index: number) => {
    const menu = menus.nth(index);
    const wanted = menu.locator('button[aria-disabled=false]').first();
    if ((await wanted.getAttribute('data-pointed', { timeout: 500 })) === 'true') await pads[index].press('a');
    else await pads[index].press('down');
  };
  const picks = [
    () => pickByPad(0),
    () => pickByPad(1),
    () => controllerOf(phone).locator('button[aria-disabled=false]').first().tap({ timeout: 500 }),
    async () => friend.send({ type: 'intent', intent: decide('easy', view(), 3, rng) }),
  ];
  while (friend.room.match) {
    for (const [seat, pick] of picks.entries()) if (!view().heroes[seat].choice) await pick().catch(() => {});
    await page.waitForTimeout(100);
  }
  await expectOwnPoints(page, friend, 4);
});

/** Nobody can fall out of it, so a match waits for every player. It ends when one of them fires. */
const hop = ruled({
  name: 'Hop',
  field: { columns: 16, rows: 10 },
  background: { brushes: [{ name: 'Ground', symbol: 'g', type: 2, colour: 'dark-green', pattern: 'grass' }] },
  player: { sprite: 'bird', tiles: { block: 2, die: 0 }, motion: { preset: 'gravity', airJumps: 99 } },
  together: { mode: 'versus', most: 6, rounds: 1, roundSeconds: 600 },
  agents: [],
  levels: [{ map: [...Array(8).fill('.'.repeat(16)), '..1.2.3.4.5.6...', 'g'.repeat(16)] }],
  rules: [press('Player', 'fire', { type: 'end', how: 'win' })],
});

test('a made game: pads, both halves and a phone each fly their own bird @long', async ({
  page,
  newPerson,
  startArcade,
}) => {
  const { url } = await startArcade();
  const { published } = (await publishAs(url, 'Ann', hop)).body;
  const { pads, phone, friend } = await seatFamily(page, newPerson, url, {
    game: 'maker',
    mode: 'versus',
    content: published.hash,
  });
  await addHalves(page);
  await startMatch(page, phone);
  const jumpers = () => [
    ...new Set(
      friend.all('snapshot').flatMap(({ events }) => events.flatMap(({ type, seat }) => (type === 'jump' ? seat : []))),
    ),
  ];
  const jumps = {
    0: () => pads[0].hold({ down: padButtons.up }, { down: padButtons.up }, {}),
    1: () => pads[1].hold({ down: padButtons.up }, { down: padButtons.up }, {}),
    2: () => phone.locator('[data-action=up]').first().tap(),
    4: () => page.keyboard.press('KeyW'),
    5: () => page.keyboard.press('ArrowUp'),
  };
  const expected = [];
  for (const [seat, jump] of Object.entries(jumps)) {
    expected.push(Number(seat));
    await expect(async () => {
      await jump();
      expect(jumpers()).toEqual(expected);
    }).toPass({ intervals: [200], timeout: 30_000 });
  }
  friend.send({ type: 'intent', intent: { x: 0, y: 0, fire: true } });
  await expectOwnPoints(page, friend, 6);
});

test('everyone is back in their own seat after a reload, a sleeping phone, an unplugged pad and a killed server @long', async ({
  page: laptop,
  newPerson,
  startArcade,
  relayTo,
}) => {
  test.slow();
  const arcade = await startArcade('--no-rate-limit');
  const relay = await relayTo(arcade);
  const code = await openRoom(laptop, arcade.url, { game: 'blocks', options: { devices: true } });
  await button(laptop, 'Your name and role').click();
  await button(laptop, 'Just watch').click();
  const tv = await newPerson();
  await tv.goto(`${arcade.url}/r/${code}/tv`);
  await expect(tv.getByText(/^To join in/)).toBeVisible();
  let pads = [await plugIn(tv), await plugIn(tv)];
  for (const pad of pads) await sitDown(tv, () => pad.press('a'));
  const phone = await addController(newPerson, relay.url, code, 'Gran');
  let watcher = await SocketClient.join(arcade.url, code, { role: 'spectator' }, { protocol: 'coinop.v1.json' });
  await startMatch(laptop, tv, phone);
  const { id, seats } = watcher.room.match;

  /** Each presses Hold in turn, which shows on their own board alone until they drop a piece. */
  const expectOwnSeats = async (): Promise<void> => {
    await expect
      .poll(() => watcher.room.match)
      .toMatchObject({ id, pause: null, seats: seats.map(({ member }) => ({ member, control: 'player' })) });
    await expectPlaying(tv);
    await expect(controllerOf(phone)).toHaveAttribute('data-phase', 'playing');
    const presses = [
      () => pads[0].press('l1'),
      () => pads[1].press('l1'),
      () => phone.locator('[data-action=hold]').tap(),
    ];
    const drops = [
      () => pads[0].press('up'),
      () => pads[1].press('up'),
      () => phone.locator('[data-action=drop]').tap(),
    ];
    const used = () => watcher.snapshot.view.public.boards.map(({ holdUsed }) => holdUsed);
    // A killed server may have lost the last drop.
    for (const [seat, isUsed] of used().entries()) if (isUsed) await drops[seat]();
    await expect.poll(used).toEqual([false, false, false]);
    for (const [seat, press] of presses.entries()) {
      await expect(async () => {
        await press();
        await expect.poll(() => used()[seat], { timeout: 1500 }).toBe(true);
      }).toPass({ timeout: 20_000 });
      expect(used().filter(Boolean)).toHaveLength(1);
      await drops[seat]();
      await expect.poll(used).toEqual([false, false, false]);
    }
  };

  await tv.reload();
  await expect(screen(tv, 'match')).toBeVisible();
  pads = [await plugIn(tv), await plugIn(tv)];
  await expect(tv.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await button(phone, 'Resume').tap();
  await expectOwnSeats();

  await setHidden(phone, true);
  await phone.route('**/join', (route) => route.abort());
  relay.stallSockets();
  await expect.poll(() => watcher.room.match.seats[2].control).not.toBe('player');
  await phone.waitForTimeout(7500);
  await phone.unroute('**/join');
  await setHidden(phone, false);
  await expectOwnSeats();

  await pads[1].unplug();
  await expect(tv.getByRole('dialog', { name: 'Paused' })).toContainText(`No gamepad for ${seats[1].name}.`);
  pads[1] = await plugIn(tv);
  await pads[1].press('a');
  await expect(tv.getByText(/No gamepad/)).toHaveCount(0);
  // The menu came with no warning, and takes no press until the tapping has stopped.
  await tv.waitForTimeout(1100);
  await pads[1].press('a');
  await expectOwnSeats();

  await arcade.restart();
  watcher = await watcher.rejoin(arcade.url, { protocol: 'coinop.v1.json' });
  await expectOwnSeats();
  expect(watcher.room.members.filter(({ role }) => role === 'player')).toHaveLength(3);
});

test('a pad alone goes from an empty room through two games @long', async ({ page, hurried }) => {
  await page.goto(hurried.url);
  await expect(button(page, 'Play Invaders')).toBeVisible();
  const pad = await plugIn(page);
  /** Steers the focus as a person would: towards the control, and another way where that has not helped. */
  const choose = async (target: Locator): Promise<void> => {
    await expect(target).toBeVisible();
    for (const seen = []; seen.length < 30; ) {
      const { place, ways } = await target.evaluate((element) => {
        const [from, to] = [document.activeElement.getBoundingClientRect(), element.getBoundingClientRect()];
        const down = to.top >= from.bottom - 1 ? ['down'] : to.bottom <= from.top + 1 ? ['up'] : [];
        const across = to.left > from.left ? 'right' : 'left';
        return {
          place: document.activeElement.outerHTML,
          ways: document.activeElement === element ? [] : [...down, across, 'up', 'down'],
        };
      });
      const way = ways[seen.filter((each) => each === place).length % ways.length] ?? null;
      seen.push(place);
      if (way === null) break;
      await pad.press(way);
    }
    await expect(target).toBeFocused();
    await pad.press('a');
  };
  await choose(button(page, 'With friends: Invaders'));
  await choose(page.getByRole('checkbox').first());
  await expect(page.getByText('With these options, a match sets no record.')).toBeVisible();
  await choose(button(page, 'Start'));
  await expect(await expectResults(page)).toHaveText('Game over');

  await choose(button(page, 'Lobby'));
  await expectSettled(page);
  await choose(button(page, 'Action Blocks'));
  await choose(button(page, 'Allow touch and gamepads'));
  await choose(button(page, 'Marathon'));
  await expect(button(page, 'Marathon')).toHaveAttribute('aria-pressed', 'true');
  await choose(button(page, 'Start'));
  await expectPlaying(page);
  await expect(async () => {
    await pad.press('up');
    await expect(screen(page, 'results')).toBeVisible({ timeout: 1 });
  }).toPass({ intervals: [150] });
  await expect(players(page)).toHaveText([/2 pt/]);
});

test('a phone alone goes from an empty room through two games as a controller, and changes back @long', async ({
  page: tv,
  newPerson,
  hurried,
}) => {
  const phone = await newPerson(phoneOptions);
  await phone.goto(hurried.url);
  await button(phone, 'With friends: Action Blocks').tap();
  await tv.goto(`${hurried.url}/r/${await phone.getByTestId('code').innerText()}/tv`);
  await button(phone, 'Use as a controller').tap();
  await button(phone, 'Marathon').tap();
  await button(phone, 'Allow touch and gamepads').tap();
  await expect(phone.getByText(/keyboards only/)).toHaveCount(0);
  await button(phone, 'Start').tap();
  await expect(controllerOf(phone)).toHaveAttribute('data-phase', 'playing');
  await expect(async () => {
    await phone
      .locator('[data-action=drop]')
      .tap({ timeout: 500 })
      .catch(() => {});
    await expect(screen(tv, 'results')).toBeVisible({ timeout: 1 });
  }).toPass({ intervals: [150] });

  await expectResults(phone);
  await button(phone, 'Lobby').tap();
  await button(phone, 'Invaders').tap();
  await expect(heading(phone, 'Space Invaders')).toBeVisible();
  await button(phone, 'Start').tap();
  await expect(controllerOf(phone)).toBeVisible();
  await expect(players(tv)).toHaveText([/2$/], { timeout: 60_000 });

  await expectResults(phone);
  await button(phone, 'Play on this phone').tap();
  await button(phone, 'Restart').tap();
  await expect(phone.getByRole('img', { name: 'Invaders' })).toBeVisible();
});
