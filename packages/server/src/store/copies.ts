import { constants, copyFileSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { Failure, messageOf } from '../system/failure';
import { insertNew } from './bulk';
import { migrationTables } from './migrate';
import { databaseFileIn, openStore, type Store, type StoreLocation } from './store';
import type { Db, Tables } from './tables';

/** Writes one consistent copy of a SQLite database, while it may be in use. The file appears only when it is whole. */
export async function backUp({ db, engine }: Store, file: string): Promise<void> {
  if (engine === 'postgres') throw new Failure('DATABASE_URL is set: back PostgreSQL up with pg_dump.');
  if (existsSync(file)) throw new Failure(`${file} exists already. Choose a new name.`);
  const partial = `${file}.${process.pid}.partial`;
  try {
    await sql`vacuum into ${partial}`.execute(db);
    renameSync(partial, file);
  } catch (error) {
    rmSync(partial, { force: true });
    throw new Failure(`Cannot write ${file}: ${messageOf(error)}`);
  }
}

/** Makes a backup the database of a folder that has none, once a copy of it has proved sound. */
export async function restore(file: string, location: Omit<StoreLocation, 'databaseUrl'>): Promise<void> {
  const { data, builtDir, migrations } = location;
  if (!existsSync(file)) throw new Failure(`There is no file ${file}.`);
  const target = databaseFileIn(data);
  if (existsSync(target) || existsSync(`${target}-wal`)) {
    throw new Failure(`${data} has a database already. Move that folder away, or name an empty one with --data.`);
  }
  mkdirSync(data, { recursive: true });
  const trial = mkdtempSync(join(data, 'restoring-'));
  try {
    copyFileSync(file, databaseFileIn(trial), constants.COPYFILE_EXCL);
    const { db } = await openStore({ data: trial, builtDir, migrations }, 'guest');
    const check = sql<{ verdict: string }>`select quick_check as verdict from pragma_quick_check, migrations`.execute(
      db,
    );
    const { rows } = await check.finally(() => db.destroy());
    if (rows[0]?.verdict !== 'ok') throw new Error(rows[0]?.verdict ?? 'it is empty');
    renameSync(databaseFileIn(trial), target);
  } catch (error) {
    throw new Failure(`${file} cannot be restored: ${messageOf(error).replace(databaseFileIn(trial), 'it')}`);
  } finally {
    rmSync(trial, { recursive: true, force: true });
  }
}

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
