import { limits } from '@coinop/shared/protocol/limits';
import { readReplay } from '@coinop/shared/replay/file';
import { verifyReplay } from '@coinop/shared/replay/verify';
import { runner } from '@coinop/shared/testing/runner';
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import * as z from 'zod';
import { until } from '../testing/socket-client';
import { TestArcade } from '../testing/test-arcade';
import { insertNew } from './bulk';
import { addRecord, dayOf, leaderboardQuery, readLeaderboard } from './records';
import { pruneReplays } from './replays';

const options = z.strictObject({ ticks: z.int().default(60) });
const sprinter = { ...runner, modes: [{ ...runner.modes[0], options }] };
const day = 86_400_000;

function start(flags = {}) {
  return TestArcade.start(flags, (arcade) => {
    arcade.games = [sprinter];
  });
}

/** Plays a one-second match, in which a shorter wait scores more. */
async function play(
  arcade,
  { name = 'Host', waitMs = 0, secret = undefined, before = async (_host) => {}, ...request } = {},
) {
  const host = await arcade.create({ name, ...request }, secret);
  await before(host);
  await arcade.play(host);
  await arcade.pass(waitMs);
  await host.send({ type: 'intent', intent: { move: 1 } });
  await arcade.pass(1500);
  return host.result;
}

const names = async (arcade, query = '') =>
  (await arcade.call('GET', `/leaderboards/runner/dash${query}`)).body.entries.map((entry) => entry.names.join('+'));

describe('leaderboards', () => {
  it('rank verified matches by game, mode, players and rules, all-time and today, each with its replay', async () => {
    const arcade = await start();
    await play(arcade, { name: 'Yesterday', waitMs: 200 });
    arcade.clock.startDateMs += day;
    await play(arcade, { name: "O'Slow", waitMs: 400 });
    const best = await play(arcade, { name: 'Fast' });
    await play(arcade, { name: 'Pair', before: (host) => arcade.join(host) });
    expect(await names(arcade)).toEqual(['Fast', 'Yesterday', "O'Slow"]);
    expect(await names(arcade, '?period=today')).toEqual(['Fast', "O'Slow"]);
    expect(await names(arcade, '?players=2')).toEqual(['Pair']);
    const [first] = (await arcade.call('GET', '/leaderboards/runner/dash')).body.entries;
    expect(first).toMatchObject({ match: best.match, record: best.seats[0].score });
    expect((await arcade.call('GET', `/replays/${first.match}`)).status).toBe(200);

    arcade.games = [{ ...sprinter, rulesVersion: 2 }];
    await arcade.restart();
    await play(arcade, { name: 'New' });
    expect(await names(arcade)).toEqual(['New']);
    expect(await names(arcade, '?rulesVersion=1')).toHaveLength(3);
    expect((await arcade.call('GET', '/leaderboards')).body).toHaveLength(3);
  });

  it('take no match with a bot or changed options, though it has a replay', async () => {
    const arcade = await start();
    const results = [
      await play(arcade, { before: (host) => host.send({ type: 'add-bot', level: 'easy' }) }),
      await play(arcade, { options: { ticks: 61 } }),
    ];
    expect((await arcade.call('GET', '/leaderboards')).body).toEqual([]);
    for (const { match } of results) expect((await arcade.call('GET', `/replays/${match}`)).status).toBe(200);
  });

  it('take a match whose replay failed at first, and give up on one that always takes the thread down', async () => {
    const arcade = await start();
    const { buildReplay } = arcade;
    let tries = 0;
    arcade.buildReplay = (order) =>
      tries++ === 0 || order.result.includes('Poison')
        ? Promise.reject(new Error('The thread died.'))
        : buildReplay(order);
    await play(arcade, { name: 'Unlucky' });
    await play(arcade, { name: 'Poison' });
    expect(await names(arcade)).toEqual([]);
    await arcade.pass(90_000);
    expect([await names(arcade), tries]).toEqual([['Unlucky'], 2 + 5]);
    expect(await arcade.db.selectFrom('matches').select('status').execute()).toEqual([{ status: 'aside' }]);
  });

  it("give a contest's record to its winner alone", async () => {
    const arcade = await start();
    const [winner, loser] = [await arcade.profile(), await arcade.profile()];
    await play(arcade, { name: 'Ann', secret: winner, before: (host) => arcade.join(host, { name: 'Cho' }, loser) });
    const bests = async (secret) => (await arcade.call('GET', '/profile', undefined, secret)).body.bests.length;
    expect([await names(arcade, '?players=2'), await bests(winner), await bests(loser)]).toEqual([['Ann'], 1, 0]);
  });

  it('take no match whose journal does not give its result', async () => {
    let calls = 0;
    const fickle = { ...sprinter, create: (setup, seed) => ({ ...sprinter.create(setup, seed), left: 60 - calls++ }) };
    const arcade = await TestArcade.start({}, (each) => {
      each.games = [fickle];
    });
    expect((await play(arcade)).record).toBeGreaterThan(0);
    expect(await names(arcade)).toEqual([]);
    expect(arcade.logs).toContainEqual(expect.objectContaining({ msg: 'a match has no replay and sets no record' }));
  });

  it('are read through an index with 100,000 results stored', async () => {
    const { db, server } = await start();
    await insertNew(
      db,
      'boards',
      ['a', 'b'].map((id) => ({ id, data: '{}' })),
    );
    await sql`insert into results with recursive n (i) as (select 1 union all select i + 1 from n where i < 100000)
      select cast(i as text), i, '{}' from n`.execute(db);
    await sql`insert into records select match_id, case when at % 2 = 0 then 'a' else 'b' end, at % 20, -at, at, at, '[]'
      from results`.execute(db);
    await sql`analyze`.execute(db);
    const explain = server.arcade.store.engine === 'sqlite' ? 'explain query plan' : 'explain';
    for (const [today, index] of [
      [null, 'records_all_time'],
      [4, 'records_by_day'],
    ]) {
      const { sql: text, parameters, query } = leaderboardQuery(db, 'a', today).compile();
      const plan = JSON.stringify(await db.executeQuery({ sql: `${explain} ${text}`, parameters, query }));
      expect(plan).toMatch(today === null ? index : /records_(all_time|by_day)/);
      expect(plan).not.toMatch(/TEMP B-TREE|Sort|Seq Scan on records/);
    }
    expect((await readLeaderboard(db, 'a', 4))[0].record).toBe(99_984);
  });
});

describe('replays', () => {
  it('are not served before the end', async () => {
    const arcade = await start();
    const host = await arcade.create();
    await arcade.play(host);
    expect((await arcade.call('GET', `/replays/${host.room.match.id}`)).status).toBe(404);
  });

  it('are pruned oldest first, and then from the foot of a leaderboard up, whose entries stay', async () => {
    const { db } = await start();
    const board = { game: 'runner', mode: 'dash', players: 1, rulesVersion: 1, content: null };
    const store = async (match, at, record) => {
      await insertNew(db, 'results', [{ match_id: match, at, data: '{}' }]);
      await insertNew(db, 'replays', [{ match_id: match, at, size: 100, bytes: Buffer.from([1]) }]);
      if (record)
        await addRecord(db, { board, entry: { match, names: [], record, at }, best: 'highest', holders: [0] });
    };
    const others = async () =>
      (
        await db.selectFrom('replays').select('match_id').where('match_id', 'not like', 'top%').orderBy('at').execute()
      ).map((row) => row.match_id);
    for (let place = 0; place < limits.leaderboardEntries; place++) await store(`top${place}`, place, 1000 - place);
    for (let age = 0; age < 10; age++) await store(`unrated${age}`, 100 + age, null);
    await store('beaten', 200, 1);
    await store('best-today', 5 * day, 2);
    await store('newest', 5 * day + 1, null);

    expect(await pruneReplays(db, 6300, dayOf(5 * day))).toBe(0);
    expect(await pruneReplays(db, 6200, dayOf(5 * day))).toBe(8);
    expect(await others()).toEqual(['unrated8', 'unrated9', 'beaten', 'best-today', 'newest']);
    await pruneReplays(db, 5100, dayOf(5 * day));
    expect(await others()).toEqual(['best-today']);
    const all = async () =>
      (await db.selectFrom('replays').select('match_id').orderBy('at').execute()).map((row) => row.match_id);
    await pruneReplays(db, 300, dayOf(5 * day));
    expect(await all()).toEqual(['top0', 'top1', 'top2']);
    board.content = { hash: 'made', title: 'Made' };
    await store('first-in-a-made-game', 300, 5);
    await pruneReplays(db, 0, dayOf(5 * day));
    expect(await all()).toEqual(['top0']);
    expect(await db.selectFrom('records').select('match_id').execute()).toHaveLength(limits.leaderboardEntries + 2);
  });

  it("of an earlier day's challenge go before those that a board still shows", async () => {
    const { db } = await start();
    const board = { game: 'runner', mode: 'dash', players: 1, rulesVersion: 1, content: null };
    for (const [match, at, record, daily] of [
      ['old daily', day, 9, '1970-01-02'],
      ['first', day, 9, null],
      ['second', day, 8, null],
      ['daily', 5 * day, 9, '1970-01-06'],
    ]) {
      await insertNew(db, 'results', [{ match_id: match, at, data: '{}' }]);
      await insertNew(db, 'replays', [{ match_id: match, at, size: 100, bytes: Buffer.from([1]) }]);
      await addRecord(db, { board, entry: { match, names: [], record, at }, best: 'highest', holders: [0], daily });
    }
    await pruneReplays(db, 350, dayOf(5 * day));
    const left = await db.selectFrom('replays').select('match_id').orderBy('match_id').execute();
    expect(left.map((row) => row.match_id)).toEqual(['daily', 'first', 'second']);
  });

  it('are pruned by the server to the cap that the host sets', async () => {
    const arcade = await start({ maxReplayMb: '0' });
    const [rated, unrated] = [await play(arcade), await play(arcade, { options: { ticks: 61 } })];
    await arcade.pass(31_000);
    expect((await arcade.call('GET', `/replays/${rated.match}`)).status).toBe(200);
    expect((await arcade.call('GET', `/replays/${unrated.match}`)).status).toBe(404);
  });
});

describe('a profile', () => {
  it('has its matches and bests, and is stored only as a hash', async () => {
    const arcade = await start();
    const secret = await arcade.profile();
    const results = [];
    for (const waitMs of [400, 0, 200]) results.push(await play(arcade, { secret, waitMs }));
    const { body } = await arcade.call('GET', '/profile', undefined, secret);
    expect(body.matches).toMatchObject(results.toReversed().map(({ match }) => ({ match, seat: 0, replay: true })));
    expect(body.bests).toMatchObject([{ game: 'runner', match: results[1].match, record: results[1].record }]);
    expect(JSON.stringify(await arcade.db.selectFrom('profile_secrets').selectAll().execute())).not.toContain(secret);
    expect((await arcade.call('GET', '/profile', undefined, 'wrong')).body.code).toBe('bad-profile');
  });

  it('keeps a best whose replay has been pruned, and says that there is none', async () => {
    const arcade = await start();
    const secret = await arcade.profile();
    const { match } = await play(arcade, { secret });
    const bests = async () => (await arcade.call('GET', '/profile', undefined, secret)).body.bests;
    expect(await bests()).toMatchObject([{ match, replay: true }]);
    // As when it has dropped off its leaderboard.
    await arcade.db.deleteFrom('records').execute();
    await pruneReplays(arcade.db, 0, 0);
    expect(await bests()).toMatchObject([{ match, replay: false }]);
  });

  it('moves to another device by a key that works once, for ten minutes', async () => {
    const arcade = await start();
    const secret = await arcade.profile();
    await play(arcade, { secret });
    const offer = async () => (await arcade.call('POST', '/profile/transfer', undefined, secret)).body;
    const claim = ({ key }) => arcade.call('POST', '/profile/claim', { key });
    const first = await offer();
    const { body } = await claim(first);
    expect((await arcade.call('GET', '/profile', undefined, body.secret)).body.matches).toHaveLength(1);
    expect((await claim(first)).status).toBe(404);
    const second = await offer();
    arcade.clock.startDateMs += limits.transferMinutes * 60_000;
    expect((await claim(second)).status).toBe(404);
  });

  it('is deleted with all that is its alone', async () => {
    const arcade = await start();
    const secret = await arcade.profile();
    const alone = await play(arcade, { secret });
    const shared = await play(arcade, { secret, before: (host) => arcade.join(host) });
    expect((await arcade.call('DELETE', '/profile', undefined, secret)).status).toBe(204);
    expect((await arcade.call('GET', '/profile', undefined, secret)).status).toBe(401);
    expect((await arcade.call('GET', `/replays/${alone.match}`)).status).toBe(404);
    expect((await arcade.call('GET', `/replays/${shared.match}`)).status).toBe(200);
    expect(await names(arcade)).toEqual([]);
    for (const table of ['profiles', 'profile_secrets', 'participants', 'bests']) {
      expect(await arcade.db.selectFrom(table).selectAll().execute()).toEqual([]);
    }
  });

  it('takes its name off the matches that it shared: their results, leaderboards and replays', async () => {
    const arcade = await start();
    const [secret, friend] = [await arcade.profile(), await arcade.profile()];
    const { match } = await play(arcade, { name: 'Ada', secret, before: (host) => arcade.join(host, {}, friend) });
    await arcade.call('DELETE', '/profile', undefined, secret);
    expect(await names(arcade, '?players=2')).toEqual(['Deleted player']);
    const seats = [{ name: 'Deleted player' }, { name: 'Guest' }];
    expect((await arcade.call('GET', '/profile', undefined, friend)).body.matches).toMatchObject([{ seats }]);
    await arcade.pass(10_000);
    await until(async () => (await arcade.db.selectFrom('outdated_replays').selectAll().execute()).length === 0);
    const { bytes } = await arcade.db
      .selectFrom('replays')
      .select('bytes')
      .where('match_id', '=', match)
      .executeTakeFirst();
    const replay = await readReplay(new Uint8Array(bytes));
    expect([replay.header.result.seats, verifyReplay(sprinter, replay)]).toMatchObject([seats, { kind: 'holds' }]);
  });

  it('gets the matches of a room that was joined under another profile, once the browser has joined again', async () => {
    const arcade = await start();
    const [old, current] = [await arcade.profile(), await arcade.profile()];
    const host = await arcade.create({}, old);
    await arcade.play(host);
    await arcade.askToJoin(host, { token: host.ticket.token }, current);
    await arcade.pass(1500);
    const matches = async (secret) => (await arcade.call('GET', '/profile', undefined, secret)).body.matches.length;
    expect([await matches(old), await matches(current)]).toEqual([0, 1]);
  });

  it('that is deleted during a match leaves no name and no record from it', async () => {
    const arcade = await start();
    const secret = await arcade.profile();
    const { match } = await play(arcade, {
      secret,
      before: () => arcade.call('DELETE', '/profile', undefined, secret),
    });
    const { header } = await readReplay((await arcade.call('GET', `/replays/${match}`)).bytes);
    expect([await names(arcade), header.result.seats]).toMatchObject([[], [{ name: 'Deleted player' }]]);
  });

  it("of an outside bot does not take a person's match with it", async () => {
    const arcade = await start();
    const secret = await arcade.profile();
    const { match } = await play(arcade, {
      before: (host) => arcade.enter(arcade.askToJoin(host, {}, secret), 'json'),
    });
    expect((await arcade.call('DELETE', '/profile', undefined, secret)).status).toBe(204);
    expect((await arcade.call('GET', `/replays/${match}`)).status).toBe(200);
  });
});

describe('with the database failing', () => {
  it('play goes on, players are told, and everything is stored once when it is back', async () => {
    const arcade = await start();
    const earlier = await play(arcade, { name: 'Earlier', waitMs: 200 });
    const host = await arcade.create({ name: 'Later' });
    await sql`alter table journal rename to journal_away`.execute(arcade.db);
    await arcade.play(host);
    expect(host.last('notice').code).toBe('not-saving');
    await host.send({ type: 'intent', intent: { move: 1 } });
    await arcade.pass(1500);
    expect(host.result).toMatchObject({ result: 'finished', saved: false });
    expect((await arcade.join(host)).last('notice').code).toBe('not-saving');
    expect((await arcade.call('GET', `/replays/${earlier.match}`)).status).toBe(200);

    await sql`alter table journal_away rename to journal`.execute(arcade.db);
    await arcade.pass(2000);
    expect(host.last('notice').code).toBe('saving-again');
    expect(host.result.saved).toBe(true);
    expect(await names(arcade)).toEqual(['Later', 'Earlier']);
  });

  it('a stop tries once more, however lately a write has failed', async () => {
    const arcade = await start();
    const host = await arcade.create();
    await sql`alter table journal rename to journal_away`.execute(arcade.db);
    await arcade.play(host);
    await arcade.pass(2000);
    expect(host.result.saved).toBe(false);
    arcade.clock.advance(1000);
    await arcade.arcade.writes.flush();
    await sql`alter table journal_away rename to journal`.execute(arcade.db);
    await arcade.restart();
    expect(await arcade.db.selectFrom('results').select('match_id').execute()).toEqual([
      { match_id: host.result.match },
    ]);
  });
});
