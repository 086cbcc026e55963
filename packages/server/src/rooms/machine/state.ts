import type { Control, Seat } from '@coinop/shared/engine/game';
import { type Choice, type Device, isRemote, type MatchInfo } from '@coinop/shared/protocol/room';
import type { ChatMessage } from '@coinop/shared/protocol/server-messages';
import type { Selection } from '../../matches/catalog';
import type { Opening } from '../../matches/opening';
import type { Restrictions } from '../../moderation/restrictions';
import type { Cup, Member, RoomMatch, RoomRecord, SeatRecord } from '../room-record';
import type { ConnectionId, Effect, Link } from './events';

/** All that a room reads from outside. None of it is I/O, so a test can make every step repeatable. */
export interface RoomInputs {
  newId(): string;
  newSecret(): string;
  newSeed(): string;
  stockInstead(choice: Choice): Selection;
  /** Undefined until the match has been started. */
  progressOf(match: string): { playedMs: number; isDecided(seat: Seat): boolean } | undefined;
}

export interface ConnectionState {
  id: ConnectionId;
  /** What its first token stands for. A `watcher` came by the watch link, and must never learn the code. */
  kind: 'member' | 'screen' | 'watcher';
  members: string[];
  /** It has spoken for several, and so is told whose each snapshot and refusal is, for as long as it is open. */
  namesMembers: boolean;
  /** Its members are outside bots. */
  isProgram: boolean;
  /** Its id as a screen, if it offers to be one, and the controllers whose seats it plays just now. */
  screen: string | null;
  controllers: string[];
  /** The matches that it has asked to watch. */
  watching: string[];
  link: Link;
}

/** What follows for one match from who is there. */
export interface Attendance {
  /** After a rebuild, the match waits until then for all its players. */
  waitsUntilMs: number | null;
  /** In place of the game's, the first time that it runs. */
  countdownMs?: number;
  /** Undefined until it is first worked out. */
  pause?: NonNullable<MatchInfo['pause']>['cause'] | null;
  seats: { control: Control; awayAtPlayedMs: number | null; isIdle: boolean }[];
}

export type Life = { is: 'occupied' | 'empty'; sinceMs: number } | { is: 'closed' };

/** Only `record` is stored. The rest is presence, and begins anew in each process. */
export interface RoomState {
  record: RoomRecord;
  selection: Selection;
  restrictions: Restrictions;
  life: Life;
  connections: Map<ConnectionId, ConnectionState>;
  /** By member. */
  connectionOf: Map<string, ConnectionState>;
  /** By screen id. */
  screens: Map<string, ConnectionState>;
  /** By member: the screen that plays a controller's seat just now. */
  screenOf: Map<string, ConnectionState>;
  awaySinceMs: Map<string, number>;
  spokeAtMs: Map<string, number[]>;
  devices: Map<string, Device>;
  /** By match. */
  attendance: Map<string, Attendance>;
  chat: ChatMessage[];
  /** The cup's pool, by `keyOf`. */
  pool: Map<string, Selection>;
  /** What is left of the cup's vote or card. `atMs` is when that was so, or null while the time stands still. */
  countdown: { leftMs: number; atMs: number | null };
  /** The round is being stopped, only to be started again like this. */
  retrying: Opening | null;
  /** With matchmaking: since when someone has been ready while no match is moving. */
  heldUpSinceMs: number | null;
}

/** The handling of one event. */
export interface Step {
  state: RoomState;
  record: RoomRecord;
  inputs: RoomInputs;
  nowMs: number;
  emit(effect: Effect): void;
  /** Whether that time has come. If not, the room's timer will go off when it does. */
  isDue(atMs: number): boolean;
}

export function isPresent({ connectionOf }: RoomState, member: string): boolean {
  return (connectionOf.get(member)?.link ?? 'away') !== 'away';
}

/** The members whose seats a connection is shown, and may play. */
export function seatedOn({ members, controllers }: ConnectionState): string[] {
  return controllers.length === 0 ? members : [...members, ...controllers];
}

/** The connection whose screen shows a member's seat. */
export function playedOn({ screenOf, connectionOf }: RoomState, member: string): ConnectionState | undefined {
  return screenOf.get(member) ?? connectionOf.get(member);
}

export function findMember({ members }: RoomRecord, id: string | null): Member | undefined {
  return members.find((member) => member.id === id);
}

export function runningCup({ cup }: RoomRecord): Cup | null {
  return cup?.phase === 'over' ? null : cup;
}

/** The host, or a co-host. */
export function runsRoom({ host }: RoomRecord, { id, cohost }: Member): boolean {
  return cohost || id === host;
}

/** The seats that people or outside bots still hold. */
export function heldSeats({ seats }: RoomMatch): SeatRecord[] {
  return seats.filter((seat) => isRemote(seat) && seat.status === 'held');
}

export interface Place {
  match: RoomMatch;
  seat: Seat;
}

/** Where a member has a seat in a running match, even one that they have given up. */
export function placeOf({ matches }: RoomRecord, member: string): Place | undefined {
  for (const match of matches) {
    const seat = match.seats.findIndex((each) => each.member === member);
    if (seat >= 0) return { match, seat };
  }
}

export function heldPlaceOf(record: RoomRecord, member: string): Place | undefined {
  const place = placeOf(record, member);
  return place?.match.seats[place.seat]?.status === 'held' ? place : undefined;
}
