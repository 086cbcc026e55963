import { limits } from '@coinop/shared/protocol/limits';
import { type Board, boardSchema, type RecordEntry } from '@coinop/shared/protocol/routes';
import type { SelectQueryBuilder } from 'kysely';
import { insertNew } from './bulk';
import { withdrawnAmong } from './contents';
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
  /** The seats whose record it is. */
  holders: number[];
}

/** Puts a verified match on its leaderboard, and among the bests of those who hold its record. */
export async function addRecord(db: Db, { board, entry, best, holders }: NewRecord): Promise<void> {
  const { match, record, names, at } = entry;
  const id = boardId(board, board.content?.hash);
  const row = { board: id, match_id: match, rank: best === 'lowest' ? record : -record, record, at };
  await insertNew(db, 'boards', [{ id, data: JSON.stringify(board) }]);
  await insertNew(db, 'records', [{ ...row, day: dayOf(at), names: JSON.stringify(names) }]);
  const participants = await db.selectFrom('participants').selectAll().where('match_id', '=', match).execute();
  for (const { profile_id } of participants.filter(({ seat }) => holders.includes(seat))) {
    await db
      .insertInto('bests')
      .values({ ...row, profile_id })
      .onConflict((conflict) =>
        conflict.columns(['profile_id', 'board']).doUpdateSet(row).where('bests.rank', '>', row.rank),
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
  const boards = rows.map(({ data }) => boardSchema.parse(JSON.parse(data)));
  const hashes = boards.flatMap(({ content }) => content?.hash ?? []);
  const withdrawn = await withdrawnAmong(db, hashes);
  return boards.filter(({ content }) => !withdrawn.has(content?.hash ?? ''));
}
