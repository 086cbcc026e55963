import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, sql } from 'kysely';
import { Failure, messageOf } from '../failure';
import { migrate, refuseNewer } from './migrate';
import { postgresDialect } from './postgres';
import { sqliteDialect } from './sqlite';
import type { Db, Engine, Tables } from './tables';

export interface Store {
  db: Db;
  engine: Engine;
}

export interface StoreLocation {
  data: string;
  databaseUrl?: string | undefined;
  /** The folder of the built server, which holds its threads. */
  builtDir: URL;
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
  const { data, databaseUrl } = location;
  const engine = databaseUrl ? 'postgres' : 'sqlite';
  const db = new Kysely<Tables>({ dialect: databaseUrl ? postgresDialect(databaseUrl) : openFolder(location, role) });
  try {
    await refuseNewer(db);
    if (role === 'owner') {
      if (engine === 'sqlite') await sql`pragma journal_mode = wal`.execute(db);
      await migrate(db, engine);
    }
    if (!databaseUrl || queryTimeoutMs === 0) return { db, engine };
    await db.destroy();
    return { db: new Kysely<Tables>({ dialect: postgresDialect(databaseUrl, queryTimeoutMs) }), engine };
  } catch (error) {
    await db.destroy();
    if (error instanceof Failure) throw error;
    if (databaseUrl) throw new Failure(`DATABASE_URL: cannot use PostgreSQL: ${messageOf(error)}`);
    if (/is locked/.test(messageOf(error))) throw new Failure(`Another process is using the data folder ${data}.`);
    throw new Failure(`Cannot open ${databaseFileIn(data)}: ${messageOf(error)}`);
  }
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

/** Both databases limit the parameters of one statement. */
export function inChunks<Row>(rows: readonly Row[], size = 500): Row[][] {
  return Array.from({ length: Math.ceil(rows.length / size) }, (_, index) =>
    rows.slice(index * size, (index + 1) * size),
  );
}
