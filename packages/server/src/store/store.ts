import { accessSync, constants, existsSync, mkdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Dialect, sql } from 'kysely';
import { Failure, messageOf } from '../system/failure';
import { connect } from './connect';
import { type Migrations, migrate, refuseNewer } from './migrate';
import { postgresDialect, postgresFailure } from './postgres';
import { allowShrinking } from './space';
import { sqliteDialect } from './sqlite';
import { isDamage, refuseDamaged, sqliteFailure } from './sqlite-faults';
import type { Db, Engine } from './tables';

export interface Store {
  db: Db;
  engine: Engine;
  /** Set for good when a query meets a damaged part of a SQLite file, which is when `onDamage` is called. */
  isDamaged: boolean;
  onDamage(cause: string): void;
}

export interface StoreLocation {
  data: string;
  databaseUrl?: string | undefined;
  /** The folder of the built server, which holds its threads. */
  builtDir: URL;
  migrations: Migrations;
}

export function databaseFileIn(folder: string): string {
  return join(folder, 'coinop.db');
}

/**
 * Opens the database. Its `owner` creates and migrates it, and is alone in a data folder.
 * A `guest` is a host's command, which may run beside the server.
 * `queryTimeoutMs` is for PostgreSQL, and holds from after the migrations, which take as long as they need.
 */
export async function openStore(location: StoreLocation, role: 'owner' | 'guest', queryTimeoutMs = 0): Promise<Store> {
  const { data, databaseUrl, migrations } = location;
  const engine = databaseUrl ? 'postgres' : 'sqlite';
  const isNew = !databaseUrl && !existsSync(databaseFileIn(data));
  const dialect = databaseUrl ? postgresDialect(databaseUrl) : await openFolder(location, role);
  const db = connect(dialect, (error) => {
    if (store.isDamaged || !isDamage(error)) return;
    store.isDamaged = true;
    store.onDamage(messageOf(error));
  });
  const store: Store = { db, engine, isDamaged: false, onDamage() {} };
  try {
    if (databaseUrl) await requireUnicode(db);
    await refuseNewer(db, engine, migrations);
    if (role === 'owner') {
      if (engine === 'sqlite') {
        await allowShrinking(db);
        await sql`pragma journal_mode = wal`.execute(db);
      }
      await migrate(db, engine, migrations);
    }
    if (!databaseUrl || queryTimeoutMs === 0) return store;
    await db.destroy();
    return { ...store, db: connect(postgresDialect(databaseUrl, queryTimeoutMs)) };
  } catch (error) {
    const failure = storeFailure(error, location);
    await db.destroy();
    // The next start would take an empty file for one that has lost its contents. Behind the lock it is not ours.
    const isLeftEmpty = isNew && statSync(databaseFileIn(data), { throwIfNoEntry: false })?.size === 0;
    if (isLeftEmpty && !/is locked/.test(messageOf(error))) rmSync(databaseFileIn(data));
    throw failure;
  }
}

/** The one line for an error of the database that stops a command. */
export function storeFailure(
  error: unknown,
  { data, databaseUrl }: Pick<StoreLocation, 'data' | 'databaseUrl'>,
): Failure {
  if (error instanceof Failure) return error;
  return databaseUrl ? postgresFailure(error) : sqliteFailure(error, databaseFileIn(data));
}

/** SQL_ASCII converts nothing, and so keeps any text too. */
async function requireUnicode(db: Db): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const encoding = rows[0]?.server_encoding;
  if (encoding === 'UTF8' || encoding === 'SQL_ASCII') return;
  throw new Failure(
    `DATABASE_URL: the database's encoding is ${encoding}, which cannot hold every player's name. Use one created with ENCODING 'UTF8'; pg_dump can copy this one into it.`,
  );
}

async function openFolder({ data, builtDir }: StoreLocation, role: 'owner' | 'guest'): Promise<Dialect> {
  const databaseFile = databaseFileIn(data);
  if (role === 'guest' && !existsSync(databaseFile))
    throw new Failure(`There is no database in ${data}. Check --data.`);
  try {
    mkdirSync(data, { recursive: true });
    accessSync(data, constants.W_OK);
  } catch (error) {
    throw new Failure(`--data: cannot write to the folder ${data} (${(error as NodeJS.ErrnoException).code}).`);
  }
  await refuseDamaged(databaseFile, builtDir).catch((error: unknown) => {
    throw storeFailure(error, { data });
  });
  return sqliteDialect({ databaseFile, lockFile: role === 'owner' ? join(data, 'lock.db') : null }, builtDir);
}
