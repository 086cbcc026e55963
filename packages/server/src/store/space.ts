import { sql } from 'kysely';
import type { Db } from './tables';

/** 4 kB each. So many can be moved without keeping other writes waiting for long. */
const pagesAtOnce = 256;
const maxRounds = 64;
const incremental = 2;

/** Lets a SQLite file shrink. One from before that was possible has to be written anew, once. */
export async function allowShrinking(db: Db): Promise<void> {
  const { rows } = await sql<{ auto_vacuum: number }>`pragma auto_vacuum`.execute(db);
  if (rows[0]?.auto_vacuum === incremental) return;
  await sql`pragma auto_vacuum = incremental`.execute(db);
  // With no room on the disk for the copy, the file stays as it is until a later start.
  await sql`vacuum`.execute(db).catch(() => {});
}

/** Gives the free pages of a SQLite file back to the disk. PostgreSQL reuses its own. */
export async function shrink(db: Db): Promise<void> {
  for (let round = 0; round < maxRounds; round++) {
    const { rows } = await sql<{ freelist_count: number }>`pragma freelist_count`.execute(db);
    if ((rows[0]?.freelist_count ?? 0) < pagesAtOnce) return;
    await sql`pragma incremental_vacuum(${sql.lit(pagesAtOnce)})`.execute(db);
    // The file is cut when its log is written back.
    await sql`pragma wal_checkpoint(passive)`.execute(db);
  }
}
