import { en } from '@coinop/shared/i18n/translate';
import { Refused } from '@coinop/shared/protocol/errors';
import type { Opening } from '../../matches/opening';
import type { Member } from '../room-record';
import { attendanceOf } from './attendance';
import { playersOf } from './roster';
import { dealRound, refuseDuringCup, startChosen, stopRound } from './rounds';
import { heldSeats, playedOn, runningCup, type Step } from './state';

/** Long enough to find the keys again. */
const retryCountdownMs = 600;

/** Stops what the host's own screen is playing. `reviewRetry` starts it anew, before anything is stored or told. */
export function retry(step: Step, host: Member, opening: Opening): void {
  const { state, record } = step;
  if (runningCup(record)) refuseDuringCup(record);
  const here = playedOn(state, host.id);
  if (record.matches.flatMap(heldSeats).some(({ member }) => playedOn(state, member) !== here))
    throw new Refused('not-allowed', en('Others are playing. Wait for the end of the match, or stop it.'));
  dealRound(step);
  state.retrying = opening;
  stopRound(step, en('The match was started again.'));
}

export function reviewRetry(step: Step): void {
  const { state, record } = step;
  const opening = state.retrying;
  if (!opening || record.matches.length > 0) return;
  state.retrying = null;
  if (playersOf(record).length < state.selection.mode.minSeats) return;
  startChosen(step, opening);
  const [match] = record.matches;
  if (match && record.matches.flatMap(heldSeats).length === 1)
    attendanceOf(state, match).countdownMs = retryCountdownMs;
}
