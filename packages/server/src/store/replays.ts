import { limits } from '@coinop/shared/protocol/limits';
import { sql } from 'kysely';
import { inChunks } from './store';
import type { Db } from './tables';

/** Pruning goes this far below the cap, so that it need not run again after the very next match. */
const pruneToShare = 0.9;

export async function readReplayFile(db: Db, id: string): Promise<Buffer | undefined> {
  const row = await db.selectFrom('replays').select('bytes').where('match_id', '=', id).executeTakeFirst();
  return row && Buffer.from(row.bytes);
}

/**
 * Deletes the oldest replays until they fit the cap, sparing each that a leaderboard shows, all-time or for `today`.
 * An entry too low to be shown goes with its replay, so that none can ever move up without one.
 */
export async function pruneReplays(db: Db, capBytes: number, today: number): Promise<number> {
  const { total } = await db
    .selectFrom('replays')
    .select(db.fn.sum<number | null>('size').as('total'))
    .executeTakeFirstOrThrow();
  if ((total ?? 0) <= capBytes) return 0;
  const { rows } = await sql<{ match_id: string; size: number }>`
    select match_id, size from replays where match_id not in (
      select match_id from (
        select match_id, day,
          row_number() over (partition by board order by rank, at, match_id) as all_time,
          row_number() over (partition by board, day order by rank, at, match_id) as that_day
        from records) as placed
      where all_time <= ${limits.leaderboardEntries} or (day >= ${today} and that_day <= ${limits.leaderboardEntries}))
    order by at limit 10000`.execute(db);
  let excess = (total ?? 0) - capBytes * pruneToShare;
  const doomed: string[] = [];
  for (const { match_id, size } of rows) {
    if (excess > 0) doomed.push(match_id);
    excess -= size;
  }
  for (const ids of inChunks(doomed)) {
    await db.deleteFrom('records').where('match_id', 'in', ids).execute();
    await db.deleteFrom('replays').where('match_id', 'in', ids).execute();
  }
  return doomed.length;
}
