import type { Db, Tables } from './tables';

export interface StoredMatch {
  row: Tables['matches'];
  checkpoint: Tables['checkpoints'] | undefined;
  /** From the checkpoint on. */
  journal: Tables['journal'][];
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
  return { row, checkpoint, journal: await readJournal(db, id, checkpoint?.seq ?? 0) };
}

export function readJournal(db: Db, id: string, fromSeq: number): Promise<Tables['journal'][]> {
  return db
    .selectFrom('journal')
    .selectAll()
    .where('match_id', '=', id)
    .where('seq', '>=', fromSeq)
    .orderBy('seq')
    .execute();
}

export async function setAside(db: Db, id: string): Promise<void> {
  await db.updateTable('matches').set({ status: 'aside' }).where('id', '=', id).execute();
}

/** A match that waits for its replay, with its result. */
export function endedMatch(db: Db, id: string): Promise<{ match: string; result: string; at: number } | undefined> {
  return db
    .selectFrom('matches')
    .innerJoin('results', 'results.match_id', 'matches.id')
    .select(['matches.data as match', 'results.data as result', 'results.at'])
    .where('matches.id', '=', id)
    .where('status', '=', 'ended')
    .executeTakeFirst();
}

export async function matchesEndedBefore(db: Db, beforeMs: number): Promise<string[]> {
  const query = db.selectFrom('matches').select('id').where('status', '=', 'ended').where('updated_at', '<=', beforeMs);
  return (await query.orderBy('updated_at').limit(200).execute()).map(({ id }) => id);
}
