import type { ClientMessage } from '@coinop/shared/protocol/client-messages';
import type { CupInfo } from '@coinop/shared/protocol/cup';
import type { MatchInfo, MemberInfo } from '@coinop/shared/protocol/room';
import type { RoomMessage } from '@coinop/shared/protocol/server-messages';
import { goTo } from '../../net/address';
import type { LiveMatch } from '../../net/live-match';
import type { Session, SessionState } from '../../net/session';

/** A room as this viewer stands in it: what each of its screens is given. */
export interface RoomContext extends SessionState {
  session: Session;
  room: RoomMessage;
  /** The first of `matches`. */
  match: LiveMatch | null;
  /** The first of the page's members. Null for one who came by the watch link, and for a big screen with no players. */
  me: MemberInfo | null;
  /** One of the page's members is the host, or a co-host. */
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
    match: state.matches[0] ?? null,
    isHost: hostHere(room) !== undefined,
    isAlone: me !== null && room.members.every((member) => member === me || member.bot !== null),
    send: session.send,
    leave() {
      session.leave();
      goTo('/');
    },
  };
}

/** The page's own member who may send the host's messages. */
function hostHere({ members, yours, host }: RoomMessage): string | undefined {
  return members.find(({ id, cohost }) => yours.includes(id) && (cohost || id === host))?.id;
}

export function runningCup({ cup }: RoomMessage): CupInfo | null {
  return cup?.phase === 'over' ? null : cup;
}

/** Nothing else can be chosen or started just now. */
export function isBusy(room: RoomMessage): boolean {
  return room.matches.length > 0 || runningCup(room) !== null;
}

/** The page's own members who hold a seat. */
export function seatedMembers({ room }: RoomContext, match: MatchInfo): string[] {
  return match.seats.flatMap(({ member, quit }) => (room.yours.includes(member) && !quit ? member : []));
}

/** In whose names the page pauses: a player's for each of its heats, or else a host's. */
export function pausersOf(context: RoomContext): (string | undefined)[] {
  const seated = context.matches.flatMap(({ info }) => seatedMembers(context, info).slice(0, 1));
  return seated.length > 0 ? seated : [hostHere(context.room)];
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

/** Whether anyone plays on this page just now, by a device or a controller. */
export function isPlayedHere(context: RoomContext): boolean {
  return context.matches.some(({ info }) => holdsSeat(context, info) || playsForOthers(context.room, info));
}

/** A phone that is paired with a screen leaves the music to that screen. */
export function playsMusic({ me }: RoomContext): boolean {
  return !me?.screen;
}

/** Several people look at this page. */
export function isShared({ yours, screen }: RoomMessage): boolean {
  return yours.length > 1 || screen !== null;
}

export function playersOf({ members }: RoomMessage): MemberInfo[] {
  return members.filter(({ role }) => role === 'player');
}

/** Of a member on this page, for requests in the room's name. */
export function tokenOf({ session, room, me }: RoomContext): string | undefined {
  const guests = session.couch.state.get().guests;
  const hosting = guests.find(({ member }) => member === room.host);
  return (
    hosting?.token ??
    (me && session.admitter.kind === 'member' ? session.admitter.token?.() : guests[0]?.token) ??
    undefined
  );
}
