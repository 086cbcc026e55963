import { limits } from '@coinop/shared/protocol/limits';
import type { Result } from '@coinop/shared/protocol/room';
import { sql } from 'kysely';
import { inChunks } from './bulk';
import { isHidden } from './hidden';
import { parseResult, renameInRecord } from './results';
import { measureReplays } from './storage';
import type { Db } from './tables';

/** Pruning goes this far below the cap, so that it need not run again after the very next match. */
const pruneToShare = 0.9;

export async function readReplayFile(db: Db, id: string): Promise<Buffer | undefined> {
  const row = await db.selectFrom('replays').select('bytes').where('match_id', '=', id).executeTakeFirst();
  return row && Buffer.from(row.bytes);
}

/** The result of a match that has a replay, unless the operator has hidden the match. */
export async function readReplayedResult(db: Db, id: string): Promise<Result | undefined> {
  const query = db.selectFrom('results').innerJoin('replays', 'replays.match_id', 'results.match_id');
  const row = await query
    .select('data')
    .where('results.match_id', '=', id)
    .where(({ not }) => not(isHidden('results.match_id')))
    .executeTakeFirst();
  return row && parseResult(row.data);
}

/** Results whose names have changed since their replay was made. One that still waits for its replay is left out. */
export function outdatedReplays(db: Db, id?: string): Promise<{ id: string; result: string }[]> {
  return db
    .selectFrom('outdated_replays')
    .innerJoin('results', 'results.match_id', 'outdated_replays.match_id')
    .select(['results.match_id as id', 'results.data as result'])
    .where('results.match_id', 'not in', db.selectFrom('matches').select('id').where('status', '=', 'ended'))
    .$if(id !== undefined, (query) => query.where('results.match_id', '=', id ?? ''))
    .limit(200)
    .execute();
}

/** Stores a replay that was written again for `result`, unless the result has changed once more meanwhile. */
export function replaceReplay(db: Db, id: string, result: string, bytes: Uint8Array | null): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    const current = transaction.selectFrom('results').select('match_id').where('match_id', '=', id);
    const mark = transaction.deleteFrom('outdated_replays').where('match_id', 'in', current.where('data', '=', result));
    if ((await mark.executeTakeFirstOrThrow()).numDeletedRows === 0n) return;
    await renameInRecord(transaction, parseResult(result));
    if (!bytes) await transaction.deleteFrom('replays').where('match_id', '=', id).execute();
    else
      await transaction.updateTable('replays').set({ bytes, size: bytes.length }).where('match_id', '=', id).execute();
  });
}

/**
 * Deletes replays until they fit the cap. First go those that no leaderboard shows, all-time or for `today`, oldest
 * first and with their entries. Then go those that one does show, from the lowest place up, and their entries stay.
 * Only the all-time first place of a game that is not played from a document is always kept: those are few.
 * A daily challenge's board counts as shown on its own day only, or each day would add a board to keep.
 * Hidden entries are ranked among themselves: they take no shown one's place, and can still be restored.
 */
export async function pruneReplays(db: Db, capBytes: number, today: number): Promise<number> {
  const total = await measureReplays(db);
  if (total <= capBytes) return 0;
  const unshown = limits.leaderboardEntries + 1;
  const { rows } = await sql<{ match_id: string; size: number; place: number }>`
    select replays.match_id, size,
      case when board like '%@%' and day < ${today} then ${sql.lit(unshown + 1)}
        when all_time < ${sql.lit(unshown)} then all_time
        when day >= ${today} and that_day < ${sql.lit(unshown)} then ${sql.lit(unshown)}
        else ${sql.lit(unshown + 1)} end as place
    from replays left join (
      select match_id, board, day,
        row_number() over (partition by board, hidden order by rank, at, match_id) as all_time,
        row_number() over (partition by board, hidden, day order by rank, at, match_id) as that_day
      from (select *, ${isHidden('records.match_id')} as hidden from records) as entries) as placed on placed.match_id = replays.match_id
    where all_time is null or all_time > 1 or board not like '%/'
    order by place desc, replays.at limit 10000`.execute(db);
  let size = total;
  const toDelete = rows.filter((row) => {
    const goes = size > (row.place > unshown ? capBytes * pruneToShare : capBytes);
    if (goes) size -= row.size;
    return goes;
  });
  for (const chunk of inChunks(toDelete)) {
    const entries = chunk.filter(({ place }) => place > unshown).map(({ match_id }) => match_id);
    const replays = chunk.map(({ match_id }) => match_id);
    if (entries.length > 0) await db.deleteFrom('records').where('match_id', 'in', entries).execute();
    await db.deleteFrom('replays').where('match_id', 'in', replays).execute();
  }
  return toDelete.length;
}
