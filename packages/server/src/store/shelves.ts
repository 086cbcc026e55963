import type { Content } from './contents';
import type { Db, Tables } from './tables';

export type ShelfRow = Omit<Tables['shelves'], 'data'>;

/** The newest first. */
export function readShelf(db: Db, room: string): Promise<ShelfRow[]> {
  return db
    .selectFrom('shelves')
    .select(['room_id', 'hash', 'game', 'title', 'member', 'token_hash', 'name', 'at'])
    .where('room_id', '=', room)
    .orderBy('at', 'desc')
    .orderBy('hash')
    .execute();
}

/** From one room's shelf, or from any. */
export function readShelved(db: Db, hash: string, room?: string): Promise<Content | undefined> {
  const query = db.selectFrom('shelves').select(['hash', 'game', 'title', 'data']).where('hash', '=', hash);
  return (room === undefined ? query : query.where('room_id', '=', room)).limit(1).executeTakeFirst();
}

export async function deleteShelved(db: Db, room: string, hashes: string[]): Promise<void> {
  if (hashes.length > 0)
    await db.deleteFrom('shelves').where('room_id', '=', room).where('hash', 'in', hashes).execute();
}
