import { limits } from '@coinop/shared/protocol/limits';
import { runner } from '@coinop/shared/testing/runner';
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import * as z from 'zod';
import { TestArcade } from '../testing/test-arcade';
import { TestClient } from '../testing/test-client';

async function journalBytes({ db }) {
  return Number((await sql`select sum(length(data)) as bytes from journal`.execute(db)).rows[0].bytes);
}

/** Lets many in at once, which is much quicker than one by one. */
async function crowd(arcade, count, ask, format = 'packed', hello = {}) {
  const tickets = await Promise.all(Array.from({ length: count }, async () => (await ask()).body));
  const clients = tickets.map((ticket) => new TestClient(arcade, ticket, format));
  for (const client of clients) client.sendNow({ type: 'hello', token: client.ticket.token, ...hello });
  await arcade.pass(2500);
  return clients;
}

describe('a journal', () => {
  it.each([
    [{ game: 'invaders' }, () => ({ move: 1, fire: true })],
    [
      { game: 'blocks', mode: 'marathon' },
      ({ corrections }) => ({ corrections, from: 1, frames: Array(20).fill(['left', 'left-up']) }),
    ],
  ])('of %j stops growing when intents pour into a pause, and play goes on after it', async (choice, intentFor) => {
    const arcade = await TestArcade.start();
    const host = await arcade.create(choice);
    await arcade.play(host);
    await arcade.pass(3000);
    await host.send({ type: 'pause', paused: true });
    const message = { type: 'intent', intent: intentFor(host.snapshot.view.own) };
    for (let round = 0; round < 250; round++) await host.send(...Array(11).fill(message));
    expect(host.error).toMatchObject({ code: 'too-many-intents', message: expect.stringMatching('8192 bytes') });
    expect(await journalBytes(arcade)).toBeLessThan(limits.journalBurstBytes + 2000);

    await host.send({ type: 'pause', paused: false });
    await arcade.pass(3500);
    const refusals = host.all('error').length;
    await host.send({ type: 'intent', intent: intentFor(host.snapshot.view.own) });
    expect(host.all('error')).toHaveLength(refusals);
  });

  it('that is full ends its match, and a restart does not empty it', async () => {
    const arcade = await TestArcade.start();
    const host = await arcade.create();
    await arcade.play(host);
    await arcade.pass(6000);
    await arcade.arcade.stop();
    const padding = `[${' '.repeat(limits.journalBytes)}]`;
    await arcade.db.updateTable('journal').set({ data: padding }).where('seq', '=', 0).execute();
    arcade.buildReplay = async () => ({ fault: 'It is only padding.' });
    await arcade.restart();
    expect((await arcade.rejoin(host)).result).toMatchObject({
      result: 'timeout',
      reason: expect.stringMatching('stored'),
    });
  });
});

describe('in a room of 200', () => {
  it('a ready mark or a silent phone costs each connection a few bytes, and patches make the very room', async () => {
    const arcade = await TestArcade.start();
    const host = await arcade.create();
    const pupils = await crowd(arcade, 199, () => arcade.askToJoin(host, { role: 'spectator' }), 'packed', {
      patches: true,
    });
    const patchBytes = async (act) => {
      const from = pupils.map(({ messages }) => messages.length);
      await act();
      const told = pupils.flatMap(({ messages }, index) =>
        messages.slice(from[index]).filter(({ type }) => type !== 'beat'),
      );
      return JSON.stringify(told).length;
    };
    expect(await patchBytes(() => pupils[0].send({ type: 'ready', ready: true }))).toBeLessThan(20_000);
    pupils[1].cut = true;
    expect(await patchBytes(() => arcade.pass(4000))).toBeLessThan(20_000);
    expect(host.room.members.filter(({ ready, link }) => ready || link === 'away')).toHaveLength(2);
    expect({ ...pupils[2].room, you: host.room.you, yours: host.room.yours }).toEqual(host.room);
    expect([pupils[2].all('room').length, host.all('patch').length]).toEqual([1, 0]);
  });
});

describe('fair shares', () => {
  /** A room of `heavy` takes `tickMs` for each tick, and has a view of `cells` numbers. */
  async function withHeavyGame({ tickMs = 0, cells = 0 }) {
    const arcade = await TestArcade.start({}, (each) => {
      const heavy = {
        ...runner,
        id: 'heavy',
        schemas: { ...runner.schemas, publicView: z.object({ places: z.array(z.int()) }) },
        publicView: () => ({ places: Array(cells).fill(1_000_000) }),
        step(state, command, emit) {
          if (command.type === 'tick') each.clock.work(tickMs);
          runner.step(state, command, emit);
        },
      };
      each.games = [runner, heavy];
    });
    const light = await arcade.create();
    await arcade.play(light);
    const rateOf = async (client, count) => {
      const [before, fromMs] = [count(client), arcade.clock.nowMs()];
      await arcade.pass(3000);
      return Math.round((1000 * (count(client) - before)) / (arcade.clock.nowMs() - fromMs));
    };
    const ticksPerSecond = (client) => rateOf(client, ({ snapshot }) => snapshot.tick);
    const snapshotsPerSecond = (client) => rateOf(client, (each) => each.all('snapshot').length);
    const heavyRooms = async (count) => {
      const hosts = [];
      while (hosts.length < count) hosts.push(await arcade.create({ game: 'heavy' }));
      return hosts;
    };
    return { arcade, light, ticksPerSecond, snapshotsPerSecond, heavyRooms };
  }

  it("a costly room's spectators get fewer snapshots and then no company, and no room loses a tick", async () => {
    const { arcade, light, ticksPerSecond, snapshotsPerSecond, heavyRooms } = await withHeavyGame({});
    const [heavy] = await heavyRooms(1);
    const watch = () => arcade.call('POST', `/watch/${heavy.ticket.watch}`, {});
    const [fan, watchers] = [await arcade.watch(light), await crowd(arcade, 300, watch)];
    for (const watcher of watchers) {
      const accept = watcher.accept.bind(watcher);
      watcher.accept = (data) => (typeof data === 'string' || arcade.clock.work(8)) && accept(data);
    }
    await arcade.play(heavy);
    await arcade.pass(3000);
    expect(await ticksPerSecond(light)).toBeGreaterThanOrEqual(59);
    expect(await ticksPerSecond(heavy)).toBeGreaterThanOrEqual(59);
    expect(await snapshotsPerSecond(fan)).toBe(20);
    expect(await watch()).toMatchObject({ status: 409, body: { code: 'room-full' } });
    expect((await arcade.call('POST', '/rooms', { name: 'New', game: 'runner' })).status).toBe(201);
  });

  it("a room's spectators are sent no more than its limit in bytes, each in turn", async () => {
    const { arcade, heavyRooms } = await withHeavyGame({ cells: 25_000 });
    const [heavy] = await heavyRooms(1);
    const watchers = await crowd(arcade, 10, () => arcade.call('POST', `/watch/${heavy.ticket.watch}`, {}), 'json');
    await arcade.play(heavy);
    const sizes = watchers.map(() => 0);
    for (const [index, watcher] of watchers.entries()) {
      watcher.accept = (data) => {
        sizes[index] += data.length;
      };
    }
    await arcade.pass(2000);
    const total = sizes.reduce((sum, size) => sum + size);
    expect(total / 2 / limits.spectatorBytesPerSecond).toBeCloseTo(1, 1);
    expect(Math.min(...sizes) / Math.max(...sizes)).toBeGreaterThan(0.9);
  });

  it('with more work than time, the costly rooms slow down, and rooms and matches are refused until they end', async () => {
    const { arcade, light, ticksPerSecond, heavyRooms } = await withHeavyGame({ tickMs: 7 });
    const [waiting, ...heavies] = await heavyRooms(4);
    for (const host of heavies) await host.send({ type: 'start' });
    await arcade.pass(6000);
    expect(await ticksPerSecond(light)).toBeGreaterThanOrEqual(59);
    const gaps = light
      .all('snapshot')
      .slice(-60)
      .map(({ tick }, index, all) => tick - (all[index - 1]?.tick ?? tick));
    expect(Math.max(...gaps)).toBe(3);
    expect(await ticksPerSecond(heavies[0])).toBeLessThan(55);

    await waiting.send({ type: 'start' });
    await arcade.pass(500);
    expect([waiting.error.code, waiting.room.match]).toEqual(['server-full', null]);
    expect((await arcade.call('POST', '/rooms', { name: 'New', game: 'runner' })).body.message).toMatch('too busy');
    expect((await arcade.askToJoin(light)).status).toBe(200);
    for (const host of heavies) await host.send({ type: 'stop' });
    await arcade.pass(1000);
    await waiting.send({ type: 'start' });
    expect(waiting.room.match).not.toBeNull();
  });

  it('rooms that were opened earlier cannot all start a game that is known to be costly', async () => {
    const { arcade, heavyRooms } = await withHeavyGame({ tickMs: 1.5 });
    const [first, ...others] = await heavyRooms(13);
    await arcade.play(first);
    await arcade.pass(5000);
    for (const host of others) host.sendNow({ type: 'start' });
    await arcade.pass(100);
    expect(others.filter(({ room }) => room.match)).toHaveLength(8);
  });
});
