import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { describe, expect, it, onTestFinished } from 'vitest';
import { migrations } from '../games/registry';
import { scratchFolder } from '../testing/server-process';
import { builtDir, TestArcade } from '../testing/test-arcade';
import { databaseFileIn, openStore } from './store';

function folder() {
  const data = scratchFolder();
  onTestFinished(() => rmSync(data, { recursive: true }));
  return { data, builtDir, migrations };
}

describe('the SQLite store', () => {
  it('refuses a database from a newer release, untouched', async () => {
    const location = folder();
    const { db } = await openStore(location, 'owner');
    await sql`insert into migrations values ('999-future', '2099')`.execute(db);
    await sql`pragma wal_checkpoint(truncate)`.execute(db);
    await db.destroy();
    const before = readFileSync(databaseFileIn(location.data));
    await expect(openStore(location, 'owner')).rejects.toThrow('newer release (migration 999-future)');
    expect(readFileSync(databaseFileIn(location.data)).equals(before)).toBe(true);
  });

  it('names a file that is no database, and a folder that cannot be written', async () => {
    const location = folder();
    writeFileSync(databaseFileIn(location.data), 'Some notes, and no database at all.'.repeat(9));
    await expect(openStore(location, 'owner')).rejects.toThrow(/Cannot open .*coinop\.db: .*not a database/);
    const data = join(databaseFileIn(location.data), 'below-a-file');
    await expect(openStore({ ...location, data }, 'owner')).rejects.toThrow('--data: cannot write to the folder');
  });

  it("asks macOS to empty the drive's cache at each commit", async () => {
    const { db } = await openStore(folder(), 'owner');
    expect((await sql`pragma fullfsync`.execute(db)).rows).toEqual([{ fullfsync: 1 }]);
    await db.destroy();
  });

  it('turns a value that it cannot bind into an error, and lives on', async () => {
    const { db } = await openStore(folder(), 'owner');
    await expect(sql`select ${new Date()}`.execute(db)).rejects.toThrow('cannot be stored');
    expect((await sql`select ${true} as yes`.execute(db)).rows).toEqual([{ yes: 1 }]);
    await db.destroy();
  });

  it('lets a query that is under way finish when it is closed, since libsql would abort the process', async () => {
    const { db } = await openStore(folder(), 'owner');
    const slow =
      sql`with recursive n (i) as (select 1 union all select i + 1 from n where i < 500000) select max(i) as last from n`.execute(
        db,
      );
    await setImmediate();
    await db.destroy();
    expect((await slow).rows).toEqual([{ last: 500_000 }]);
  });

  it('gives the space of what was deleted back to the disk, also in a file of the first release', async () => {
    const arcade = await TestArcade.start({ databaseUrl: undefined }, ({ data }) =>
      writeFileSync(
        databaseFileIn(data),
        gunzipSync(readFileSync(new URL('../../fixtures/1.0.0.db.gz', import.meta.url))),
      ),
    );
    const megabytes = () => statSync(databaseFileIn(arcade.data)).size / 1e6;
    await sql`insert into results values ('big', 0, hex(randomblob(5000000)))`.execute(arcade.db);
    expect(megabytes()).toBeGreaterThan(10);
    await sql`delete from results where match_id = 'big'`.execute(arcade.db);
    await arcade.pass(30_000);
    expect(megabytes()).toBeLessThan(2);
  });

  it('harms nothing when the disk is full, and catches up when there is room', async () => {
    const arcade = await TestArcade.start({ databaseUrl: undefined });
    const host = await arcade.create({ game: 'tally' });
    await host.send({ type: 'start' });
    // SQLite answers a database at its page limit with the very error of a full disk.
    await sql`pragma max_page_count = 1`.execute(arcade.db);
    const fill = (at) => sql`insert into results values (${String(at)}, ${at}, ${'x'.repeat(100)})`.execute(arcade.db);
    for (let at = 0; await fill(at).catch(() => null); at++);
    while (!host.result) await host.send({ type: 'intent', intent: { turn: host.snapshot.view.public.turn } });
    expect(host.result).toMatchObject({ result: 'won', saved: false });
    expect(arcade.logs).toContainEqual(expect.objectContaining({ cause: expect.stringMatching('disk is full') }));
    expect((await sql`pragma integrity_check`.execute(arcade.db)).rows).toEqual([{ integrity_check: 'ok' }]);

    await sql`pragma max_page_count = 100000`.execute(arcade.db);
    await arcade.pass(2000);
    expect(host.result.saved).toBe(true);
    expect((await arcade.call('GET', '/leaderboards/tally/roll')).body.entries).toHaveLength(1);
  });
});
