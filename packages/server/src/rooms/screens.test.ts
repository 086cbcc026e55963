import { closeCodes } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import { describe, expect, it } from 'vitest';
import { TestArcade } from '../testing/test-arcade';

async function openScreen(arcade, host, key = 'tv key') {
  const tv = await arcade.enter(arcade.askToJoin(host, { screen: true }));
  await tv.send({ type: 'screen', key });
  return tv;
}

/** A running match, in which the host is a controller for a big screen and a friend plays elsewhere. */
async function relayed() {
  const arcade = await TestArcade.start();
  const phone = await arcade.create();
  const [friend, tv] = [await arcade.join(phone), await openScreen(arcade, phone)];
  await phone.send({ type: 'controller', screen: tv.room.screen });
  await arcade.play(phone);
  return { arcade, phone, friend, tv, member: phone.room.you };
}

describe('a controller', () => {
  it('has its presses relayed to its screen alone, which is shown its seat and plays it', async () => {
    const { phone, friend, tv, member } = await relayed();
    await phone.send({ type: 'press', held: ['right'] });
    expect([tv.all('press'), friend.all('press')]).toEqual([[{ type: 'press', member, held: ['right'] }], []]);
    expect([phone.room.relayed, tv.room.relayed, friend.room.relayed]).toEqual([[member], [member], []]);
    await tv.send({ type: 'intent', member, intent: { move: 1 } });
    expect([tv.snapshot.view.own.held, phone.snapshot.view.own.held]).toEqual([1, 1]);
  });

  it('presses only for its own member, and gives its screen no say beyond its seat', async () => {
    const { phone, friend, tv, member } = await relayed();
    await friend.send({ type: 'press', member, held: ['left'] });
    await tv.send({ type: 'intent', member: friend.room.you, intent: { move: 1 } });
    await tv.send({ type: 'leave', member }, { type: 'stop' });
    expect([...friend.all('error'), ...tv.all('error')].map(({ code }) => code)).toEqual(Array(4).fill('not-allowed'));
    expect([tv.all('press'), friend.snapshot.view.own.held, phone.room.match.seats[0].quit]).toEqual([[], 0, false]);
  });

  it('is bounded like intents', async () => {
    const { phone, tv } = await relayed();
    await phone.send({ type: 'press', held: Array(limits.heldActions + 1).fill('left') });
    expect(phone.error.message).toMatch(/^held/);
    await phone.send(...Array(2 * limits.messageBurst).fill({ type: 'press', held: [] }));
    expect([phone.closeCode, tv.closeCode]).toEqual([closeCodes.flooding, undefined]);
    expect(tv.all('press').length).toBeLessThanOrEqual(limits.messageBurst);
  });

  it('has its own seat, with nothing held, while its screen is gone, and finds the screen again by its key', async () => {
    const { arcade, phone, tv, member } = await relayed();
    await tv.send({ type: 'intent', member, intent: { move: 1 } });
    tv.drop();
    const stranger = await openScreen(arcade, phone, tv.room.screen);
    expect([phone.room.relayed, stranger.room.relayed, phone.snapshot.view.own.held]).toEqual([[], [], 0]);

    await arcade.crash();
    const [again, reloaded] = [await arcade.rejoin(phone), await openScreen(arcade, phone)];
    expect([again.room.relayed, reloaded.room.relayed, reloaded.snapshot.seat]).toEqual([[member], [member], 0]);
  });

  it('that falls silent is away, and its screen stops playing for it until it is back', async () => {
    const { arcade, phone, tv } = await relayed();
    phone.cut = true;
    await arcade.pass(3500);
    expect([tv.room.relayed, tv.room.match.seats[0].control, tv.snapshot.seat]).toEqual([[], 'away', null]);
    await arcade.rejoin(phone);
    expect([tv.room.match.seats[0].control, tv.snapshot.seat]).toEqual(['player', 0]);
  });

  it('in a heat that its screen has no room to show plays on its own screen', async () => {
    const arcade = await TestArcade.start();
    const phones = [await arcade.create({ game: 'blocks', mode: 'sprint' })];
    await phones[0].send({ type: 'policy', seating: 'heats' });
    const tv = await openScreen(arcade, phones[0]);
    while (phones.length < 5) phones.push(await arcade.join(phones[0]));
    for (const phone of phones) await phone.send({ type: 'controller', screen: tv.room.screen });
    await arcade.play(phones[0]);
    expect(tv.room.following).toEqual(tv.room.matches.slice(0, 4).map(({ id }) => id));
    expect(phones.map(({ room }) => room.relayed.length)).toEqual([1, 1, 1, 1, 0]);
  });
});

it('a watcher can be no screen and take no member, and an unknown screen is refused', async () => {
  const arcade = await TestArcade.start();
  const host = await arcade.create();
  const watcher = await arcade.watch(host);
  await watcher.send({ type: 'screen', key: 'k' }, { type: 'add-member', token: host.ticket.token });
  await host.send({ type: 'controller', screen: 'nowhere' });
  expect([...watcher.all('error'), host.error].map(({ code }) => code)).toEqual([
    'not-allowed',
    'not-allowed',
    'not-found',
  ]);
});

it('an open connection takes a further member, once, and those who share it pause as often as they like', async () => {
  const arcade = await TestArcade.start();
  const host = await arcade.create();
  await host.send({ type: 'role', role: 'spectator' });
  const page = await arcade.join(host);
  const { token, member } = (await arcade.askToJoin(host, { name: 'Pad' })).body;
  await page.send({ type: 'add-member', token }, { type: 'add-member', token });
  expect(page.room.yours).toEqual([page.ticket.member, member]);
  await arcade.play(host);
  for (let pauses = 0; pauses <= limits.pausesPerMatch; pauses++)
    await page.send({ type: 'pause', paused: true }, { type: 'pause', paused: false });
  expect(page.all('error')).toEqual([]);
});

it('a host hands the room over for good', async () => {
  const arcade = await TestArcade.start();
  const laptop = await arcade.create({}, await arcade.profile());
  const phone = await arcade.join(laptop);
  await laptop.send({ type: 'make-host', member: 'nobody' }, { type: 'make-host', member: phone.room.you });
  await arcade.rejoin(laptop);
  expect([laptop.error.code, phone.room.host]).toEqual(['not-found', phone.room.you]);
});

it('a room remembers whether touch and gamepads may play, through other games, modes and a restart', async () => {
  const arcade = await TestArcade.start();
  const first = await arcade.create({ game: 'blocks' });
  expect([first.room.policy.devices, first.room.options.devices]).toEqual([undefined, false]);
  await first.send({ type: 'choose', options: { devices: true } }, { type: 'choose', mode: 'marathon' });
  await arcade.pass(100);
  expect(first.room).toMatchObject({ mode: 'marathon', options: { devices: false } });
  await first.send({ type: 'policy', devices: true });
  await first.send({ type: 'choose', game: 'invaders' });
  await arcade.restart();
  const host = await arcade.rejoin(first);
  await host.send({ type: 'choose', game: 'blocks', mode: 'sprint' });
  expect(host.room.options.devices).toBe(true);
  await host.send({ type: 'choose', mode: 'marathon', options: { devices: false } });
  expect([host.room.policy.devices, host.room.options.devices]).toEqual([false, false]);
});
