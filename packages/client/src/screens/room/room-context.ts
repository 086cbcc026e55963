import type { ClientMessage } from '@coinop/shared/protocol/client-messages';
import type { MatchInfo, MemberInfo } from '@coinop/shared/protocol/room';
import type { RoomMessage } from '@coinop/shared/protocol/server-messages';
import { goTo } from '../../net/address';
import type { Session, SessionState } from '../../net/session';

/** A room as this viewer stands in it: what each of its screens is given. */
export interface RoomContext extends SessionState {
  session: Session;
  room: RoomMessage;
  /** Null for one who came by the watch link, and for a big screen. */
  me: MemberInfo | null;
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
    isHost: me !== null && room.host === me.id,
    isAlone: me !== null && room.members.every((member) => member === me || member.bot !== null),
    send: session.send,
    leave() {
      session.leave();
      goTo('/');
    },
  };
}

export function holdsSeat({ me }: RoomContext, match: MatchInfo): boolean {
  return match.seats.some(({ member, quit }) => member === me?.id && !quit);
}

export function playersOf({ members }: RoomMessage): MemberInfo[] {
  return members.filter(({ role }) => role === 'player');
}
