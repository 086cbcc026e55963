import type { Preview } from '../../http/previews';
import type { Db } from '../../store/tables';
import { readPublished } from './publications';

export async function previewOfGame(db: Db, path: string): Promise<Omit<Preview, 'game'> | undefined> {
  const id = /^\/g\/([\w-]+)/.exec(path)?.[1];
  const [published] = await readPublished(db, id ? [id] : [], null);
  if (!published) return undefined;
  return {
    title: published.title,
    description: `A game by ${published.author}. Play it in your browser, or remix it.`,
  };
}
