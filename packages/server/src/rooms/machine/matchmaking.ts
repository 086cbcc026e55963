import { en } from '@coinop/shared/i18n/translate';
import { isRemote } from '@coinop/shared/protocol/room';
import type { Member, RoomMatch } from '../room-record';
import { attendanceOf, reviewMatches } from './attendance';
import { playersOf } from './roster';
import { startRound, stopRound } from './rounds';
import { heldPlaceOf, isPresent, type RoomState, type Step } from './state';

/** How long someone who is ready waits for those who are not, or for a match that stands still. */
export const patienceMs = 15_000;

/** A match against a bot, for the one who is waiting. */
function isWarmUp({ seats }: RoomMatch): boolean {
  return !seats.every(isRemote);
}

/** A room of strangers has no host. It starts a match for those who are ready, against a bot if there is only one. */
export function reviewMatchmaking(step: Step): void {
  const { state, record, nowMs, isDue } = step;
  if (!record.policy.matchmaking) return;
  const { restrictions, selection } = state;
  const [match] = record.matches;
  const present = playersOf(record).filter(({ id }) => isPresent(state, id));
  const ready = present.filter(({ id, ready }) => ready && !heldPlaceOf(record, id));
  const isClosed = restrictions.isDraining || restrictions.policy.hiddenCabinets.includes(selection.game.id);
  const isMoving = match !== undefined && attendanceOf(state, match).pause === null;
  state.heldUpSinceMs = ready.length === 0 || isMoving || isClosed ? null : (state.heldUpSinceMs ?? nowMs);
  if (match && !isWarmUp(match) && match.seats.filter(({ status }) => status !== 'forfeited').length === 1) {
    stopRound(step, en('Everyone else has quit.'));
    return;
  }
  if (ready.length === 0 || isClosed) return;
  const isOverdue = state.heldUpSinceMs !== null && isDue(state.heldUpSinceMs + patienceMs);

  if (!match) {
    // Only those who have just played are waited for.
    const isAwaited = ({ id, ready }: Member): boolean =>
      !ready && record.results.some(({ members }) => members.includes(id));
    if (present.some(isAwaited) && !isOverdue) return;
    const arriving = record.members.filter((member) => member.ready && !ready.includes(member));
    startRound(step, [ready]);
    for (const member of arriving) member.ready = true;
    state.heldUpSinceMs = null;
    reviewMatches(step);
  } else if (isWarmUp(match)) {
    // Whoever has paused may have gone to another tab, and is not thrown into a match that moves their rating.
    for (const member of isMoving ? present : []) member.ready ||= heldPlaceOf(record, member.id) !== undefined;
    stopRound(step, en('An opponent has arrived.'));
  } else if (isOverdue && match.pausedBy !== null) {
    [match.pausedBy, state.heldUpSinceMs] = [null, nowMs];
    isDue(nowMs + patienceMs);
    reviewMatches(step);
  } else if (isOverdue) {
    stopRound(step, en('The match stood still while others were waiting.'));
  }
}

/** How good a place the room is for one more who is looking for a match: 0 if it has none, and more if they play at once. */
export function appealOf(state: RoomState): number {
  const { record, selection } = state;
  const players = playersOf(record);
  if (!record.policy.matchmaking || players.length >= selection.mode.maxSeats) return 0;
  if (!players.some(({ id }) => isPresent(state, id))) return 1;
  return record.matches.every(isWarmUp) ? 3 : 2;
}
