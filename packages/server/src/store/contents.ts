import { canonicalJson } from '@coinop/shared/engine/hash';
import { boardSchema } from '@coinop/shared/protocol/routes';
import { sql } from 'kysely';
import { sha256 } from '../system/secrets';
import { inChunks, upsert } from './bulk';
import { readJson } from './json';
import type { Db, Tables } from './tables';

export type Content = Pick<Tables['contents'], 'hash' | 'game' | 'title' | 'data'>;

/** A document that a game is played from, named by its hash. */
export function contentOf(game: string, title: string, document: unknown): Content {
  const data = canonicalJson(document);
  return { hash: sha256(data), game, title, data };
}

/** Publishing a withdrawn document again brings its leaderboards back. */
export function publishContents(db: Db, contents: Content[]): Promise<void> {
  const rows = contents.map((content) => ({ ...content, status: 'published' as const, withdrawn_at: null }));
  return upsert(db, 'contents', ['hash'], rows);
}

/** Call before the results are stored: one that is there already, from an earlier try, is not counted again. */
export async function countPlays(
  db: Db,
  results: { match: string; content: { hash: string } | null }[],
): Promise<void> {
  for (const { match, content } of results) {
    if (!content) continue;
    await db
      .updateTable('contents')
      .set({ plays: sql<number>`plays + 1` })
      .where('hash', '=', content.hash)
      .where(({ not, exists }) =>
        not(exists(db.selectFrom('results').select('match_id').where('match_id', '=', match))),
      )
      .execute();
  }
}

/** The documents go at once. Their rows stay for a while, to say that their leaderboards are hidden. */
export async function withdrawContents(db: Db, hashes: string[], dateMs: number): Promise<void> {
  for (const chunk of inChunks(hashes)) {
    await db
      .updateTable('contents')
      .set({ status: 'withdrawn', withdrawn_at: dateMs, title: '', data: '' })
      .where('hash', 'in', chunk)
      .execute();
  }
}

export function readContent(db: Db, hash: string): Promise<Content | undefined> {
  return db
    .selectFrom('contents')
    .select(['hash', 'game', 'title', 'data'])
    .where('hash', '=', hash)
    .where('status', '=', 'published')
    .executeTakeFirst();
}

/** Of a published document. It has none if the release before withdrew it, which deleted its row. */
export async function readTitle(db: Db, hash: string): Promise<string | undefined> {
  const query = db.selectFrom('contents').select('title').where('hash', '=', hash).where('status', '=', 'published');
  return (await query.executeTakeFirst())?.title;
}

/** Of a document that anything stored still names, even one that is withdrawn or on a shelf. */
export async function findTitle(db: Db, hash: string): Promise<string | undefined> {
  const kept = await db.selectFrom('contents').select('title').where('hash', '=', hash).executeTakeFirst();
  const shelved = await db.selectFrom('shelves').select('title').where('hash', '=', hash).executeTakeFirst();
  if (kept?.title || shelved) return kept?.title || shelved?.title;
  const board = await db.selectFrom('boards').select('data').where('id', 'like', `%/${hash}`).executeTakeFirst();
  return (board && readJson(boardSchema, board.data)?.content?.title) ?? (kept && 'A withdrawn game');
}

export async function withdrawnAmong(db: Db, hashes: string[]): Promise<Set<string>> {
  const withdrawn = new Set<string>();
  for (const chunk of inChunks(hashes)) {
    const query = db
      .selectFrom('contents')
      .select('hash')
      .where('hash', 'in', chunk)
      .where('status', '!=', 'published');
    for (const { hash } of await query.execute()) withdrawn.add(hash);
  }
  return withdrawn;
}

/** Deletes what was withdrawn before then, with its leaderboards and bests. Results stay. */
export async function deleteWithdrawn(db: Db, beforeMs: number): Promise<void> {
  const query = db.selectFrom('contents').select('hash').where('status', '=', 'withdrawn');
  for (const { hash } of await query.where('withdrawn_at', '<', beforeMs).limit(50).execute()) {
    await db.transaction().execute(async (transaction) => {
      const row = transaction.deleteFrom('contents').where('hash', '=', hash).where('status', '=', 'withdrawn');
      if ((await row.executeTakeFirstOrThrow()).numDeletedRows === 0n) return;
      const boards = transaction.selectFrom('boards').select('id').where('id', 'like', `%/${hash}`);
      await transaction.deleteFrom('records').where('board', 'in', boards).execute();
      await transaction.deleteFrom('bests').where('board', 'in', boards).execute();
      await transaction.deleteFrom('boards').where('id', 'in', boards).execute();
    });
  }
}
