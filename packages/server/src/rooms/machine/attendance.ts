import type { Control, Seat } from '@coinop/shared/engine/game';
import { at } from '@coinop/shared/engine/lists';
import { policiesOf } from '@coinop/shared/engine/policies';
import { en, phrase } from '@coinop/shared/i18n/translate';
import { Refused } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import { isRemote } from '@coinop/shared/protocol/room';
import type { Member, RoomMatch, SeatRecord } from '../room-record';
import { unratedBecause } from './results';
import {
  type Attendance,
  heldPlaceOf,
  heldSeats,
  isPresent,
  playedOn,
  type RoomState,
  runningCup,
  runsRoom,
  type Step,
} from './state';

/** After a rebuild, how long a match waits for all its players. */
export const restartWaitMs = 10_000;
/** How often a match is looked at while its play decides what an absence means. */
const reviewEveryMs = 250;

export function attendanceOf({ attendance }: RoomState, match: RoomMatch): Attendance {
  const known = attendance.get(match.id) ?? {
    waitsUntilMs: null,
    seats: match.seats.map(() => ({ control: 'player' as const, awayAtPlayedMs: null, isIdle: false })),
  };
  attendance.set(match.id, known);
  return known;
}

/** What a seat's last connection held down is not held on a new one. */
export function releaseKeys({ state, record, inputs, emit }: Step, member: string): void {
  const place = heldPlaceOf(record, member);
  if (!place) return;
  const { match, seat } = place;
  const attendance = at(attendanceOf(state, match).seats, seat);
  attendance.isIdle = false;
  // From any other control, the seat's return to its player does the same.
  if (attendance.control === 'player' && (inputs.progressOf(match.id)?.playedMs ?? 0) > 0) {
    emit({ type: 'set-control', match: match.id, seat, control: 'player' });
  }
}

/** A member pauses their own match. A host with no seat pauses them all. */
export function setPaused({ record, state }: Step, member: Member, paused: boolean): void {
  const isHost = runsRoom(record, member);
  const place = heldPlaceOf(record, member.id);
  if (record.matches.length === 0) throw new Refused('not-allowed', en('No match is running.'));
  if (!place && !isHost) throw new Refused('not-allowed', en('You have no seat in this match.'));
  const isElsewhere = (other: SeatRecord): boolean => playedOn(state, other.member) !== playedOn(state, member.id);
  if (place && paused && place.match.pausedBy === null && !isHost && heldSeats(place.match).some(isElsewhere)) {
    const seat = at(place.match.seats, place.seat);
    if (seat.pausesUsed >= limits.pausesPerMatch) {
      throw new Refused(
        'not-allowed',
        phrase('You can pause a shared match {most} times. Ask the host.', { most: limits.pausesPerMatch }),
      );
    }
    seat.pausesUsed++;
  }
  for (const match of place ? [place.match] : record.matches)
    match.pausedBy = paused ? (match.pausedBy ?? member.id) : null;
}

/** Decides, from who is there, whether each match may run and who works each seat. */
export function reviewMatches(step: Step): void {
  const { record, emit } = step;
  const cup = runningCup(record);
  const members = new Map(record.members.map((member) => [member.id, member]));
  for (const match of record.matches) {
    for (const seat of match.seats) {
      const { name, alias, profile, bot } = (seat.status === 'held' && members.get(seat.member)) || seat;
      Object.assign(seat, { name, alias, profile, bot });
      if (bot !== null) match.unrated ??= unratedBecause.bots;
    }
    if (cup) match.pausedBy = cup.pausedBy;
    if (match.pausedBy !== null && !members.has(match.pausedBy)) match.pausedBy = null;
    if (heldSeats(match).length === 0 && match.seats.some(isRemote)) {
      emit({ type: 'stop-match', match: match.id, reason: en('Everyone has left the match.') });
      continue;
    }
    reviewPause(step, match);
    for (const [seat, each] of match.seats.entries()) if (isRemote(each)) reviewSeat(step, match, seat);
  }
}

function reviewPause({ state, record, inputs, emit, isDue }: Step, match: RoomMatch): void {
  const attendance = attendanceOf(state, match);
  const held = heldSeats(match);
  const absent = held.filter(({ member }) => !isPresent(state, member));
  if (attendance.waitsUntilMs !== null && (absent.length === 0 || isDue(attendance.waitsUntilMs))) {
    attendance.waitsUntilMs = null;
  }
  // A match need not wait for someone whose result is decided.
  const isMissed = absent.some((seat) => !inputs.progressOf(match.id)?.isDecided(match.seats.indexOf(seat)));
  // Nor does a heat of a cup, while anyone is there to be held up.
  const mayWait = !runningCup(record) || state.life.is !== 'occupied';
  const byAbsence = mayWait && isMissed && absent.length === held.length ? 'absence' : null;
  const pause = match.pausedBy !== null ? 'player' : attendance.waitsUntilMs !== null ? 'restart' : byAbsence;
  if ((attendance.pause === null) !== (pause === null))
    emit({ type: 'set-running', match: match.id, isRunning: pause === null, countdownMs: attendance.countdownMs });
  attendance.countdownMs = undefined;
  attendance.pause = pause;
}

function reviewSeat(step: Step, match: RoomMatch, seat: Seat): void {
  const { state, inputs, emit, isDue, nowMs } = step;
  const { pause, seats } = attendanceOf(state, match);
  const [record, attendance] = [at(match.seats, seat), at(seats, seat)];
  const progress = inputs.progressOf(match.id);
  const [playedMs, isDecided] = [progress?.playedMs ?? 0, progress?.isDecided(seat) ?? false];
  const isHere = isPresent(state, record.member);
  // Absence is measured in play, so none of it counts during a pause or a countdown.
  attendance.awayAtPlayedMs = isHere ? null : (attendance.awayAtPlayedMs ?? playedMs);
  const missedMs = playedMs - (attendance.awayAtPlayedMs ?? playedMs);
  const isReplaced = !isDecided && missedMs >= (policiesOf(match).standInAfterMs ?? Infinity);
  const control: Control =
    record.status !== 'held' || attendance.isIdle || isReplaced ? 'stand-in' : isHere ? 'player' : 'away';
  if (control !== attendance.control) emit({ type: 'set-control', match: match.id, seat, control });
  attendance.control = control;

  if (control === 'stand-in' && !isDecided) {
    match.unrated ??= unratedBecause.standIn;
    record.standInSinceMs ??= playedMs;
  } else if (record.standInSinceMs !== null) {
    record.standInMs += playedMs - record.standInSinceMs;
    record.standInSinceMs = null;
  }
  if (pause === null && control !== 'player' && record.status === 'held' && !isDecided) isDue(nowMs + reviewEveryMs);
}
