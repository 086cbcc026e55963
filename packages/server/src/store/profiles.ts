import { limits } from '@coinop/shared/protocol/limits';
import type { Result } from '@coinop/shared/protocol/room';
import { boardSchema, type Profile } from '@coinop/shared/protocol/routes';
import { inChunks } from './bulk';
import { isHidden } from './hidden';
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
    .leftJoin('replays', (join) =>
      join.onRef('replays.match_id', '=', 'results.match_id').on(({ not }) => not(isHidden('results.match_id'))),
    )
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
    .leftJoin('replays', (join) =>
      join.onRef('replays.match_id', '=', 'bests.match_id').on(({ not }) => not(isHidden('bests.match_id'))),
    )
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

export async function hasProfile(db: Db, profile: string): Promise<boolean> {
  return (await db.selectFrom('profiles').select('id').where('id', '=', profile).executeTakeFirst()) !== undefined;
}

export async function countRunningOf(db: Db, profile: string): Promise<number> {
  const { count } = await db
    .selectFrom('participants')
    .innerJoin('matches', 'matches.id', 'participants.match_id')
    .select(({ fn }) => fn.count<number>('matches.id').distinct().as('count'))
    .where('profile_id', '=', profile)
    .where('matches.status', '=', 'running')
    .executeTakeFirstOrThrow();
  return count;
}

/** Each of a profile's results with its seats there. They are read a few at a time, so that no tick waits for them all. */
async function readPlayed(db: Db, profile: string): Promise<{ result: Result; seats: number[] }[]> {
  const seatsByMatch = new Map<string, number[]>();
  const own = db.selectFrom('participants').select(['match_id', 'seat']).where('profile_id', '=', profile);
  for (const { match_id, seat } of await own.execute())
    seatsByMatch.set(match_id, [...(seatsByMatch.get(match_id) ?? []), seat]);
  const played = [];
  for (const ids of inChunks([...seatsByMatch.keys()], 200)) {
    for (const { match_id, data } of await db.selectFrom('results').selectAll().where('match_id', 'in', ids).execute())
      played.push({ result: parseResult(data), seats: seatsByMatch.get(match_id) ?? [] });
  }
  return played;
}

/** The finished matches in which nobody else played. */
export async function readOwnMatches(db: Db, profile: string): Promise<string[]> {
  return (await readPlayed(db, profile)).flatMap(({ result, seats }) =>
    isOnlyTheirs(result, seats) ? result.match : [],
  );
}

/** In a transaction: deletes the profile and all it owns. A match that others played in is theirs too: it stays, and the name goes. */
export async function deleteProfile(db: Db, profile: string): Promise<void> {
  const own: string[] = [];
  for (const { result, seats } of await readPlayed(db, profile)) {
    if (isOnlyTheirs(result, seats)) own.push(result.match);
    else await renameInResult(db, withoutProfiles(result, seats));
  }
  for (const ids of inChunks(own)) {
    await deleteMatches(db, ids);
    await deleteResults(db, ids);
  }
  await db.deleteFrom('profiles').where('id', '=', profile).execute();
}
