import type { Preview } from '../../http/previews';
import type { Restrictions } from '../../moderation/restrictions';
import type { Db } from '../../store/tables';
import { readShown } from './publications';

export async function previewOfGame(
  db: Db,
  path: string,
  restrictions: Restrictions,
): Promise<Omit<Preview, 'game'> | undefined> {
  const id = /^\/g\/([\w-]+)/.exec(path)?.[1];
  // A chat has no password to give.
  if (!id || !['open', 'approval'].includes(restrictions.policy.gallery)) return undefined;
  const published = await readShown(db, id, null, restrictions);
  if (!published) return undefined;
  return {
    title: published.title,
    description: `A game by ${published.author}. Play it in your browser, or remix it.`,
  };
}
