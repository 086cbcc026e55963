import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { Failure, messageOf } from '../system/failure';
import { connect } from './connect';
import { type Migrations, migrate, refuseNewer } from './migrate';
import { postgresDialect } from './postgres';
import { allowShrinking } from './space';
import { sqliteDialect } from './sqlite';
import type { Db, Engine } from './tables';

export interface Store {
  db: Db;
  engine: Engine;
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
  const db = connect(databaseUrl ? postgresDialect(databaseUrl) : openFolder(location, role));
  try {
    if (databaseUrl) await requireUnicode(db);
    await refuseNewer(db, migrations);
    if (role === 'owner') {
      if (engine === 'sqlite') {
        await allowShrinking(db);
        await sql`pragma journal_mode = wal`.execute(db);
      }
      await migrate(db, engine, migrations);
    }
    if (!databaseUrl || queryTimeoutMs === 0) return { db, engine };
    await db.destroy();
    return { db: connect(postgresDialect(databaseUrl, queryTimeoutMs)), engine };
  } catch (error) {
    await db.destroy();
    if (error instanceof Failure) throw error;
    if (databaseUrl) throw new Failure(`DATABASE_URL: cannot use PostgreSQL: ${messageOf(error)}`);
    if (/is locked/.test(messageOf(error))) throw new Failure(`Another process is using the data folder ${data}.`);
    throw new Failure(`Cannot open ${databaseFileIn(data)}: ${messageOf(error)}`);
  }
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

function openFolder({ data, builtDir }: StoreLocation, role: 'owner' | 'guest'): ReturnType<typeof sqliteDialect> {
  const databaseFile = databaseFileIn(data);
  if (role === 'guest' && !existsSync(databaseFile))
    throw new Failure(`There is no database in ${data}. Check --data.`);
  try {
    mkdirSync(data, { recursive: true });
    accessSync(data, constants.W_OK);
  } catch (error) {
    throw new Failure(`--data: cannot write to the folder ${data} (${(error as NodeJS.ErrnoException).code}).`);
  }
  return sqliteDialect({ databaseFile, lockFile: role === 'owner' ? join(data, 'lock.db') : null }, builtDir);
}
