import { limits } from '@coinop/shared/protocol/limits';
import { sql } from 'kysely';
import { deleteResults } from './results';
import type { Store } from './store';
import type { Db, Tables } from './tables';

/** What a row takes beside its text, with its keys, its indexes and the small rows that belong to it. */
const overheadBytes = { document: 300, journal: 40, profile: 300 };
/** So many can be read or deleted without keeping other writes waiting for long. */
const rowsAtOnce = 500;
const documentTables = [
  'rooms',
  'matches',
  'checkpoints',
  'contents',
  'shelves',
  'boards',
  'takeovers',
  'journal',
] as const;

/** By the rows themselves: PostgreSQL's files do not shrink when rows go, so their size cannot say when enough have. */
export async function bytesOf(db: Db, table: keyof Tables, perRow = overheadBytes.document): Promise<number> {
  const { rows } = await sql<{ bytes: number | string | null }>`
    select sum(octet_length(data) + ${sql.lit(perRow)}) as bytes from ${sql.table(table)}`.execute(db);
  return Number(rows[0]?.bytes ?? 0);
}

/** All of the platform's own that is no replay. */
export async function measureData(db: Db): Promise<number> {
  let bytes = (await measureResults(db)) + (await countOf(db, 'profile_secrets')) * overheadBytes.profile;
  for (const table of documentTables)
    bytes += await bytesOf(db, table, overheadBytes[table === 'journal' ? table : 'document']);
  return bytes;
}

async function countOf(db: Db, table: keyof Tables): Promise<number> {
  const query = db.selectFrom(table).select(db.fn.countAll<number>().as('count'));
  return (await query.executeTakeFirstOrThrow()).count;
}

/** There are too many to read them all, so the latest stand for the rest. */
async function measureResults(db: Db): Promise<number> {
  const latest = db.selectFrom('results').select('data').orderBy('at', 'desc').limit(rowsAtOnce).as('latest');
  const { mean } = await db
    .selectFrom(latest)
    .select(sql<number | string | null>`avg(octet_length(data))`.as('mean'))
    .executeTakeFirstOrThrow();
  return Math.round((Number(mean ?? 0) + 2 * overheadBytes.document) * (await countOf(db, 'results')));
}

export async function measureReplays(db: Db): Promise<number> {
  const query = db.selectFrom('replays').select(db.fn.sum<number | null>('size').as('total'));
  return (await query.executeTakeFirstOrThrow()).total ?? 0;
}

export async function measureDisk({ db, engine }: Pick<Store, 'db' | 'engine'>): Promise<number> {
  const query =
    engine === 'sqlite'
      ? sql<{ bytes: number }>`select page_count * page_size as bytes from pragma_page_count, pragma_page_size`
      : sql<{ bytes: number }>`select pg_database_size(current_database()) as bytes`;
  return (await query.execute(db)).rows[0]?.bytes ?? 0;
}

/** Where a pass over the results has got to. */
export interface Cursor {
  at: number;
  match_id: string;
}

/**
 * Looks at the next few results, oldest first, and deletes those that are spare: they have no replay, record or best,
 * and each of their players has newer ones enough. With `all`, no number is kept for a player. Returns how many went,
 * and where to go on, which is null at the end.
 */
export async function pruneResults(
  db: Db,
  after: Cursor | null,
  all: boolean,
): Promise<{ deleted: number; next: Cursor | null }> {
  const isHeldBy = (table: string, column = 'match_id') =>
    sql`exists (select 1 from ${sql.table(table)} where ${sql.ref(`${table}.${column}`)} = results.match_id)`;
  const holders = [isHeldBy('replays'), isHeldBy('records'), isHeldBy('bests'), isHeldBy('matches', 'id')];
  const isWanted = sql`not ${isHeldBy('participants')} or exists (
    select 1 from participants as own where own.match_id = results.match_id and own.at >= coalesce((
      select at from participants where profile_id = own.profile_id
      order by at desc limit 1 offset ${sql.lit(limits.profileResults - 1)}), 0))`;
  const rows = await db
    .selectFrom('results')
    .select(['at', 'match_id'])
    .select(
      sql<number>`case when ${sql.join(all ? holders : [...holders, isWanted], sql` or `)} then 0 else 1 end`.as(
        'spare',
      ),
    )
    .where(sql<boolean>`(at, match_id) > (${after?.at ?? -1}, ${after?.match_id ?? ''})`)
    .orderBy('at')
    .orderBy('match_id')
    .limit(rowsAtOnce)
    .execute();
  const ids = rows.flatMap(({ match_id, spare }) => (spare ? match_id : []));
  const deleted = ids.length > 0 ? await db.transaction().execute((transaction) => deleteResults(transaction, ids)) : 0;
  return { deleted, next: rows.length < rowsAtOnce ? null : (rows.at(-1) ?? null) };
}
