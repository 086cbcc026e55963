import type { Mode, Outcome } from '@coinop/shared/engine/game';
import { at } from '@coinop/shared/engine/lists';
import { areStandard } from '@coinop/shared/engine/options';
import type { Choice, Result } from '@coinop/shared/protocol/room';
import type { MatchRecord, SeatRecord } from './match-record';

export const unratedBecause = {
  bots: 'A match with bots sets no record.',
  options: 'A match with changed options sets no record.',
  standIn: 'A match in which a bot stood in sets no record.',
  upgrade: 'A run that began under older rules sets no record.',
  unfinished: 'An unfinished match sets no record.',
};

export function unratedFromStart(mode: Mode, choice: Choice, seats: readonly SeatRecord[]): string | null {
  if (seats.some(({ bot }) => bot !== null)) return unratedBecause.bots;
  return areStandard(mode, choice.options) ? null : unratedBecause.options;
}

export function abandoned(match: string, choice: Choice, reason: string, durationMs = 0): Result {
  return {
    ...choice,
    match,
    result: 'abandoned',
    reason,
    durationMs,
    seats: [],
    record: null,
    unrated: unratedBecause.unfinished,
  };
}

/** With no outcome, the match has run into the time limit. */
export function resultOf(record: MatchRecord, outcome: Outcome | null, durationMs: number): Result {
  const unrated = outcome ? record.unrated : unratedBecause.unfinished;
  return {
    ...record.choice,
    match: record.id,
    result: outcome?.result ?? 'timeout',
    reason: outcome?.reason ?? 'The match has reached the time limit.',
    durationMs,
    seats: record.seats.map(({ name, bot }, seat) => ({
      name,
      bot,
      ...(outcome ? at(outcome.seats, seat) : { place: 1, score: 0, stats: [] }),
    })),
    record: unrated === null ? (outcome?.record ?? null) : null,
    unrated,
  };
}
