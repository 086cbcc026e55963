import { at } from '@coinop/shared/engine/lists';
import { termsOf } from '@coinop/shared/engine/options';
import type { Subscription } from '@coinop/shared/netcode/subscriber';
import type { RoomRow } from '@coinop/shared/protocol/admin';
import type { Finish } from '@coinop/shared/protocol/cup';
import { limits } from '@coinop/shared/protocol/limits';
import type { OwnField, SharedRoom } from '@coinop/shared/protocol/patches';
import { isRemote, type MatchInfo, type MemberInfo } from '@coinop/shared/protocol/room';
import type { ListedRoom } from '@coinop/shared/protocol/routes';
import type { ChatMessage, ResultMessage, RoomMessage } from '@coinop/shared/protocol/server-messages';
import type { Member, RoomMatch } from '../room-record';
import { attendanceOf } from './attendance';
import { countViewers } from './connections';
import { describeCup } from './cup';
import { describeTable } from './cup-table';
import type { ConnectionId } from './events';
import { followedBy, resultsFor } from './following';
import { maskedName, shownName } from './names';
import { markOf } from './rankings';
import { playersOf } from './roster';
import { type ConnectionState, findMember, type RoomState, runningCup, seatedOn } from './state';

/** What differs from one connection to the next. */
export interface ConnectionView {
  /** As in `room`, but with the match by its id. */
  own: Pick<RoomMessage, OwnField> & { match: string | null };
  subscriptions: (Subscription & { match: string })[];
  /** What it is told when it has just arrived. */
  greeting: (ChatMessage | ResultMessage)[];
}

/** All that may be told of a room. It shares nothing that a later event changes. */
export interface RoomView {
  shared: Omit<SharedRoom, 'build'>;
  connections: Map<ConnectionId, ConnectionView>;
}

/** Built from allowed fields only: the record also holds token hashes and profiles. */
export function describeRoom(state: RoomState): RoomView {
  const { record } = state;
  const { id, watch, host, choice, policy } = record;
  const members = record.members.map((member) => describeMember(state, member));
  const matches = record.matches.map((match) => describeMatch(state, match));
  const screens = [...state.screens].map(([key, each]) => ({ id: key, member: each.members[0] ?? null }));
  const rounds = {
    matches,
    finishes: describeFinishes(state),
    cup: describeCup(state),
    standings: describeTable(state),
  };
  return {
    shared: { id, watch, host, ...choice, policy, members, screens, viewers: countViewers(state), ...rounds },
    connections: new Map([...state.connections].map(([key, each]) => [key, describeConnection(state, each)])),
  };
}

function describeMember(state: RoomState, member: Member): MemberInfo {
  const { record, connectionOf, devices } = state;
  const name = maskedName(state, member);
  const { id, role, queued, ready, muted, bot, screen, loadout, points, handicap, cohost, benched } = member;
  const link = isRemote(member) ? (connectionOf.get(id)?.link ?? 'away') : 'good';
  const device = devices.get(id);
  return {
    id,
    name,
    renamed: name !== shownName(record, member),
    role,
    queued,
    ready,
    muted,
    bot,
    link,
    device,
    screen,
    loadout,
    points,
    handicap,
    cohost,
    benched,
  };
}

function describeMatch(state: RoomState, match: RoomMatch): MatchInfo {
  const { record } = state;
  const attendance = attendanceOf(state, match);
  const seats = match.seats.map((each, seat) => {
    const { member, bot, loadout, status } = each;
    const { control } = at(attendance.seats, seat);
    return { member, name: maskedName(state, each), bot, loadout, quit: status !== 'held', control };
  });
  const pauser = match.pausedBy === null ? undefined : findMember(record, match.pausedBy);
  const pause = attendance.pause ? { cause: attendance.pause, by: pauser ? maskedName(state, pauser) : null } : null;
  return { ...match.choice, id: match.id, heat: match.heat, ...termsOf(match), seats, pause };
}

function describeFinishes({ record, restrictions }: RoomState): Finish[] {
  return record.results.flatMap((result) => {
    const { match, seats, members, unit } = restrictions.maskResult(result);
    if (unit === undefined) return [];
    const { wonMs } = markOf(result);
    return seats.map(({ name, progress = 0 }, seat) => {
      const member = at(members, seat);
      return { id: `${match}-${seat}`, member, name, alone: seats.length === 1, progress, unit, wonMs };
    });
  });
}

function describeConnection(state: RoomState, connection: ConnectionState): ConnectionView {
  const { record, chat, screenOf } = state;
  const { kind, members: yours, screen, controllers } = connection;
  const followed = followedBy(record, connection);
  const results = resultsFor(state, connection);
  return {
    own: {
      code: kind === 'watcher' ? null : record.code,
      you: yours[0] ?? null,
      yours,
      screen,
      relayed: [...yours.filter((id) => screenOf.has(id)), ...controllers],
      match: followed[0]?.match.id ?? null,
      following: followed.map(({ match }) => match.id),
      picks: Object.fromEntries(
        seatedOn(connection).flatMap((member) =>
          record.cup?.votes[member] ? [[member, record.cup.votes[member].pick]] : [],
        ),
      ),
    },
    subscriptions: followed.map(({ match, seats, members }) => ({
      match: match.id,
      seats,
      members: connection.namesMembers ? members : undefined,
      heat: followed.length > 1 ? match.heat : undefined,
    })),
    greeting: kind === 'watcher' ? results : [...chat, ...results],
  };
}

/** Null for a room that is neither listed nor open, in which there is nothing to watch, or that plays a game from its shelf. */
export function listRoom(state: RoomState): ListedRoom | null {
  const { record, life } = state;
  const { listed, open, locked, hideCode } = record.policy;
  if (!(listed || open) || life.is !== 'occupied' || state.selection.isShelved) return null;
  const { game, mode, content } = record.choice;
  return {
    watch: record.watch,
    game,
    mode,
    title: content?.title ?? null,
    players: playersOf(record).map((member) => maskedName(state, member)),
    viewers: countViewers(state),
    playing: record.matches.length > 0 || runningCup(record) !== null,
    ...(open && !locked && !hideCode && record.members.length < limits.members && { code: record.code }),
  };
}

export type RoomSummary = Omit<RoomRow, 'process'>;

/** With the names as they were typed, which only the operator is shown. */
export function summarizeRoom({ record, connections }: RoomState): RoomSummary {
  const { id, watch, choice, members, matches } = record;
  const people = members.filter(isRemote).map(({ name, profile }) => ({ name, profile }));
  const { game, mode, content } = choice;
  return { id, watch, game, mode, content, people, connections: connections.size, playing: matches.length > 0 };
}
