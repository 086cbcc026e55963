import type { Seat, SeatOutcome } from '../engine/game';
import type { Result, SeatResult } from './room';

/** The rules' outcome as it is credited: a seat that forfeits comes last with nothing, and the others close up. */
export function withForfeits(
  seats: readonly SeatOutcome[],
  forfeits: (seat: Seat) => boolean,
): Omit<SeatResult, 'name' | 'bot'>[] {
  const gone = seats.filter((_, seat) => forfeits(seat));
  return seats.map((outcome, seat) =>
    forfeits(seat)
      ? {
          place: seats.length,
          score: 0,
          stats: [],
          forfeited: true,
          ...(outcome.team !== undefined && { team: outcome.team }),
        }
      : { ...outcome, place: outcome.place - gone.filter(({ place }) => place < outcome.place).length },
  );
}

/** All but one seat have forfeited. Such a match may end before the rules end it. */
export function isWalkover(seats: readonly Pick<SeatResult, 'forfeited'>[]): boolean {
  return seats.length > 1 && seats.filter(({ forfeited }) => !forfeited).length === 1;
}

/** For the evening's score: a point for playing to the end, and one more for each seat placed below. */
export function pointsFor({ seats }: Pick<Result, 'seats'>, { place, forfeited }: SeatResult): number {
  return forfeited ? 0 : 1 + seats.filter((other) => other.place > place).length;
}

/** Whose record it is: a team's belongs to all of it, and a contest's to its winners. */
export function recordHolders({ result, seats }: Pick<Result, 'result' | 'seats'>): Seat[] {
  return seats.flatMap(({ place, forfeited }, seat) =>
    forfeited || (result === 'finished' && place > 1) ? [] : [seat],
  );
}
