import { type Content, readContent } from '../store/contents';
import { readShelved } from '../store/shelves';
import type { Db } from '../store/tables';
import type { Restrictions } from './restrictions';

/** A stored document that may be played: one that is published, or else one on that room's shelf. */
export async function readPlayable(
  db: Db,
  restrictions: Restrictions,
  hash: string,
  room: string | undefined,
): Promise<(Content & { isShelved: boolean }) | undefined> {
  const published = restrictions.policy.gallery === 'closed' ? undefined : await readContent(db, hash);
  const found = published ?? (room === undefined ? undefined : await readShelved(db, hash, room));
  return found && !restrictions.hides(found) ? { ...found, isShelved: !published } : undefined;
}
