import { closeCodes } from '@coinop/shared/protocol/errors';
import { runner } from '@coinop/shared/testing/runner';
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { tally } from '../testing/tally';
import { TestArcade } from '../testing/test-arcade';

/** Holds every write back until the returned function is called. */
function stallWrites({ arcade: { lease } }) {
  const write = lease.write.bind(lease);
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  lease.write = (work) => released.then(() => write(work));
  return release;
}

describe('nothing is told before it is stored', () => {
  it('not a turn', async () => {
    const arcade = await TestArcade.start();
    const host = await arcade.create({ game: 'tally' });
    await arcade.play(host);
    const release = stallWrites(arcade);
    host.sendNow({ type: 'intent', intent: { turn: 0 } });
    await arcade.pass(1500);
    expect(host.snapshot.view.public.turn).toBe(0);
    release();
    await arcade.pass(1);
    const { data } = await arcade.db.selectFrom('checkpoints').select('data').executeTakeFirstOrThrow();
    expect([host.snapshot.view.public.turn, JSON.parse(data).state.turn]).toEqual([1, 1]);
  });

  it('not a kick, a mute or a result', async () => {
    const arcade = await TestArcade.start();
    const host = await arcade.create({ options: { ticks: 60 } });
    const [pest, loud] = [await arcade.join(host, { role: 'spectator' }), await arcade.join(host)];
    await arcade.play(host);
    const release = stallWrites(arcade);
    await host.send({ type: 'kick', member: pest.room.you }, { type: 'mute', member: loud.room.you, muted: true });
    await arcade.pass(1500);
    const told = () => [pest.closeCode, loud.me.muted, host.result?.saved];
    expect(told()).toEqual([undefined, false, undefined]);
    release();
    await arcade.pass(100);
    expect(told()).toEqual([closeCodes.kicked, true, true]);
  });

  it('unless the database hangs, and then play goes on with a notice', async () => {
    const arcade = await TestArcade.start();
    const host = await arcade.create();
    const release = stallWrites(arcade);
    await host.send({ type: 'ready', ready: true });
    await arcade.pass(2000);
    expect([host.me.ready, host.last('notice').code]).toEqual([true, 'not-saving']);
    release();
    await arcade.pass(100);
    expect(host.last('notice').code).toBe('saving-again');
  });
});

describe("one room's failure ends there", () => {
  async function twoRooms(game) {
    const arcade = await TestArcade.start({}, (each) => {
      each.games = [runner, { ...game, id: 'odd' }];
    });
    const [odd, other] = [await arcade.create({ game: 'odd' }), await arcade.create({ options: { ticks: 600 } })];
    await other.send({ type: 'start' });
    const expectOtherUnharmed = async () => {
      await arcade.pass(14_000);
      expect([other.result.saved, other.all('notice')]).toEqual([true, []]);
    };
    return { arcade, odd, expectOtherUnharmed };
  }

  it.each([
    ['a state that is no JSON', { ...tally, create: (setup, seed) => ({ ...tally.create(setup, seed), big: 1n }) }],
    ['a game that cannot be created', { ...tally, create: () => undefined.state }],
  ])('with %s', async (_what, game) => {
    const { odd, expectOtherUnharmed } = await twoRooms(game);
    await odd.send({ type: 'start' });
    await expectOtherUnharmed();
    expect([odd.room.match, odd.result]).toMatchObject([
      null,
      { result: 'abandoned', reason: expect.stringMatching('error') },
    ]);
  });

  it('with a row that the database always rejects, which is stored once it does not', async () => {
    const { arcade, odd, expectOtherUnharmed } = await twoRooms(runner);
    const isSqlite = arcade.arcade.store.engine === 'sqlite';
    const run = (ifSqlite, ifNot) => sql.raw(isSqlite ? ifSqlite : ifNot).execute(arcade.db);
    await run(
      "create trigger picky before insert on rooms when new.data like '%Poison%' begin select raise(abort, 'no'); end",
      "alter table rooms add constraint picky check (data not like '%Poison%')",
    );
    await odd.send({ type: 'name', name: 'Poison' });
    await expectOtherUnharmed();
    expect([odd.me.name, odd.all('notice')]).toMatchObject(['Poison', [{ code: 'not-saving' }]]);
    expect(arcade.logs.filter(({ level }) => level >= 50)).toMatchObject([{ room: odd.room.id }]);
    await run('drop trigger picky', 'alter table rooms drop constraint picky');
    await arcade.pass(2000);
    await arcade.crash();
    expect([odd.last('notice').code, odd.all('notice')[1].code]).toEqual(['restarting', 'saving-again']);
    expect((await arcade.join(odd)).room.members[0].name).toBe('Poison');
  });

  it('with a bug in the room itself, which goes back to what was stored', async () => {
    let isBroken = false;
    const [mode] = runner.modes;
    const breaking = Object.defineProperty({ ...mode }, 'minSeats', {
      get: () => (isBroken ? undefined.seats : 1),
      enumerable: true,
    });
    const { arcade, odd, expectOtherUnharmed } = await twoRooms({ ...runner, modes: [breaking] });
    await odd.send({ type: 'ready', ready: true });
    isBroken = true;
    await odd.send({ type: 'start' });
    isBroken = false;
    await expectOtherUnharmed();
    expect([odd.closeCode, (await arcade.rejoin(odd)).me.ready]).toEqual([closeCodes.moved, true]);
  });
});
