import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { type FileHandle, mkdir, mkdtemp, open, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { sql } from 'kysely';
import { Failure, messageOf } from '../system/failure';
import { addChecksum, failsChecksum } from './backup-checksum';
import { connect } from './connect';
import { appliedMigrations } from './migrate';
import { sqliteDialect } from './sqlite';
import { findDamage } from './sqlite-faults';
import { databaseFileIn, openStore, type Store, type StoreLocation } from './store';

async function sync(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

/** After a power cut, `to` is either whole or not there. */
async function moveDurably(from: string, to: string): Promise<void> {
  await sync(from, 'r+');
  await rename(from, to);
  // Windows cannot sync a folder.
  if (process.platform !== 'win32') await sync(dirname(to), 'r');
}

/** Writes one consistent copy of a SQLite database, while it may be in use. The file appears only when it is whole. */
export async function backUp({ db, engine }: Pick<Store, 'db' | 'engine'>, file: string): Promise<void> {
  if (engine === 'postgres') throw new Failure('DATABASE_URL is set: back PostgreSQL up with pg_dump.');
  if (existsSync(file)) throw new Failure(`${file} exists already. Choose a new name.`);
  const partial = `${file}.${process.pid}.partial`;
  try {
    await sql`vacuum into ${partial}`.execute(db);
    await addChecksum(partial);
    await moveDurably(partial, file);
  } catch (error) {
    if (existsSync(partial)) await rm(partial);
    throw new Failure(`Cannot write ${file}: ${messageOf(error)}`);
  }
}

/** A backup to send. It is made on a connection of its own, so that the server's writes need not wait for it. */
export async function openBackup({ data, builtDir }: Pick<StoreLocation, 'data' | 'builtDir'>): Promise<FileHandle> {
  // A crash may have left the last one behind.
  const folder = join(data, 'download');
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder);
  const db = connect(sqliteDialect({ databaseFile: databaseFileIn(data), lockFile: null }, builtDir));
  try {
    await backUp({ db, engine: 'sqlite' }, databaseFileIn(folder));
    return await open(databaseFileIn(folder));
  } finally {
    await db.destroy();
    await rm(folder, { recursive: true, force: true });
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
  const trial = await mkdir(data, { recursive: true })
    .then(() => mkdtemp(join(data, 'restoring-')))
    .catch(({ code }: NodeJS.ErrnoException) => {
      throw new Failure(`--data: cannot write to the folder ${data} (${code}).`);
    });
  const copy = databaseFileIn(trial);
  try {
    // Not copyFile, which would make the copy of a read-only backup read-only too.
    await pipeline(createReadStream(file), createWriteStream(copy));
    const damage =
      (await findDamage(copy, builtDir, 'integrity_check')) ??
      ((await failsChecksum(copy)) ? 'it does not match its checksum' : null);
    if (damage) throw new Error(`it is damaged (${damage}).`);
    const { db, engine } = await openStore({ data: trial, builtDir, migrations }, 'guest');
    const applied = await appliedMigrations(db, engine).finally(() => db.destroy());
    if (applied.length === 0) throw new Error("it is not a database of Coinop's.");
    await moveDurably(copy, target);
  } catch (error) {
    throw new Failure(`${file} cannot be restored: ${messageOf(error).replace(copy, 'it')}`);
  } finally {
    await rm(trial, { recursive: true, force: true });
  }
}
