import type { Hidden, Labelled, Paged, PageQuery } from '@coinop/shared/protocol/admin';
import { type RawBuilder, sql } from 'kysely';
import { insertNew } from './bulk';
import { containing, readPage } from './pages';
import type { Db } from './tables';

export type SubjectKey = Pick<Labelled, 'kind' | 'key'>;

/** What goes out of sight with a subject: finished matches, and the ids of made games and hashes of their documents. */
export interface Reach {
  matches: string[];
  contents: string[];
}

/** For a query: whether the match, made game or document that a column names is hidden. */
export function isHidden(column: string): RawBuilder<boolean> {
  return sql<boolean>`exists (select 1 from hidden_items where hidden_items.item = ${sql.ref(column)})`;
}

export async function hiddenAmong(db: Db, items: string[]): Promise<Set<string>> {
  if (items.length === 0) return new Set();
  const rows = await db.selectFrom('hidden_items').select('item').where('item', 'in', items).execute();
  return new Set(rows.map(({ item }) => item));
}

export function findHidden(db: Db, { kind, key }: SubjectKey): Promise<Hidden | undefined> {
  return db.selectFrom('hidden').selectAll().where('kind', '=', kind).where('key', '=', key).executeTakeFirst();
}

/** The subject that an item is hidden with, if any is. */
export function findHiddenBy(db: Db, item: string): Promise<Hidden | undefined> {
  return db
    .selectFrom('hidden_items')
    .innerJoin('hidden', (join) =>
      join.onRef('hidden.kind', '=', 'hidden_items.kind').onRef('hidden.key', '=', 'hidden_items.key'),
    )
    .selectAll('hidden')
    .where('item', '=', item)
    .executeTakeFirst();
}

export async function addHidden(db: Db, subject: Hidden, { matches, contents }: Reach): Promise<void> {
  const { kind, key } = subject;
  await insertNew(db, 'hidden', [subject]);
  await insertNew(db, 'hidden_items', [
    ...matches.map((item) => ({ item, is_match: 1, kind, key })),
    ...contents.map((item) => ({ item, is_match: 0, kind, key })),
  ]);
}

export async function deleteHidden(db: Db, { kind, key }: SubjectKey): Promise<void> {
  await db.deleteFrom('hidden').where('kind', '=', kind).where('key', '=', key).execute();
}

export function listHidden(db: Db, { search, page }: PageQuery): Promise<Paged<Hidden>> {
  const matches = sql<boolean>`lower(label) like lower(${containing(search.trim())}) escape '!'`;
  return readPage(db.selectFrom('hidden').selectAll().where(matches).orderBy('at', 'desc').orderBy('key'), page);
}

/** All that a live room must know. Hidden matches are only ever looked up in a query. */
export async function readBlocked(db: Db): Promise<Record<'names' | 'profiles' | 'contents', Set<string>>> {
  const subjects = await db
    .selectFrom('hidden')
    .select(['kind', 'key'])
    .where('kind', 'in', ['name', 'profile'])
    .execute();
  const items = await db.selectFrom('hidden_items').select('item').where('is_match', '=', 0).execute();
  const keysOf = (wanted: Hidden['kind']): Set<string> =>
    new Set(subjects.flatMap(({ kind, key }) => (kind === wanted ? key : [])));
  return { names: keysOf('name'), profiles: keysOf('profile'), contents: new Set(items.map(({ item }) => item)) };
}
