import { accessSync, constants, existsSync, statfsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { sql } from 'kysely';
import { Failure, messageOf } from '../system/failure';
import { connect } from './connect';
import { sqliteDialect } from './sqlite';

/** The smallest write that a disk makes. */
const sectorBytes = 512;
/** With less than this free, SQLite cannot even open its log. */
const leastFreeBytes = 64 * 1024;

/** Whether an error of SQLite's says that the file's contents are wrong. */
export function isDamage(error: unknown): boolean {
  return /disk image is malformed|malformed database schema|is not a database/.test(messageOf(error));
}

const sizeOf = (file: string): number => statSync(file, { throwIfNoEntry: false })?.size ?? 0;

/** Reads a whole database without changing it, and says how it is damaged, or null. */
export async function findDamage(
  file: string,
  builtDir: URL,
  check: 'quick_check' | 'integrity_check',
): Promise<string | null> {
  // SQLite takes an empty file for a new database, and deletes the log beside it.
  if (sizeOf(file) === 0) return 'it is empty';
  // A connection that may write moves the log into the file as it closes. One that may not leaves a new log behind.
  const hasLog = sizeOf(`${file}-wal`) > 0;
  const databaseFile = `${pathToFileURL(file)}?mode=${hasLog ? 'ro' : 'rw'}`;
  const db = connect(sqliteDialect({ databaseFile, lockFile: null }, builtDir));
  try {
    const { rows } = await sql<{ verdict: string; page_size: number }>`
      select ${sql.ref(check)} as verdict, page_size from ${sql.table(`pragma_${check}`)}(1), pragma_page_size`.execute(
      db,
    );
    const { verdict = 'it cannot be checked', page_size = sectorBytes } = rows[0] ?? {};
    // SQLite reads what is missing of the last page as zeros. A crash can cut short a page that the log still has.
    if (sizeOf(file) % (hasLog ? sectorBytes : page_size) !== 0) return 'it ends in the middle of a page';
    return verdict === 'ok' ? null : verdict.replace(/^\*\*\*.*\n/, '').replaceAll('\n', '; ');
  } catch (error) {
    if (isDamage(error)) return messageOf(error);
    throw error;
  } finally {
    await db.destroy();
  }
}

function damageLine(file: string, how: string): string {
  return `Cannot open ${file}: it is damaged (${how}). Move its folder away, and restore a backup or start afresh.`;
}

/** Throws, having changed nothing, unless the file is sound or is yet to be made. */
export async function refuseDamaged(file: string, builtDir: URL): Promise<void> {
  if (!existsSync(file)) {
    if (sizeOf(`${file}-wal`) === 0) return;
    throw new Failure(
      `${file} is missing, but its log is there. Put it back, or move the folder away to start afresh.`,
    );
  }
  try {
    accessSync(file, constants.R_OK | constants.W_OK);
  } catch (error) {
    throw new Failure(`This user may not read and write ${file} (${(error as NodeJS.ErrnoException).code}).`);
  }
  const damage = await findDamage(file, builtDir, 'quick_check');
  if (damage) throw new Failure(damageLine(file, damage));
}

/** The one line for an error that stops SQLite from starting. */
export function sqliteFailure(error: unknown, file: string): Failure {
  const [folder, message] = [dirname(file), messageOf(error)];
  if (/is locked/.test(message)) return new Failure(`Another process is using the data folder ${folder}.`);
  // Depending on which write comes first, SQLite may call a full disk an I/O error.
  const { bavail, bsize } = statfsSync(folder);
  if (/disk is full/.test(message) || bavail * bsize < leastFreeBytes)
    return new Failure(`The disk that holds ${folder} is full. Free some space, and start again.`);
  if (message.startsWith('lock: ')) {
    const cause = message.slice('lock: '.length);
    return new Failure(`Cannot use lock.db in ${folder} (${cause}). It holds no data: delete it, and start again.`);
  }
  return new Failure(isDamage(error) ? damageLine(file, message) : `Cannot open ${file}: ${message}`);
}
