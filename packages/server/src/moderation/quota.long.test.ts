import { limits } from '@coinop/shared/protocol/limits';
import { describe, expect, it } from 'vitest';
import { insertNew } from '../store/bulk';
import { findProfile } from '../store/profile-secrets';
import { operatedArcade, quickGame } from '../testing/operated-arcade';

const count = async (db, table: string) => (await db.selectFrom(table).select(db.fn.countAll().as('n')).execute())[0].n;

/** Copies of a real result, with no replay, that the profile played one after another. */
async function addResults({ arcade, publish, finish }, secret: string, copies: number) {
  const match = await finish(await arcade.create({ game: 'maker', content: (await publish('Quick')).hash }, secret));
  const { data } = await arcade.db.selectFrom('results').selectAll().executeTakeFirst();
  const profile_id = await findProfile(arcade.db, secret);
  const rows = Array.from({ length: copies }, (_, index) => ({
    match_id: `copy${index}`,
    at: arcade.clock.dateMs() + index,
  }));
  await insertNew(
    arcade.db,
    'results',
    rows.map((row) => ({ ...row, data })),
  );
  await insertNew(
    arcade.db,
    'participants',
    rows.map((row) => ({ ...row, profile_id, seat: 0 })),
  );
  return match;
}

describe("a profile's storage", () => {
  it('takes no save past its bound, loses nothing, and has room again once a game is deleted', async () => {
    const { arcade, save, admin } = await operatedArcade();
    const secret = await arcade.profile();
    const [large, small] = [await save(secret, { name: 'Large' }), await save(secret, { name: 'Small' })];
    const data = JSON.stringify(quickGame).padEnd(limits.profileGameBytes - 1000);
    await arcade.db.insertInto('made_revisions').values({ game_id: large, revision: 0, saved_at: 0, data }).execute();
    const revise = () => arcade.call('POST', `/maker/mine/${small}/revisions`, { game: quickGame, after: 1 }, secret);
    expect((await revise()).body.message).toMatch(/32 MB of games/);
    expect((await arcade.call('GET', `/maker/mine/${small}`, undefined, secret)).body.game.name).toBe('Small');
    await arcade.arcade.quota.measure();
    expect((await admin('GET', '/status')).body.storage.largest[0].bytes).toBeGreaterThan(limits.profileGameBytes);
    await arcade.call('DELETE', `/maker/mine/${large}`, undefined, secret);
    expect((await revise()).status).toBe(200);
  });

  it('keeps its newest results, and an older one that has a replay or a record', async () => {
    const operated = await operatedArcade();
    const { arcade, get } = operated;
    const match = await addResults(operated, await arcade.profile(), limits.profileResults + 20);
    for (let turn = 0; turn < 4; turn++) await arcade.arcade.quota.prune();
    const kept = (await arcade.db.selectFrom('results').select('match_id').execute()).map(({ match_id }) => match_id);
    expect([kept.length, kept.includes('copy19'), kept.includes('copy20')]).toEqual([
      limits.profileResults + 1,
      false,
      true,
    ]);
    expect((await get(`/replays/${match}`)).status).toBe(200);
  });

  it('keeps the secrets of its latest devices', async () => {
    const { arcade } = await operatedArcade();
    const first = await arcade.profile();
    const { code } = (await arcade.call('POST', '/profile/recovery', undefined, first)).body;
    await arcade.pass(10);
    const later = [];
    for (let device = 0; device < limits.profileDevices; device++)
      later.push((await arcade.call('POST', '/profile/claim', { key: code })).body.secret);
    const known = await Promise.all([first, ...later].map((secret) => findProfile(arcade.db, secret)));
    expect(known.map(Boolean)).toEqual([false, ...later.map(() => true)]);
  });

  it('starts no saved run past its bound', async () => {
    const { arcade } = await operatedArcade();
    const secret = await arcade.profile();
    const profile_id = await findProfile(arcade.db, secret);
    const ids = Array.from({ length: limits.profileRuns - 1 }, (_, index) => `run${index}`);
    const match = {
      room_id: 'parked',
      status: 'running',
      epoch: 1,
      attempts: 0,
      data: '',
      updated_at: arcade.clock.dateMs(),
    };
    await insertNew(
      arcade.db,
      'matches',
      ids.map((id) => ({ ...match, id })),
    );
    await insertNew(
      arcade.db,
      'participants',
      ids.map((match_id) => ({ profile_id, match_id, seat: 0, at: 0 })),
    );
    const hosts = [await arcade.create({ game: 'knight' }, secret), await arcade.create({ game: 'knight' }, secret)];
    for (const host of hosts) await host.send({ type: 'start' });
    expect([hosts[0].room.matches.length, hosts[1].error.message]).toEqual([
      1,
      expect.stringMatching(/100 saved runs/),
    ]);
  });
});

describe("the arcade's storage", () => {
  it('deletes the oldest spare results when it is short', async () => {
    const operated = await operatedArcade({ maxDataMb: '1' });
    const { arcade, get, admin } = operated;
    const match = await addResults(operated, await arcade.profile(), 990);
    await arcade.arcade.quota.measure();
    expect((await arcade.call('POST', '/rooms', { name: 'Bo', game: 'runner' })).body.message).toMatch(
      /run out of storage/,
    );
    await arcade.arcade.quota.prune();
    const { data } = (await admin('GET', '/status')).body.storage;
    expect([data.bytes < 0.9 * data.maxBytes, await count(arcade.db, 'results')]).toEqual([true, 492]);
    expect((await get(`/replays/${match}`)).status).toBe(200);
    await arcade.create();
  });

  it('refuses games before it refuses play, without waiting to be measured', async () => {
    const { arcade } = await operatedArcade({ maxDataMb: '1', noRateLimit: 'true' });
    const secret = await arcade.profile();
    const agents = Array.from({ length: 10 }, (_, index) => ({ name: `Agent ${index}` }));
    const save = () => arcade.call('POST', '/maker/mine', { game: { version: 2, agents } }, secret);
    let answer = await save();
    while (answer.status === 201) answer = await save();
    expect(answer.body).toEqual({ code: 'server-full', message: expect.stringMatching(/run out of storage/) });
    await arcade.arcade.quota.measure();
    const { bytes, maxBytes } = arcade.arcade.quota.status.data;
    expect(bytes / maxBytes).toBeGreaterThan(0.8);
    expect(bytes / maxBytes).toBeLessThan(0.95);
    await arcade.create();
  });
});
