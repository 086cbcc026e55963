import type { ListedRoom } from '@coinop/shared/protocol/routes';
import type { RoomMessage } from '@coinop/shared/protocol/server-messages';
import type { Room } from './room';
import { shownName } from './room-record';
import { playersOf } from './roster';

/** Built from allowed fields only: the record also holds token hashes and profiles. */
export function describeRoom({ record, audience, live }: Room, build: string): Omit<RoomMessage, 'you' | 'code'> {
  const members = record.members.map((member) => {
    const { id, role, queued, ready, muted, bot, loadout, points } = member;
    const link = member.tokenHash ? audience.linkOf(id) : 'good';
    return { id, name: shownName(record, member), role, queued, ready, muted, bot, link, loadout, points };
  });
  const match = live?.info() ?? null;
  for (const seat of match?.seats ?? []) seat.name = members.find(({ id }) => id === seat.member)?.name ?? seat.name;
  const { id, watch, host, choice, policy } = record;
  return { type: 'room', build, id, watch, host, ...choice, policy, members, viewers: audience.viewers, match };
}

/** Null for a room that is not listed, or in which there is nothing to watch. */
export function listRoom({ record, audience, live, isOccupied }: Room): ListedRoom | null {
  if (!record.policy.listed || !isOccupied) return null;
  const { game, mode, content } = record.choice;
  const players = playersOf(record).map((member) => shownName(record, member));
  return {
    watch: record.watch,
    game,
    mode,
    title: content?.title ?? null,
    players,
    viewers: audience.viewers,
    playing: live !== null,
  };
}
