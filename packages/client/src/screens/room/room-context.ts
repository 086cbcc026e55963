import type { ClientMessage } from '@coinop/shared/protocol/client-messages';
import type { MatchInfo, MemberInfo } from '@coinop/shared/protocol/room';
import type { RoomMessage } from '@coinop/shared/protocol/server-messages';
import { goTo } from '../../net/address';
import type { Session, SessionState } from '../../net/session';

/** A room as this viewer stands in it: what each of its screens is given. */
export interface RoomContext extends SessionState {
  session: Session;
  room: RoomMessage;
  /** The first of the page's members. Null for one who came by the watch link, and for a big screen with no players. */
  me: MemberInfo | null;
  /** One of the page's members is. */
  isHost: boolean;
  /** No other person is a member. */
  isAlone: boolean;
  send(message: ClientMessage): boolean;
  /** Leaves for good, and goes home. */
  leave(): void;
}

export function contextOf(session: Session, state: SessionState, room: RoomMessage): RoomContext {
  const me = room.members.find(({ id }) => id === room.you) ?? null;
  return {
    ...state,
    session,
    room,
    me,
    isHost: room.host !== null && room.yours.includes(room.host),
    isAlone: me !== null && room.members.every((member) => member === me || member.bot !== null),
    send: session.send,
    leave() {
      session.leave();
      goTo('/');
    },
  };
}

/** The page's own members who hold a seat. */
export function seatedMembers({ room }: RoomContext, match: MatchInfo): string[] {
  return match.seats.flatMap(({ member, quit }) => (room.yours.includes(member) && !quit ? member : []));
}

export function holdsSeat(context: RoomContext, match: MatchInfo): boolean {
  return seatedMembers(context, match).length > 0;
}

/** Whether a member plays on this page: as one of its own, or from a controller, even one that is asleep. */
export function isLocal({ yours, screen, members }: RoomMessage, member: string): boolean {
  return (
    yours.includes(member) || (screen !== null && members.some((each) => each.id === member && each.screen === screen))
  );
}

/** The page is a controller just now: a screen plays its seat. */
export function isController({ you, relayed }: RoomMessage): boolean {
  return you !== null && relayed.includes(you);
}

/** The page plays a seat of this match for a controller, and so must go on showing it. */
export function playsForOthers({ yours, relayed }: RoomMessage, { seats }: MatchInfo): boolean {
  return seats.some(({ member, quit }) => !quit && relayed.includes(member) && !yours.includes(member));
}

/** Several people look at this page. */
export function isShared({ yours, screen }: RoomMessage): boolean {
  return yours.length > 1 || screen !== null;
}

export function playersOf({ members }: RoomMessage): MemberInfo[] {
  return members.filter(({ role }) => role === 'player');
}
