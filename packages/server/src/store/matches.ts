import { type SelectQueryBuilder, sql } from 'kysely';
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
  /** Of the whole journal. */
  journalBytes: number;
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
  const { bytes } = await db
    .selectFrom('journal')
    .select(sql<number | null>`sum(length(data))`.as('bytes'))
    .where('match_id', '=', id)
    .executeTakeFirstOrThrow();
  return { row, checkpoint, journalBytes: bytes ?? 0, ...(await readJournal(db, id, checkpoint?.seq ?? 0)) };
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

/** Removes what was kept to rebuild these matches, and returns those that were still there. */
export async function deleteMatches(db: Db, ids: string[]): Promise<string[]> {
  const deleted = await db.deleteFrom('matches').where('id', 'in', ids).returning('id').execute();
  await db.deleteFrom('checkpoints').where('match_id', 'in', ids).execute();
  await db.deleteFrom('journal').where('match_id', 'in', ids).execute();
  return deleted.map(({ id }) => id);
}

/** A running match keeps a copy of its document, for those who come to watch after it has been withdrawn. */
export async function readMatchPlaying(db: Db, content: string): Promise<string | undefined> {
  const query = db.selectFrom('matches').select('data').where('status', '=', 'running').where('content', '=', content);
  return (await query.limit(1).executeTakeFirst())?.data;
}

/** A match that waits for its replay, with its record and its result as JSON. */
export interface EndedMatch {
  id: string;
  match: string;
  result: string;
  at: number;
  attempts: number;
}

/** A replay shows the seed, so a heat is not ready while another heat of its round is running. */
function readyMatches(db: Db): SelectQueryBuilder<Tables, 'matches', object> {
  const runningHeats = db
    .selectFrom('matches as heats')
    .select('heats.id')
    .where('heats.status', '=', 'running')
    .where('heats.round', '=', sql.ref<string>('matches.round'));
  return db
    .selectFrom('matches')
    .where('matches.status', '=', 'ended')
    .where(({ not, exists }) => not(exists(runningHeats)));
}

export function readEndedMatch(db: Db, id: string): Promise<EndedMatch | undefined> {
  return readyMatches(db)
    .innerJoin('results', 'results.match_id', 'matches.id')
    .select(['matches.id', 'matches.data as match', 'results.data as result', 'results.at', 'matches.attempts'])
    .where('matches.id', '=', id)
    .executeTakeFirst();
}

export async function matchesEndedBefore(db: Db, beforeMs: number): Promise<string[]> {
  const query = readyMatches(db).select('id').where('updated_at', '<=', beforeMs);
  return (await query.orderBy('updated_at').limit(200).execute()).map(({ id }) => id);
}

export async function countAttempt(db: Db, id: string): Promise<void> {
  await db
    .updateTable('matches')
    .set((match) => ({ attempts: match('attempts', '+', 1) }))
    .where('id', '=', id)
    .execute();
}
