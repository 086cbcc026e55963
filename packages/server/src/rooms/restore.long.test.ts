import { closeCodes } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import { readReplay } from '@coinop/shared/replay/file';
import { verifyReplay } from '@coinop/shared/replay/verify';
import { runner } from '@coinop/shared/testing/runner';
import { describe, expect, it } from 'vitest';
import { until } from '../testing/socket-client';
import { tally } from '../testing/tally';
import { TestArcade } from '../testing/test-arcade';
import { TestClient } from '../testing/test-client';

const roll = (client) => client.send({ type: 'intent', intent: { turn: client.snapshot.view.public.turn } });

async function running(ms = 2000) {
  const arcade = await TestArcade.start();
  const host = await arcade.create({ options: { ticks: 900 } });
  const guest = await arcade.join(host);
  await arcade.play(host);
  await host.send({ type: 'intent', intent: { move: 1 } });
  await arcade.pass(ms);
  return { arcade, host, guest };
}

describe('after a restart', () => {
  it.each([2000, 7000])(
    'a match stopped %i ms in waits for its players, and goes on to a replay that holds',
    async (ms) => {
      const { arcade, host, guest } = await running(ms);
      const before = host.snapshot;
      await arcade.restart();
      expect(host).toMatchObject({ closeCode: closeCodes.restarting });
      expect(host.last('notice').code).toBe('restarting');

      const back = await arcade.rejoin(host);
      expect(back.room).toMatchObject({
        you: host.room.you,
        host: host.room.you,
        match: { pause: { cause: 'restart' } },
      });
      expect(back.snapshot).toMatchObject({ seat: 0, epoch: before.epoch + 1, phase: 'paused' });
      expect(back.snapshot.tick - before.tick).toBeLessThan(3);
      expect(back.snapshot.view.own.x).toBeGreaterThanOrEqual(before.view.own.x);
      expect((await arcade.rejoin(guest)).snapshot).toMatchObject({ seat: 1, phase: 'countdown' });

      await arcade.pass(18_000);
      const { bytes } = await arcade.call('GET', `/replays/${back.result.match}`);
      expect(verifyReplay(runner, await readReplay(bytes))).toEqual({ kind: 'holds' });
    },
  );

  it('a match waits 10 s for a missing player, and only then counts their absence', async () => {
    const { arcade, host } = await running();
    await arcade.restart();
    const back = await arcade.rejoin(host);
    await arcade.pass(9000);
    expect(back.snapshot.phase).toBe('paused');
    await arcade.pass(5000);
    expect(back.room.match.seats[1].control).toBe('away');
    await arcade.pass(3000);
    expect(back.room.match.seats[1].control).toBe('stand-in');
  });

  it('a match that a player paused stays paused until a player resumes it', async () => {
    const { arcade, host, guest } = await running();
    const restart = async () => {
      await arcade.restart();
      await arcade.rejoin(guest);
      const back = await arcade.rejoin(host);
      await arcade.pass(4000);
      return back;
    };
    await guest.send({ type: 'pause', paused: true });
    const back = await restart();
    expect([back.snapshot.phase, back.room.match.pause]).toEqual(['paused', { cause: 'player', by: 'Guest' }]);
    await back.send({ type: 'pause', paused: false });
    expect((await restart()).snapshot.phase).toBe('playing');
  });

  it('a real-time match whose rules have changed ends unrated with a message, and the room stays', async () => {
    const { arcade, host } = await running();
    arcade.games = [{ ...runner, rulesVersion: 2 }];
    await arcade.restart();
    const back = await arcade.rejoin(host);
    expect(back.result).toMatchObject({ result: 'abandoned', record: null, reason: expect.stringMatching('rules') });
    expect(back.room).toMatchObject({ code: host.ticket.code, match: null, members: { length: 2 } });
    expect(await arcade.db.selectFrom('journal').selectAll().execute()).toEqual([]);
  });

  it('a match started while the end of the last is still being stored goes on', async () => {
    const { arcade, host } = await running();
    arcade.games = [{ ...runner, rulesVersion: 2 }];
    await arcade.restart();
    await arcade.server.arcade.directory.find({ by: 'id', value: host.room.id });
    const back = new TestClient(arcade, host.ticket);
    await back.send({ type: 'hello', token: host.ticket.token }, { type: 'start' });
    expect(back.room.match).not.toBeNull();
  });

  it.each([
    [
      'throws when it is replayed',
      (db) =>
        db.updateTable('journal').set({ data: '[{"tick":0,"seat":0,"intent":{"trip":true}}]' }).where('seq', '=', 0),
    ],
    ['is not JSON', (db) => db.updateTable('journal').set({ data: '[{]' })],
  ])('a journal that %s is set aside, and the room stays', async (_what, damage) => {
    const { arcade, host } = await running();
    await damage(arcade.db).execute();
    await arcade.restart();
    const back = await arcade.rejoin(host);
    expect(back.result).toMatchObject({
      result: 'abandoned',
      reason: expect.stringMatching('could not be brought back'),
    });
    expect(await arcade.db.selectFrom('matches').select('status').execute()).toEqual([{ status: 'aside' }]);
  });

  it.each([
    ['{', 404],
    ['{}', 404],
    ['{"version":99}', 503],
  ])('a room stored as %s is left as it is and answers %i, and the others come back', async (data, status) => {
    const arcade = await TestArcade.start();
    const [odd] = [await arcade.create(), await arcade.create(), await arcade.create()];
    await arcade.server.arcade.stop();
    await arcade.db.updateTable('rooms').set({ data }).where('id', '=', odd.room.id).execute();
    await arcade.restart();
    await until(() => arcade.server.arcade.directory.size === 2);
    expect((await arcade.askToJoin(odd)).status).toBe(status);
    const parked = arcade.db.selectFrom('rooms').select(['data', 'owner']).where('parked', '=', 1);
    expect(await parked.execute()).toEqual([{ data, owner: null }]);
  });

  describe('a match whose process keeps dying', () => {
    async function crashAfter(ms, times) {
      const { arcade, host, guest } = await running();
      let back = host;
      for (let crashes = 0; crashes <= times; crashes++) {
        await arcade.crash();
        back = await arcade.rejoin(host);
        if (ms !== null) await arcade.rejoin(guest);
        await arcade.pass(ms ?? 2000);
      }
      return back;
    }

    it('is set aside if it dies three times on resuming, though it is stored in each pause', async () => {
      expect((await crashAfter(2900, 2)).room.match).not.toBeNull();
      expect((await crashAfter(2900, 3)).result).toMatchObject({ reason: expect.stringMatching('brought back') });
    });

    it.each([
      ['is only waiting for its players', null],
      ['gets further each time', 3500],
    ])('goes on if it %s', async (_what, ms) => {
      expect((await crashAfter(ms, 5)).room.match).not.toBeNull();
    });
  });

  it('a finished match of newer rules waits for a newer release to make its replay', async () => {
    const newer = [{ ...runner, rulesVersion: 2 }];
    const arcade = await TestArcade.start({}, (each) => {
      each.games = newer;
    });
    const host = await arcade.create({ options: { ticks: 60 } });
    arcade.arcade.replays.stop();
    await arcade.play(host);
    await arcade.pass(2000);
    for (const [games, replays] of [
      [[runner], 0],
      [newer, 1],
    ]) {
      arcade.games = games;
      await arcade.restart();
      await arcade.arcade.replays.add(host.result.match);
      expect(await arcade.db.selectFrom('replays').select('size').execute()).toHaveLength(replays);
    }
  });
});

describe('a saved run', () => {
  async function saved() {
    const arcade = await TestArcade.start();
    const secret = await arcade.profile();
    const host = await arcade.create({ game: 'tally' }, secret);
    await host.send({ type: 'start' });
    await roll(host);
    await roll(host);
    host.drop();
    const runs = async () => (await arcade.call('GET', '/profile', undefined, secret)).body.runs;
    const resume = () => arcade.enter(arcade.call('POST', `/profile/runs/${host.room.id}`, undefined, secret));
    return { arcade, secret, host, runs, resume };
  }

  it('leaves memory with its room, and is continued from the profile days later, just as it was', async () => {
    const { arcade, host, runs, resume } = await saved();
    await arcade.pass(limits.emptyRoomMinutes * 60_000 + 1000);
    arcade.clock.startDateMs += 30 * 86_400_000;
    await arcade.restart();
    await arcade.pass(3000);
    expect(arcade.server.arcade.directory.size).toBe(0);
    expect(await runs()).toMatchObject([{ room: host.room.id, game: 'tally', names: ['Host'] }]);
    const stranger = await arcade.call('POST', `/profile/runs/${host.room.id}`, undefined, await arcade.profile());
    expect(stranger.status).toBe(404);

    const back = await resume();
    expect(back.snapshot).toMatchObject({ seat: 0, phase: 'playing', view: host.snapshot.view });
    while (!back.result) await roll(back);
    expect(back.result).toMatchObject({ result: 'won', unrated: null });
    expect(await runs()).toEqual([]);
  });

  it('goes on under newer rules, unrated, with a replay from there', async () => {
    const { arcade, host, resume } = await saved();
    const newer = { ...tally, rulesVersion: 2, upgrade: (state) => ({ ...state, total: state.total + 1 }) };
    arcade.games = [newer];
    await arcade.restart();
    await resume();
    await arcade.restart();
    const back = await resume();
    expect(back.snapshot.view.public).toEqual({ turn: 2, total: host.snapshot.view.public.total + 1 });
    while (!back.result) await roll(back);
    expect(back.result).toMatchObject({ result: 'won', record: null, unrated: expect.stringMatching('older rules') });
    const { bytes } = await arcade.call('GET', `/replays/${back.result.match}`);
    expect(verifyReplay(newer, await readReplay(bytes))).toEqual({ kind: 'holds' });
  });

  it.each([
    ['older rules', [tally]],
    ['no such game', [runner]],
  ])('is left whole by a release with %s, which says why it cannot go on', async (_what, older) => {
    const { arcade, secret, host, resume } = await saved();
    const newer = [{ ...tally, rulesVersion: 2 }];
    arcade.games = newer;
    await arcade.restart();
    await resume();
    arcade.games = older;
    await arcade.restart();
    for (let attempt = 0; attempt < 4; attempt++) {
      expect(await arcade.call('POST', `/profile/runs/${host.room.id}`, undefined, secret)).toMatchObject({
        status: 503,
        body: { message: expect.stringMatching('newer release') },
      });
    }
    arcade.games = newer;
    await arcade.restart();
    expect((await resume()).snapshot).toMatchObject({ phase: 'playing', view: host.snapshot.view });
  });

  it.each(['stop', 'kick'])(
    'is put aside when a host who does not play in it sends %s, and the room goes on',
    async (type) => {
      const { arcade, host, runs } = await saved();
      const other = await arcade.profile();
      const [runner, guest] = [await arcade.rejoin(host), await arcade.join(host, { name: 'Heir' }, other)];
      await runner.send({ type: 'role', role: 'spectator' }, { type: 'start' });
      await roll(guest);
      const before = guest.snapshot.view;
      guest.drop();

      await runner.send({ type, member: guest.room.you });
      expect(runner.result).toMatchObject({ result: 'abandoned', reason: expect.stringMatching('put the run aside') });
      await runner.send({ type: 'role', role: 'player' }, { type: 'start' });
      expect([runner.all('error'), runner.snapshot.seat, (await runs()).length]).toEqual([[], 0, 1]);

      await arcade.crash();
      const { body } = await arcade.call('GET', '/profile', undefined, other);
      const run = body.runs.find(({ room }) => room !== host.room.id);
      const back = await arcade.enter(arcade.call('POST', `/profile/runs/${run.room}`, undefined, other));
      expect(back.room).toMatchObject({
        host: back.room.you,
        code: expect.stringMatching(/^\w{6}$/),
        members: [{ name: 'Heir' }],
      });
      expect(back.snapshot).toMatchObject({ seat: 0, phase: 'playing', view: before });
      while (!back.result) await roll(back);
      expect(back.result).toMatchObject({ result: 'won', unrated: null });
      expect((await arcade.call('GET', `/replays/${back.result.match}`)).status).toBe(200);
    },
  );

  it('gives a device that asks twice the same token, and keeps its socket', async () => {
    const { arcade, secret, host, resume } = await saved();
    const back = await resume();
    const again = await arcade.call('POST', `/profile/runs/${host.room.id}`, undefined, secret);
    await arcade.pass(100);
    expect([again.body, back.closeCode]).toEqual([back.ticket, undefined]);
  });

  it('can be given up, and goes with its profile', async () => {
    for (const path of [(id) => `/profile/runs/${id}`, () => '/profile']) {
      const { arcade, secret, host } = await saved();
      expect((await arcade.call('DELETE', path(host.room.id), undefined, secret)).status).toBe(204);
      await arcade.pass(1000);
      for (const table of ['rooms', 'matches', 'journal', 'checkpoints', 'participants']) {
        expect(await arcade.db.selectFrom(table).selectAll().execute()).toEqual([]);
      }
    }
  });
});
