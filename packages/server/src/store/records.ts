import type { Paged, PageQuery, RecordRow } from '@coinop/shared/protocol/admin';
import { limits } from '@coinop/shared/protocol/limits';
import { idIn } from '@coinop/shared/protocol/links';
import { isRemote } from '@coinop/shared/protocol/room';
import { type Board, boardSchema, type RecordEntry } from '@coinop/shared/protocol/routes';
import { type SelectQueryBuilder, sql } from 'kysely';
import { insertNew } from './bulk';
import { withdrawnAmong } from './contents';
import { hiddenAmong, isHidden } from './hidden';
import { containing, readPage } from './pages';
import { addBestStep } from './progress';
import { parseResult, readResult } from './results';
import type { Db, Tables } from './tables';

const maxBoards = 1000;
const dailyMark = '@';

export function dayOf(dateMs: number): number {
  return Math.floor(dateMs / 86_400_000);
}

export function boardId(board: Omit<Board, 'content'>, contentHash: string | undefined, daily?: string | null): string {
  const id = [board.game, board.mode, board.players, board.rulesVersion, contentHash ?? ''].join('/');
  return daily ? `${id}${dailyMark}${daily}` : id;
}

export interface NewRecord {
  board: Board;
  entry: RecordEntry;
  best: 'highest' | 'lowest';
  /** A day's seed can be practised, so its records stand apart and are nobody's best. */
  daily?: string | null;
  /** The seats whose record it is. */
  holders: number[];
}

/** Puts a verified match on its leaderboard, and among the bests of those who hold its record. */
export async function addRecord(db: Db, { board, entry, best, daily, holders }: NewRecord): Promise<void> {
  const { match, record, names, at } = entry;
  const id = boardId(board, board.content?.hash, daily);
  const row = { board: id, match_id: match, rank: best === 'lowest' ? record : -record, record, at };
  await insertNew(db, 'boards', [{ id, data: JSON.stringify(board) }]);
  await insertNew(db, 'records', [{ ...row, day: dayOf(at), names: JSON.stringify(names) }]);
  if (daily) return;
  const participants = await db.selectFrom('participants').selectAll().where('match_id', '=', match).execute();
  for (const { profile_id } of participants.filter(({ seat }) => holders.includes(seat))) {
    const bettered = await db
      .insertInto('bests')
      .values({ ...row, profile_id })
      .onConflict((conflict) =>
        conflict.columns(['profile_id', 'board']).doUpdateSet(row).where('bests.rank', '>', row.rank),
      )
      .returning('board')
      .executeTakeFirst();
    if (bettered) await addBestStep(db, { profile_id, board: id, record, at });
  }
}

export function leaderboardQuery(
  db: Db,
  board: string,
  day: number | null,
): SelectQueryBuilder<Tables, 'records', Tables['records']> {
  const allTime = db
    .selectFrom('records')
    .selectAll()
    .where('board', '=', board)
    .where(({ not }) => not(isHidden('records.match_id')));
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
    .where('id', 'not like', `%${dailyMark}%`)
    .where(({ exists, not, selectFrom }) =>
      exists(
        selectFrom('records')
          .select('board')
          .whereRef('board', '=', 'boards.id')
          .where(not(isHidden('records.match_id'))),
      ),
    )
    .orderBy('id')
    .limit(maxBoards)
    .execute();
  const boards = rows.map(({ data }) => boardSchema.parse(JSON.parse(data)));
  const hashes = boards.flatMap(({ content }) => content?.hash ?? []);
  const withdrawn = await withdrawnAmong(db, hashes);
  return boards.filter(({ content }) => !withdrawn.has(content?.hash ?? ''));
}

/** For the operator: the newest entries of all boards, or the match with this id, hidden or not. */
export async function listRecords(db: Db, { search, page }: PageQuery): Promise<Paged<RecordRow>> {
  const named = await readResult(db, idIn(search));
  const hasName = sql<boolean>`lower(names) like lower(${containing(JSON.stringify(search.trim()).slice(1, -1))}) escape '!'`;
  const entries = db
    .selectFrom('records')
    .select('match_id')
    .where(hasName)
    .orderBy('at', 'desc')
    .orderBy('match_id', 'desc');
  const found = named ? { rows: [{ match_id: named.match }], more: false } : await readPage(entries, page);
  const ids = found.rows.map(({ match_id }) => match_id);
  if (ids.length === 0) return { rows: [], more: false };
  const results = db
    .selectFrom('results')
    .selectAll()
    .where('match_id', 'in', ids)
    .orderBy('at', 'desc')
    .orderBy('match_id', 'desc');
  const participants = await db.selectFrom('participants').selectAll().where('match_id', 'in', ids).execute();
  const hidden = await hiddenAmong(db, ids);
  const rows = (await results.execute()).map(({ data, at }) => {
    const { match, game, mode, content, record, seats } = parseResult(data);
    const people = seats.flatMap((each, seat) => {
      const profile = participants.find((row) => row.match_id === match && row.seat === seat)?.profile_id ?? null;
      return isRemote(each) ? { name: each.name, profile } : [];
    });
    return { match, game, mode, title: content?.title ?? null, record, people, at, hidden: hidden.has(match) };
  });
  return { rows, more: found.more };
}
