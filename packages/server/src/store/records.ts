import { limits } from '@coinop/shared/protocol/limits';
import { type Board, boardSchema, type RecordEntry } from '@coinop/shared/protocol/routes';
import type { SelectQueryBuilder } from 'kysely';
import { insertNew } from './batch';
import type { Db, Tables } from './tables';

const maxBoards = 1000;

export function dayOf(dateMs: number): number {
  return Math.floor(dateMs / 86_400_000);
}

export function boardId(board: Omit<Board, 'content'>, contentHash: string | undefined): string {
  return [board.game, board.mode, board.players, board.rulesVersion, contentHash ?? ''].join('/');
}

export interface NewRecord {
  board: Board;
  entry: RecordEntry;
  best: 'highest' | 'lowest';
}

/** Puts verified matches on their leaderboards, and among the bests of those who played them. */
export async function addRecords(db: Db, records: NewRecord[]): Promise<void> {
  if (records.length === 0) return;
  const rows = records.map(({ board, entry: { match, record, names, at }, best }) => ({
    board: boardId(board, board.content?.hash),
    match_id: match,
    rank: best === 'lowest' ? record : -record,
    record,
    at,
    day: dayOf(at),
    names: JSON.stringify(names),
  }));
  const boards = records.map(({ board }) => ({ id: boardId(board, board.content?.hash), data: JSON.stringify(board) }));
  await insertNew(db, 'boards', boards);
  await insertNew(db, 'records', rows);
  const ids = rows.map(({ match_id }) => match_id);
  const bests = await db
    .selectFrom('participants')
    .innerJoin('records', 'records.match_id', 'participants.match_id')
    .select(['profile_id', 'board', 'records.match_id', 'rank', 'record', 'records.at'])
    .where('records.match_id', 'in', ids)
    .orderBy('records.at')
    .execute();
  for (const best of bests) {
    await db
      .insertInto('bests')
      .values(best)
      .onConflict((conflict) =>
        conflict.columns(['profile_id', 'board']).doUpdateSet(best).where('bests.rank', '>', best.rank),
      )
      .execute();
  }
}

export function leaderboardQuery(
  db: Db,
  board: string,
  day: number | null,
): SelectQueryBuilder<Tables, 'records', Tables['records']> {
  const allTime = db.selectFrom('records').selectAll().where('board', '=', board);
  return (day === null ? allTime : allTime.where('day', '=', day))
    .orderBy('rank')
    .orderBy('at')
    .orderBy('match_id')
    .limit(limits.leaderboardEntries);
}

export async function readLeaderboard(db: Db, board: string, day: number | null): Promise<RecordEntry[]> {
  const rows = await leaderboardQuery(db, board, day).execute();
  return rows.map(({ match_id, names, record, at }) => ({ match: match_id, names: JSON.parse(names), record, at }));
}

export async function listBoards(db: Db): Promise<Board[]> {
  const rows = await db
    .selectFrom('boards')
    .select('data')
    .where(({ exists, selectFrom }) =>
      exists(selectFrom('records').select('board').whereRef('board', '=', 'boards.id')),
    )
    .orderBy('id')
    .limit(maxBoards)
    .execute();
  return rows.map(({ data }) => boardSchema.parse(JSON.parse(data)));
}

/** Removes finished matches with their replays and records, and returns how many there were. */
export async function deleteResults(db: Db, ids: string[]): Promise<number> {
  await db.deleteFrom('participants').where('match_id', 'in', ids).execute();
  const { numDeletedRows } = await db.deleteFrom('results').where('match_id', 'in', ids).executeTakeFirstOrThrow();
  return Number(numDeletedRows);
}
