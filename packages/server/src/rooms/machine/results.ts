import type { Mode } from '@coinop/shared/engine/game';
import { at } from '@coinop/shared/engine/lists';
import { en } from '@coinop/shared/i18n/translate';
import { isWalkover, withForfeits } from '@coinop/shared/protocol/credit';
import { isRemote, type Result } from '@coinop/shared/protocol/room';
import type { Ending } from '../../matches/ending';
import type { RoomMatch, RoomRecord, SeatRecord } from '../room-record';
import { shownName } from './names';

export const unratedBecause = {
  bots: en('A match with bots sets no record.'),
  options: en('A match with changed options sets no record.'),
  shelf: en("A game from the room's shelf sets no record."),
  handicap: en('A match with a handicap sets no record.'),
  takeover: en('A match that goes on from a replay sets no record.'),
  standIn: en('A match in which a bot stood in sets no record.'),
  upgrade: en('A run that began under older rules sets no record.'),
  seedKnown: en('A heat that was put aside sets no record.'),
  unfinished: en('An unfinished match sets no record.'),
};

/** A dropped link costs a player nothing, unless a bot then played more than this share of the match for them. */
const maxStandInShare = 0.25;

function forfeits({ status, standInMs, standInSinceMs }: SeatRecord, playedMs: number): boolean {
  return status === 'forfeited' || standInMs + playedMs - (standInSinceMs ?? playedMs) > maxStandInShare * playedMs;
}

/** Ratings are for people who each have a profile of their own, on equal terms and to the end. Options may be any. */
export function movesRatings({ hasRatings }: Mode, match: RoomMatch, { result }: Result): boolean {
  const profiles = new Set(match.seats.flatMap(({ bot, profile }) => (bot === null && profile) || []));
  const isEven = profiles.size === match.seats.length && !match.handicaps && match.limitSeconds === undefined;
  return hasRatings === true && isEven && !match.isUnfair && !match.choice.takeover && result === 'finished';
}

export function resultOf(record: RoomRecord, match: RoomMatch, ending: Ending, playedMs: number): Result {
  const result = resultInEnglish(record, match, ending, playedMs);
  return { ...result, phrase: (ending.is === 'played' && ending.outcome.phrase) || { key: result.reason } };
}

function resultInEnglish(record: RoomRecord, match: RoomMatch, ending: Ending, playedMs: number): Result {
  const common = { ...match.choice, match: match.id, durationMs: ending.durationMs };
  const unfinished = { record: null, unrated: unratedBecause.unfinished };
  const gaveUp = match.seats.map(({ status }) => ({ forfeited: status === 'forfeited' ? true : undefined }) as const);
  if (ending.is === 'abandoned' && record.policy.matchmaking && match.seats.every(isRemote) && isWalkover(gaveUp)) {
    const seats = match.seats.map((each, seat) => {
      const place = at(gaveUp, seat).forfeited ? match.seats.length : 1;
      return { name: shownName(record, each), bot: each.bot, place, score: 0, stats: [], ...at(gaveUp, seat) };
    });
    return { ...common, ...unfinished, result: 'finished', reason: en('Everyone else has quit.'), seats };
  }
  if (ending.is === 'abandoned')
    return { ...common, ...unfinished, result: ending.is, reason: ending.reason, seats: [] };

  const outcomes =
    ending.is === 'played' ? ending.outcome.seats : match.seats.map(() => ({ place: 1, score: 0, stats: [] }));
  const credited = withForfeits(outcomes, (seat) => forfeits(at(match.seats, seat), playedMs));
  const seats = match.seats.map((each, seat) => ({
    name: shownName(record, each),
    bot: each.bot,
    ...at(credited, seat),
  }));
  if (ending.is !== 'played') return { ...common, ...unfinished, result: ending.is, reason: ending.reason, seats };

  const { outcome, standing } = ending;
  const { result, reason, splits, chart } = outcome;
  const isCompared = match.limitSeconds !== undefined || record.matches.length + record.results.length > 1;
  const measured = isCompared &&
    standing && {
      unit: standing.unit,
      seats: seats.map((each, seat) => ({ ...each, progress: each.forfeited ? 0 : at(standing.seats, seat).progress })),
    };
  const byForfeit = seats.some(({ forfeited }) => forfeited) ? unratedBecause.standIn : null;
  const unrated = outcome.unrated ?? match.unrated ?? byForfeit;
  const details = { ...(splits && { splits }), ...(chart && { chart }), ...measured };
  return { ...common, result, reason, seats, ...details, record: unrated === null ? outcome.record : null, unrated };
}
