import { at } from '@coinop/shared/engine/lists';
import { en } from '@coinop/shared/i18n/translate';
import { closeCodes } from '@coinop/shared/protocol/errors';
import { isRemote } from '@coinop/shared/protocol/room';
import type { Member } from '../room-record';
import { disconnectMember } from './connections';
import { moveToQueue } from './roster';
import { rememberMute } from './sanctions';
import { heldPlaceOf, isPresent, type Step } from './state';
import { retireToken } from './tokens';

/** How long a member can be away before each of these is lost. A seat in a running match is never lost. */
export const keptForMs = { hostRole: 20_000, playerRole: 50_000, membership: 30 * 60_000 };

/** Gives up the member's seat, if they hold one. They then watch that match. */
export function giveUpSeat({ record, inputs }: Step, member: Member): void {
  const place = heldPlaceOf(record, member.id);
  if (!place || !isRemote(member)) return;
  const { match, seat } = place;
  at(match.seats, seat).status = inputs.progressOf(match.id)?.isDecided(seat) ? 'released' : 'forfeited';
  // Whoever paused to quit should not leave the others waiting.
  if (match.pausedBy === member.id) match.pausedBy = null;
}

/** Takes a member out of the room for good. */
export function removeMember(step: Step, member: Member, code: number, reason: string): void {
  const { record, state } = step;
  giveUpSeat(step, member);
  rememberMute(record, member);
  retireToken(record, member);
  disconnectMember(step, member.id, code, reason);
  record.members = record.members.filter((other) => other !== member);
  state.awaySinceMs.delete(member.id);
  state.spokeAtMs.delete(member.id);
  state.devices.delete(member.id);
}

/** Whether a member has been away for so long. With everyone gone nobody is waiting, so that time does not count. */
export function hasBeenAway({ state, isDue }: Step, member: string, forMs: number): boolean {
  const sinceMs = state.awaySinceMs.get(member);
  return sinceMs !== undefined && state.life.is === 'occupied' && isDue(Math.max(sinceMs, state.life.sinceMs) + forMs);
}

/** Notes who has gone or come back, and frees the places of those who have stayed away. */
export function reviewAbsences(step: Step): void {
  const { state, record, nowMs } = step;
  for (const member of record.members.filter(isRemote)) {
    if (isPresent(state, member.id)) {
      state.awaySinceMs.delete(member.id);
      continue;
    }
    if (!state.awaySinceMs.has(member.id)) state.awaySinceMs.set(member.id, nowMs);
    if (!hasBeenAway(step, member.id, keptForMs.playerRole) || heldPlaceOf(record, member.id)) continue;
    if (hasBeenAway(step, member.id, keptForMs.membership))
      removeMember(step, member, closeCodes.left, en('You were away for too long.'));
    else if (member.role === 'player') moveToQueue(member);
  }
}
