import type { MatchInfo } from '@coinop/shared/protocol/room';
import type { SeatLabel } from '../../cabinet/painter';
import { type Wiring, wiringOf } from '../../input/local-devices';
import type { Player } from '../../stage/player';
import { isLocal, isShared, type RoomContext } from './room-context';

/** The devices of one of the page's own members. */
export function wiringFor({ session: { couch } }: RoomContext, member: string): Wiring {
  const { own, guests } = couch.state.get();
  const guest = guests.find((each) => each.member === member);
  return wiringOf(guest?.device ?? own, guest === undefined, couch.holders);
}

/** Of a match's players, those who play on this page, each with their devices. */
export function playersHere(context: RoomContext, { seats }: MatchInfo, all: readonly Player[]): Player[] {
  const { yours, relayed } = context.room;
  return all.flatMap((player): Player[] => {
    const { member = '', quit } = seats[player.seat] ?? {};
    if (!quit && yours.includes(member)) return [{ ...player, wiring: wiringFor(context, member) }];
    return !quit && relayed.includes(member) ? [{ ...player, wiring: null }] : [];
  });
}

export function labelsOf(context: RoomContext, { seats }: MatchInfo): SeatLabel[] {
  const { room } = context;
  const localOf = (member: string): SeatLabel['local'] => {
    if (!isShared(room) || !isLocal(room, member)) return undefined;
    if (!room.yours.includes(member)) return 'controller';
    return wiringFor(context, member).keyboard === 'whole' ? 'keyboard' : 'other';
  };
  return seats.map(({ member, name, bot, control, quit }) => ({
    name,
    bot: bot ? 'bot' : control === 'stand-in' ? 'stand-in' : null,
    local: quit ? undefined : localOf(member),
  }));
}
