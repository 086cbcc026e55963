import { limits } from '@coinop/shared/protocol/limits';
import { describe, expect, it } from 'vitest';
import { TestArcade } from '../testing/test-arcade';

const right = { type: 'intent', intent: { move: 1 } };
const controls = (client) => client.room.match.seats.map(({ control }) => control);

async function twoPlaying(request = {}) {
  const arcade = await TestArcade.start();
  const host = await arcade.create(request);
  const guest = await arcade.join(host);
  await arcade.play(host);
  return { arcade, host, guest };
}

describe('a match', () => {
  it('counts down, sends 20 snapshots a second, and ends with a result and the evening’s points', async () => {
    const { arcade, host, guest } = await twoPlaying({ options: { ticks: 180 } });
    expect(host.all('snapshot')[0]).toMatchObject({ phase: 'countdown', tick: 0 });
    await guest.send(right);
    const before = host.all('snapshot').length;
    await arcade.pass(1000);
    expect(host.all('snapshot').length - before).toBe(20);
    await arcade.pass(2500);
    expect(host.snapshot).toMatchObject({ phase: 'over', tick: 180 });
    expect(host.result).toMatchObject({ durationMs: 3000, seats: [{ place: 2 }, { place: 1 }], record: null });
    expect(host.result.unrated).toMatch('options');
    expect(host.room).toMatchObject({ match: null, members: [{ points: 1 }, { points: 2 }] });
    expect((await arcade.rejoin(guest)).result).toEqual(host.result);
  });

  it('releases the keys of a cut link within 3 s, has a bot stand in 3 s later, and gives the seat back', async () => {
    const { arcade, host, guest } = await twoPlaying();
    await guest.send(right);
    guest.cut = true;
    await arcade.pass(2900);
    const place = host.snapshot.view.public.places[1];
    await arcade.pass(2500);
    expect(controls(host)).toEqual(['player', 'away']);
    expect(host.snapshot.view.public.places[1]).toBeLessThanOrEqual(place + 3);
    await arcade.pass(2000);
    expect(controls(host)).toEqual(['player', 'stand-in']);
    expect(host.snapshot.view.public.places[1]).toBeGreaterThan(place + 3);
    const back = await arcade.rejoin(guest);
    expect(controls(back)).toEqual(['player', 'player']);
    expect(back.snapshot).toMatchObject({ seat: 1, view: { own: { held: 0 } } });
  });

  it('pauses while all its people are away, which counts against nobody', async () => {
    const { arcade, host, guest } = await twoPlaying();
    const watcher = await arcade.watch(host);
    host.drop();
    guest.drop();
    await arcade.pass(500);
    const { tick } = watcher.snapshot;
    await arcade.pass(10_000);
    expect(watcher.snapshot).toMatchObject({ tick, phase: 'paused' });
    expect(watcher.room.match.pause.cause).toBe('absence');
    expect(controls(watcher)).toEqual(['away', 'away']);
    expect((await arcade.rejoin(host)).snapshot).toMatchObject({ tick, phase: 'countdown' });
  });

  it('can be paused by a player only so often, and resumes behind a countdown', async () => {
    const { arcade, host, guest } = await twoPlaying();
    for (let pause = 0; pause < limits.pausesPerMatch; pause++) {
      await guest.send({ type: 'pause', paused: true });
      expect(host).toMatchObject({ snapshot: { phase: 'paused' }, room: { match: { pause: { by: 'Guest' } } } });
      await host.send({ type: 'pause', paused: false });
      expect(host.snapshot.phase).toBe('countdown');
    }
    await guest.send({ type: 'pause', paused: true });
    await arcade.pass(3000);
    expect(guest.error.code).toBe('not-allowed');
    expect(host.snapshot.phase).toBe('playing');
  });

  it('goes on when one player quits from the pause, and is abandoned when the last does', async () => {
    const { host, guest } = await twoPlaying();
    await guest.send({ type: 'pause', paused: true }, { type: 'quit' });
    expect(controls(host)).toEqual(['player', 'stand-in']);
    expect(guest.snapshot).toMatchObject({ seat: null, phase: 'countdown' });
    await host.send({ type: 'quit' });
    expect(guest.result).toMatchObject({ result: 'abandoned', seats: [] });
  });

  it('drops an intent from another epoch or too far ahead, with the reason', async () => {
    const { host } = await twoPlaying();
    await host.send({ ...right, epoch: 7, seq: 1 }, { ...right, tick: 100_000, seq: 2 });
    expect(host.all('error')).toMatchObject([
      { code: 'stale-epoch', seq: 1 },
      { code: 'too-early', seq: 2 },
    ]);
    expect(host.snapshot.view.own.held).toBe(0);
  });

  it('ends with a message and a log line when its game throws, and nothing else notices', async () => {
    const { arcade, host } = await twoPlaying();
    const other = await arcade.create();
    await arcade.play(other);
    await host.send({ type: 'intent', intent: { move: 0, trip: true }, tick: 1 });
    await arcade.pass(500);
    expect(host.result).toMatchObject({ result: 'abandoned', reason: expect.stringMatching('error') });
    expect(arcade.logs).toContainEqual(expect.objectContaining({ msg: 'a game threw', game: 'runner' }));
    expect(other.snapshot.phase).toBe('playing');
    await arcade.play(host);
    expect(host.snapshot.phase).toBe('playing');
  });
});

describe('a turn game', () => {
  it('ignores a repeat of a turn', async () => {
    const arcade = await TestArcade.start();
    const host = await arcade.create({ game: 'tally' });
    await host.send({ type: 'start' });
    await host.send(...Array(2).fill({ type: 'intent', intent: { turn: 0 } }));
    expect([host.error.code, host.snapshot.view.public.turn]).toEqual(['old-turn', 1]);
  });

  it("takes the hard bot's choice for a seat that has run out of time", async () => {
    const { arcade, host } = await twoPlaying({ game: 'tally' });
    expect(host.snapshot.view.public.turn).toBe(0);
    await arcade.pass(2500);
    expect(host.snapshot.view.public.turn).toBe(1);
  });
});
