import { limits } from '@coinop/shared/protocol/limits';
import { boardSchema, type Profile } from '@coinop/shared/protocol/routes';
import { inChunks } from './bulk';
import { deleteMatches } from './matches';
import { deleteResults, isOnlyTheirs, parseResult, renameInResult, withoutProfiles } from './results';
import type { Db } from './tables';

export async function readMatchesOf(
  db: Db,
  profile: string,
  most: number = limits.profileMatches,
): Promise<Profile['matches']> {
  const rows = await db
    .selectFrom('participants')
    .innerJoin('results', 'results.match_id', 'participants.match_id')
    .leftJoin('replays', 'replays.match_id', 'results.match_id')
    .leftJoin('matches', 'matches.id', 'results.match_id')
    .select(['results.data', 'results.at', 'participants.seat', 'replays.size', 'matches.status'])
    .where('profile_id', '=', profile)
    .orderBy('participants.at', 'desc')
    .limit(most)
    .execute();
  return rows.map(({ data, at, seat, size, status }) => ({
    ...parseResult(data),
    seat,
    at,
    replay: size !== null || status === 'ended',
  }));
}

export async function readBestsOf(db: Db, profile: string): Promise<Profile['bests']> {
  const rows = await db
    .selectFrom('bests')
    .innerJoin('boards', 'boards.id', 'bests.board')
    .leftJoin('replays', 'replays.match_id', 'bests.match_id')
    .select(['boards.data', 'bests.match_id', 'record', 'bests.at', 'replays.size'])
    .where('profile_id', '=', profile)
    .orderBy('boards.id')
    .execute();
  return rows.map(({ data, match_id, record, at, size }) => ({
    ...boardSchema.parse(JSON.parse(data)),
    match: match_id,
    record,
    at,
    replay: size !== null,
  }));
}

/** The rooms in which the profile has a match running, each with that match. */
export function readRunningOf(db: Db, profile: string): Promise<{ room: string; match: string; at: number }[]> {
  return db
    .selectFrom('participants')
    .innerJoin('matches', 'matches.id', 'participants.match_id')
    .innerJoin('rooms', 'rooms.id', 'matches.room_id')
    .select(['rooms.data as room', 'matches.data as match', 'rooms.updated_at as at'])
    .distinct()
    .where('profile_id', '=', profile)
    .where('matches.status', '=', 'running')
    .orderBy('rooms.updated_at', 'desc')
    .execute();
}

/** In a transaction: deletes the profile and all it owns. A match that others played in is theirs too: it stays, and the name goes. */
export async function deleteProfile(db: Db, profile: string): Promise<void> {
  const played = await db
    .selectFrom('participants')
    .innerJoin('results', 'results.match_id', 'participants.match_id')
    .select(['results.data', 'participants.seat'])
    .where('profile_id', '=', profile)
    .execute();
  const seatsByResult = new Map<string, number[]>();
  for (const { data, seat } of played) seatsByResult.set(data, [...(seatsByResult.get(data) ?? []), seat]);
  const own: string[] = [];
  for (const [data, seats] of seatsByResult) {
    const result = parseResult(data);
    if (isOnlyTheirs(result, seats)) own.push(result.match);
    else await renameInResult(db, withoutProfiles(result, seats));
  }
  for (const ids of inChunks(own)) {
    await deleteMatches(db, ids);
    await deleteResults(db, ids);
  }
  await db.deleteFrom('profiles').where('id', '=', profile).execute();
}
