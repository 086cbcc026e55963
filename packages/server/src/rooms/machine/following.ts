import type { Seat } from '@coinop/shared/engine/game';
import type { ResultMessage } from '@coinop/shared/protocol/server-messages';
import type { RoomMatch, RoomRecord } from '../room-record';
import { type ConnectionState, placeOf, type RoomState, seatedOn } from './state';

export interface Followed {
  match: RoomMatch;
  seats: Seat[];
  /** The member in each of those seats. */
  members: string[];
}

/**
 * The matches whose snapshots a connection gets: those in which it holds seats, or else those that it has asked to watch,
 * the one that it quit, or the first that is running. Those whose own heat is over stay with its result.
 */
export function followedBy(record: RoomRecord, connection: ConnectionState): Followed[] {
  const members = seatedOn(connection);
  const followed: Followed[] = [];
  let watched = ownResults(record, members).length > 0 ? undefined : record.matches[0];
  for (const member of members) {
    const place = placeOf(record, member);
    if (!place) continue;
    const { match, seat } = place;
    watched = match;
    if (match.seats[seat]?.status !== 'held') continue;
    const entry = followed.find((each) => each.match === match) ?? { match, seats: [], members: [] };
    if (entry.seats.length === 0) followed.push(entry);
    entry.seats.push(seat);
    entry.members.push(member);
  }
  if (followed.length > 0) return followed;
  const asked = [...new Set(connection.watching)].flatMap(
    (id) => record.matches.find((match) => match.id === id) ?? [],
  );
  return (asked.length > 0 || !watched ? asked : [watched]).map((match) => ({ match, seats: [], members: [] }));
}

function ownResults({ results }: RoomRecord, members: readonly string[]): ResultMessage[] {
  return members.length === 0 ? [] : results.filter((result) => result.members.some((id) => members.includes(id)));
}

/** What a connection is told on arrival: its members' results in this round or, once the round is over, the last. */
export function resultsFor({ record, restrictions }: RoomState, connection: ConnectionState): ResultMessage[] {
  const own = ownResults(record, seatedOn(connection));
  const results = own.length > 0 || record.matches.length > 0 ? own : record.results.slice(-1);
  return results.map((result) => restrictions.maskResult(result));
}
