import { limits } from '@coinop/shared/protocol/limits';
import { type ListedRoom, listedRoomSchema } from '@coinop/shared/protocol/routes';
import { deleteMatches } from './matches';
import type { Db, Tables } from './tables';

/** One of the three things that a room can be found by. */
export interface RoomKey {
  by: 'id' | 'code' | 'watch';
  value: string;
}

export type Peer = Pick<Tables['processes'], 'id' | 'address' | 'secret'>;

export async function locateRoom(db: Db, key: RoomKey): Promise<{ id: string; owner: Peer | null } | undefined> {
  const row = await db
    .selectFrom('rooms')
    .leftJoin('processes', 'processes.id', 'rooms.owner')
    .select(['rooms.id', 'rooms.owner', 'processes.address', 'processes.secret'])
    .where(`rooms.${key.by}`, '=', key.value)
    .orderBy('rooms.updated_at', 'desc')
    .executeTakeFirst();
  if (!row) return undefined;
  const { id, owner, address, secret } = row;
  return { id, owner: owner && address && secret ? { id: owner, address, secret } : null };
}

/** The data of those that are open, the last changed first. */
export async function readRooms(db: Db, ids: readonly string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const query = db.selectFrom('rooms').select('data').where('id', 'in', ids).where('parked', '=', 0);
  return (await query.orderBy('updated_at', 'desc').execute()).map(({ data }) => data);
}

/** A room as it was last stored, whichever process holds it. */
export async function readRoomData(db: Db, { by, value }: RoomKey): Promise<string | undefined> {
  const query = db.selectFrom('rooms').select('data').where(by, '=', value);
  return (await query.orderBy('updated_at', 'desc').executeTakeFirst())?.data;
}

/** Takes a room that has no owner, and returns its data. Of several processes that try, one succeeds. */
export async function claimRoom(db: Db, id: string, owner: string): Promise<string | undefined> {
  const row = await db
    .updateTable('rooms')
    .set({ owner, parked: 0 })
    .where('id', '=', id)
    .where((where) => where.or([where('owner', 'is', null), where('owner', '=', owner)]))
    .returning('data')
    .executeTakeFirst();
  return row?.data;
}

/** Gives a claimed room back as it is. No process takes it again until someone asks for it. */
export async function parkRoom(db: Db, id: string): Promise<void> {
  await db.updateTable('rooms').set({ owner: null, parked: 1, listing: null }).where('id', '=', id).execute();
}

/** Rooms whose process has gone. */
export async function orphanedRooms(db: Db, limit: number): Promise<string[]> {
  const query = db.selectFrom('rooms').select('id').where('owner', 'is', null).where('parked', '=', 0);
  return (await query.limit(limit).execute()).map(({ id }) => id);
}

export async function roomsListedElsewhere(db: Db, owner: string): Promise<ListedRoom[]> {
  const rows = await db
    .selectFrom('rooms')
    .select('listing')
    .where('owner', '!=', owner)
    .where('listing', 'is not', null)
    .orderBy('updated_at', 'desc')
    .limit(4 * limits.listedRooms)
    .execute();
  return rows.map(({ listing }) => listedRoomSchema.parse(JSON.parse(listing ?? '')));
}

/** Removes saved runs that nobody has come back to, and matches that were set aside as long ago. */
export async function deleteForgotten(db: Db, beforeMs: number): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    await transaction.deleteFrom('rooms').where('parked', '=', 1).where('updated_at', '<', beforeMs).execute();
    const stray = await transaction
      .selectFrom('matches')
      .select('id')
      .where('updated_at', '<', beforeMs)
      .where('room_id', 'not in', transaction.selectFrom('rooms').select('id'))
      .limit(500)
      .execute();
    if (stray.length > 0)
      await deleteMatches(
        transaction,
        stray.map(({ id }) => id),
      );
  });
}
