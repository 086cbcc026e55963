import { sql } from 'kysely';
import type { Db, Tables } from './tables';

export interface StoredJournal {
  /** The entries, as a JSON array. */
  journal: string;
  /** How far the match had run at the last row, or null if there is none. */
  endTick: number | null;
  nextSeq: number;
}

/** Its journal is that from the checkpoint on. */
export interface StoredMatch extends StoredJournal {
  row: Tables['matches'];
  checkpoint: Tables['checkpoints'] | undefined;
}

export async function readMatchData(db: Db, id: string): Promise<string | undefined> {
  return (await db.selectFrom('matches').select('data').where('id', '=', id).executeTakeFirst())?.data;
}

/** Counts the attempt and starts a new epoch before anything is replayed, so that a crash cannot repeat for ever. */
export async function beginRebuild(db: Db, id: string): Promise<StoredMatch | undefined> {
  const row = await db
    .updateTable('matches')
    .set((match) => ({ epoch: match('epoch', '+', 1), attempts: match('attempts', '+', 1) }))
    .where('id', '=', id)
    .where('status', '=', 'running')
    .returningAll()
    .executeTakeFirst();
  if (!row) return undefined;
  const checkpoint = await db.selectFrom('checkpoints').selectAll().where('match_id', '=', id).executeTakeFirst();
  return { row, checkpoint, ...(await readJournal(db, id, checkpoint?.seq ?? 0)) };
}

/** The database joins the rows, since there are three for each second of play and each costs a trip between threads. */
export async function readJournal(db: Db, id: string, fromSeq: number): Promise<StoredJournal> {
  const entriesOfRow = sql`nullif(substr(data, 2, length(data) - 2), '')`;
  const { entries, endTick, lastSeq } = await db
    .selectFrom('journal')
    .select(({ fn }) => [
      sql<string | null>`string_agg(${entriesOfRow}, ',' order by seq)`.as('entries'),
      fn.max<number | null>('tick').as('endTick'),
      fn.max<number | null>('seq').as('lastSeq'),
    ])
    .where('match_id', '=', id)
    .where('seq', '>=', fromSeq)
    .executeTakeFirstOrThrow();
  return { journal: `[${entries ?? ''}]`, endTick, nextSeq: lastSeq === null ? fromSeq : lastSeq + 1 };
}

export async function setAside(db: Db, id: string): Promise<void> {
  await db.updateTable('matches').set({ status: 'aside' }).where('id', '=', id).execute();
}

/** A match that waits for its replay, with its record and its result as JSON. */
export interface EndedMatch {
  id: string;
  match: string;
  result: string;
  at: number;
}

export function endedMatches(db: Db, ids: string[]): Promise<EndedMatch[]> {
  return db
    .selectFrom('matches')
    .innerJoin('results', 'results.match_id', 'matches.id')
    .select(['matches.id', 'matches.data as match', 'results.data as result', 'results.at'])
    .where('matches.id', 'in', ids)
    .where('status', '=', 'ended')
    .execute();
}

export async function matchesEndedBefore(db: Db, beforeMs: number): Promise<string[]> {
  const query = db.selectFrom('matches').select('id').where('status', '=', 'ended').where('updated_at', '<=', beforeMs);
  return (await query.orderBy('updated_at').limit(200).execute()).map(({ id }) => id);
}
