import { sql } from 'kysely';
import { Failure } from '../system/failure';
import { insertNew } from './bulk';
import { migrationTables } from './migrate';
import type { Db, Tables } from './tables';

/** Few enough that a page of the largest replays fits in memory. */
const rowsAtOnce = { replays: 8, others: 5000 };

/** Copies every row of a SQLite database into an unused PostgreSQL one, all or nothing, and counts them. */
export async function copyToPostgres(from: Db, to: Db): Promise<number> {
  // In the order of their creation, so that each comes after those it refers to.
  const tables = await sql<{
    name: keyof Tables;
  }>`select name from sqlite_master where type = 'table' order by rowid`.execute(from);
  const skipped = [...Object.values(migrationTables), 'processes'];
  const names = tables.rows.map(({ name }) => name).filter((name) => !skipped.includes(name));
  return to.transaction().execute(async (transaction) => {
    // Waiting for the next page from SQLite is not the idleness that this limit is there to end.
    await sql`set local idle_in_transaction_session_timeout = 0`.execute(transaction);
    for (const name of ['profiles', 'results', 'rooms'] as const) {
      if (await transaction.selectFrom(name).selectAll().limit(1).executeTakeFirst()) {
        throw new Failure(`The PostgreSQL database has ${name} already. Move into an empty one.`);
      }
    }
    // Its migration has put a row there.
    await transaction.deleteFrom('policy').execute();
    let copied = 0;
    for (const name of names) copied += await copyTable(from, transaction, name);
    return copied;
  });
}

async function copyTable(from: Db, to: Db, name: keyof Tables): Promise<number> {
  const limit = name === 'replays' ? rowsAtOnce.replays : rowsAtOnce.others;
  // Nothing else writes to the locked database, so its rows keep their order from page to page.
  for (let copied = 0; ; ) {
    const page = sql<Record<string, unknown>>`select * from ${sql.table(name)} limit ${limit} offset ${copied}`;
    const { rows } = await page.execute(from);
    if (rows.length === 0) return copied;
    for (const row of rows) {
      if (name === 'replays') row.bytes = Buffer.from(row.bytes as Uint8Array);
      if (name === 'rooms') row.owner = null;
    }
    await insertNew(to, name, rows as Tables[typeof name][]);
    copied += rows.length;
  }
}
