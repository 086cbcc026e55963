import { phrase } from '@coinop/shared/i18n/translate';
import { Refused } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import { sha256 } from '../../system/secrets';
import type { Member, RoomMatch } from '../room-record';
import { releaseKeys } from './attendance';
import { forgetScreen } from './connections';
import { type ConnectionState, heldPlaceOf, isPresent, type RoomState, type Step } from './state';

/** The id is public and the key is not, so nobody else can take a screen's controllers while it reloads. */
export function offerScreen({ state, record }: Step, connection: ConnectionState, key: string | null): void {
  const id = key === null ? null : sha256(`${record.salt} screen ${key}`).slice(0, 16);
  if (id !== null && connection.screen === null && !state.screens.has(id) && state.screens.size >= limits.screens) {
    throw new Refused('room-full', phrase('This room has its {most} screens.', { most: limits.screens }));
  }
  forgetScreen(state, connection);
  if (id === null) return;
  const older = state.screens.get(id);
  if (older) forgetScreen(state, older);
  connection.screen = id;
  state.screens.set(id, connection);
}

export function chooseScreen(state: RoomState, member: Member, id: string | null): void {
  if (id !== null && !state.screens.has(id)) throw new Refused('not-found', 'screen: none in this room has that id.');
  member.screen = id;
}

/**
 * A screen plays a controller's seat while both are there, and if it has room to show that seat's heat. At any other
 * time the seat is the member's own to play, so that nobody waits for a screen that has gone.
 */
export function reviewScreens(step: Step): void {
  const { state, record } = step;
  const before = state.screenOf;
  if (before.size === 0 && state.screens.size === 0) return;
  const matchOf = (member: string): RoomMatch | undefined => heldPlaceOf(record, member)?.match;
  state.screenOf = new Map();
  for (const screen of [...before.values(), ...state.screens.values()]) screen.controllers = [];
  for (const { id, screen: wish } of record.members) {
    const screen = wish === null ? undefined : state.screens.get(wish);
    if (!screen || screen.link === 'away' || !isPresent(state, id) || screen.members.includes(id)) continue;
    const sharers = [...screen.members, ...screen.controllers];
    const shown = new Set([...sharers, id].flatMap((member) => matchOf(member) ?? []));
    if (sharers.length >= limits.membersPerConnection || shown.size > limits.heatsShown) continue;
    screen.controllers.push(id);
    screen.namesMembers = true;
    state.screenOf.set(id, screen);
  }
  for (const member of new Set([...before.keys(), ...state.screenOf.keys()])) {
    if (before.get(member) !== state.screenOf.get(member) && isPresent(state, member)) releaseKeys(step, member);
  }
}
