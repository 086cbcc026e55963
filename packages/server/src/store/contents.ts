import { canonicalJson } from '@coinop/shared/engine/hash';
import { sha256 } from '../secrets';
import { insertNew } from './batch';
import type { Db, Tables } from './tables';

export type Content = Tables['contents'];

/** A document that a game is played from, named by its hash. */
export function contentOf(game: string, title: string, document: unknown): Content {
  const data = canonicalJson(document);
  return { hash: sha256(data), game, title, data };
}

export function saveContents(db: Db, contents: Content[]): Promise<void> {
  return insertNew(db, 'contents', contents);
}

export function readContent(db: Db, hash: string): Promise<Content | undefined> {
  return db.selectFrom('contents').selectAll().where('hash', '=', hash).executeTakeFirst();
}
