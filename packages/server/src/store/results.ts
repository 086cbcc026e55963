import { recordHolders } from '@coinop/shared/protocol/credit';
import { isRemote, type Result, resultSchema } from '@coinop/shared/protocol/room';
import { insertNew } from './bulk';
import type { Db } from './tables';

export const deletedName = 'Deleted player';

export function parseResult(data: string): Result {
  return resultSchema.parse(JSON.parse(data));
}

export async function readResult(db: Db, id: string): Promise<Result | undefined> {
  const row = await db.selectFrom('results').select('data').where('match_id', '=', id).executeTakeFirst();
  return row && parseResult(row.data);
}

/** The names that a leaderboard shows for a result. */
export function namesOnRecord(result: Result): string[] {
  return recordHolders(result).flatMap((seat) => result.seats[seat]?.name ?? []);
}

/** Whether nobody played but those in these seats, and the server's own bots. */
export function isOnlyTheirs({ seats }: Result, theirs: readonly number[]): boolean {
  return seats.every((each, seat) => !isRemote(each) || theirs.includes(seat));
}

/** A result once the profiles of some seats have been deleted. A record that nobody is left to own goes too. */
export function withoutProfiles(result: Result, seats: readonly number[]): Result {
  if (seats.length === 0) return result;
  return {
    ...result,
    seats: result.seats.map((each, seat) => (seats.includes(seat) ? { ...each, name: deletedName } : each)),
    ...(isOnlyTheirs(result, seats) && { record: null, unrated: 'A match of a deleted profile sets no record.' }),
  };
}

/** Stores a result with changed names. Its replay holds them too, and is marked to be written again. */
export async function renameInResult(db: Db, result: Result): Promise<void> {
  const data = JSON.stringify(result);
  await db.updateTable('results').set({ data }).where('match_id', '=', result.match).execute();
  await renameInRecord(db, result);
  await insertNew(db, 'outdated_replays', [{ match_id: result.match }]);
}

export async function renameInRecord(db: Db, result: Result): Promise<void> {
  const names = JSON.stringify(namesOnRecord(result));
  await db.updateTable('records').set({ names }).where('match_id', '=', result.match).execute();
}

/** Removes finished matches with their replays and records, and returns how many there were. */
export async function deleteResults(db: Db, ids: string[]): Promise<number> {
  await db.deleteFrom('participants').where('match_id', 'in', ids).execute();
  const { numDeletedRows } = await db.deleteFrom('results').where('match_id', 'in', ids).executeTakeFirstOrThrow();
  return Number(numDeletedRows);
}
