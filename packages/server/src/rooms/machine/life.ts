import { en } from '@coinop/shared/i18n/translate';
import { limits } from '@coinop/shared/protocol/limits';
import { isRemote } from '@coinop/shared/protocol/room';
import { isSavedRun } from './saved-runs';
import { isPresent, type Step } from './state';

export function reviewOccupancy({ state, record, nowMs }: Step): void {
  const is = record.members.some(({ id }) => isPresent(state, id)) ? 'occupied' : 'empty';
  if (state.life.is !== is) state.life = { is, sinceMs: nowMs };
}

/** Someone has been let in, and is about to connect. */
export function expectArrival({ state, nowMs }: Step): void {
  if (state.life.is === 'empty') state.life = { is: 'empty', sinceMs: nowMs };
}

/** Closes a room that everyone has left, or that has been empty for too long. */
export function reviewClosing({ state, record, emit, isDue }: Step): void {
  if (state.life.is !== 'empty') return;
  if (record.members.some(isRemote) && !isDue(state.life.sinceMs + limits.emptyRoomMinutes * 60_000)) return;
  const ending = record.matches.filter((match) => !isSavedRun(match));
  for (const { id } of ending) emit({ type: 'stop-match', match: id, reason: en('The room has closed.') });
  if (ending.length > 0) return;
  state.life = { is: 'closed' };
  emit({ type: 'close', how: record.matches.length > 0 ? 'parked' : 'expired' });
}
