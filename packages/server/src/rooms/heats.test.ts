import { closeCodes } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import { readReplay } from '@coinop/shared/replay/file';
import { readProof } from '@coinop/shared/replay/proof';
import { runner } from '@coinop/shared/testing/runner';
import { describe, expect, it } from 'vitest';
import { TestArcade } from '../testing/test-arcade';
import { dealHeats } from './machine/heats';

const move = (member, direction) => ({ type: 'intent', member, intent: { move: direction } });
const withSeats = (minSeats, maxSeats) => (arcade) => {
  arcade.games = [{ ...runner, modes: [{ ...runner.modes[0], minSeats, maxSeats }] }];
};

describe.each(['packed', 'json'])('several members on one %s connection', (format) => {
  async function couch(prepare = undefined, seating = 'fixed') {
    const arcade = await TestArcade.start({}, prepare);
    const host = await arcade.create({ options: { ticks: 120 } });
    await host.send({ type: 'policy', seating });
    const shared = await arcade.joinTogether(host, ['Ann', 'Bo'], format);
    const [ann, bo] = shared.room.yours;
    return { arcade, host, shared, ann, bo };
  }

  it('each get their own view, steer their own seat and earn their own points', async () => {
    const { arcade, host, shared, ann, bo } = await couch();
    await shared.send({ type: 'ready', member: bo, ready: true });
    expect(host.room.members).toMatchObject([{}, { id: ann, ready: false }, { id: bo, ready: true, link: 'good' }]);
    await arcade.play(host);
    await shared.send({ ...move(ann, -1), seq: 4 }, { ...move(bo, 1), seq: 9 });
    await arcade.pass(100);
    expect(shared.snapshotOf(ann)).toMatchObject({ seat: 1, ack: 4, view: { own: { seat: 1, move: -1 } } });
    expect(shared.snapshotOf(bo)).toMatchObject({ seat: 2, ack: 9, view: { own: { seat: 2, move: 1 } } });
    await arcade.pass(2000);
    expect(shared.all('result')).toHaveLength(1);
    expect(host.room.members.map(({ points }) => points)).toEqual([2, 1, 3]);
  });

  it("must say whose an intent is, and cannot send another member's", async () => {
    const { arcade, host, shared } = await couch();
    await arcade.play(host);
    await shared.send(move(undefined, 1), move(host.room.you, 1), { type: 'quit', member: host.room.you });
    expect(shared.all('error').map(({ message }) => message)).toEqual([
      expect.stringMatching('^member: .*must say whose'),
      ...Array(2).fill(expect.stringMatching('^member: .*does not speak for')),
    ]);
    expect(host.snapshot.view.public.places).toEqual([0, 0, 0]);
  });

  it('lose one to a kick or to another tab, and the socket closes only with the last', async () => {
    const { arcade, host, shared, ann, bo } = await couch();
    await arcade.play(host);
    await shared.send(move(bo, 1));
    await host.send({ type: 'kick', member: ann });
    await arcade.pass(100);
    expect(shared).toMatchObject({ closeCode: undefined, room: { you: bo, yours: [bo] } });
    expect(shared.snapshot).toMatchObject({ seat: 2, view: { own: { move: 1 } } });
    await arcade.join(host, { token: shared.tokens[0] });
    expect(shared.closeCode).toBe(closeCodes.replaced);
  });

  it('can be in different heats, and get the snapshots and results of both', async () => {
    const { arcade, host, shared, ann, bo } = await couch(withSeats(1, 1), 'heats');
    await arcade.play(host);
    await shared.send(move(ann, -1), move(bo, 1));
    await arcade.pass(2000);
    const [annsPlace, bosPlace] = [ann, bo].map((member) => shared.snapshotOf(member).view.public.places[0]);
    expect(bosPlace).toBeGreaterThan(100);
    expect(shared.all('result')).toMatchObject([
      { members: [ann], seats: [{ score: annsPlace }] },
      { members: [bo], seats: [{ score: -annsPlace }] },
    ]);
    expect(host.all('result')).toMatchObject([{ members: [host.room.you] }]);
  });
});

it('refuses a hello with a wrong further token, or with too many, and names the field', async () => {
  const arcade = await TestArcade.start();
  const host = await arcade.create();
  const errorFor = async (tokens) => (await arcade.enter(arcade.askToJoin(host), 'packed', { tokens })).error.message;
  expect(await errorFor([host.ticket.token, 'guess'])).toMatch(/^tokens\.1: /);
  expect(await errorFor(Array(limits.membersPerConnection).fill(host.ticket.token))).toMatch(/^tokens: /);
  expect(host.closeCode).toBeUndefined();
});

describe('heats', () => {
  async function inHeats(count, prepare = undefined) {
    const arcade = await TestArcade.start({}, prepare);
    const host = await arcade.create({ options: { ticks: 120 } });
    await host.send({ type: 'policy', seating: 'heats' });
    const all = [host];
    while (all.length < count) all.push(await arcade.join(host));
    return { arcade, host, all };
  }

  it('are as few and as even as can be, and keep those who share a screen together', () => {
    const deal = (players, maxSeats) =>
      dealHeats([...players.matchAll(/./g)], maxSeats, ([group]) => group).map((heat) => heat.join(''));
    expect(deal('abcdefghij', 4)).toEqual(['abcd', 'efg', 'hij']);
    expect(deal('abXXXcYY', 4)).toEqual(['aXXX', 'bcYY']);
    expect(deal('XXXXX', 2)).toEqual(['XX', 'XX', 'X']);
  });

  it('seat everyone on one seed, and serve no replay until the last has ended', async () => {
    const { arcade, host, all } = await inHeats(10);
    const watcher = await arcade.watch(host);
    await arcade.play(host);
    const { matches } = watcher.room;
    expect(matches.map(({ heat, seats }) => [heat, seats.length])).toEqual([
      [0, 3],
      [1, 3],
      [2, 2],
      [3, 2],
    ]);
    for (const { room, snapshot } of all) expect(room.match.seats[snapshot.seat].member).toBe(room.you);
    const last = all.find(({ room }) => room.match.heat === 3);
    await last.send({ type: 'pause', paused: true });
    await arcade.pass(15_000);

    expect(host.room).toMatchObject({ match: null, matches: [{ heat: 3 }] });
    expect([watcher.room.match.heat, host.result.match]).toEqual([3, matches[0].id]);
    expect((await arcade.call('GET', `/replays/${matches[0].id}`)).status).toBe(404);
    await host.send({ type: 'start' });
    expect(host.error.message).toMatch('A match is running');

    await last.send({ type: 'pause', paused: false });
    await arcade.pass(6000);
    const stored = await arcade.db.selectFrom('replays').select('bytes').execute();
    const seeds = await Promise.all(
      stored.map(async ({ bytes }) => readProof((await readReplay(new Uint8Array(bytes))).proof).seed),
    );
    expect([seeds.length, new Set(seeds).size]).toEqual([4, 1]);
    expect(host.room.members.map(({ points }) => points)).toEqual(Array(10).fill(1));
  });

  it('fill a heat that is too small with a bot', async () => {
    const { arcade, host } = await inHeats(3, withSeats(2, 2));
    await arcade.play(host);
    expect(host.room.matches.map(({ seats }) => seats.map(({ bot }) => bot))).toEqual([
      [null, null],
      [null, 'normal'],
    ]);
    expect(host.room.members).toHaveLength(3);
  });

  it('give way to a queue when the seating is fixed again', async () => {
    const { host } = await inHeats(5);
    await host.send({ type: 'policy', seating: 'fixed' });
    expect(host.room.members.map(({ queued }) => queued)).toEqual([false, false, false, true, true]);
  });
});

it('a JSON connection that spoke for two goes on naming the one who is left in its snapshots', async () => {
  const arcade = await TestArcade.start();
  const host = await arcade.create();
  const couch = await arcade.joinTogether(host, ['Ann', 'Bo'], 'json');
  const [ann, bo] = couch.room.yours;
  await arcade.play(host);
  await couch.send({ type: 'leave', member: ann });
  await arcade.pass(200);
  expect(couch.snapshot.member).toBe(bo);
});
