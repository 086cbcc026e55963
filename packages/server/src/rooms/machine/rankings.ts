import { at } from '@coinop/shared/engine/lists';
import { type RaceMark, raceOrder, ranked } from '@coinop/shared/protocol/cup';
import type { ResultMessage } from '@coinop/shared/protocol/server-messages';
import type { RoundScore } from '../room-record';

// Who beat whom in a round, from its heats' results.

export interface Placing {
  member: string;
  place: number;
  forfeited: boolean;
}

/** For the last and the first of any number. */
const points = { least: 10, most: 100 };

export function markOf({ seats, result, durationMs }: ResultMessage): RaceMark {
  const progress = seats.reduce((sum, seat) => sum + (seat.progress ?? 0), 0);
  return { progress, wonMs: result === 'won' && !seats.some(({ forfeited }) => forfeited) ? durationMs : null };
}

function byMark(one: ResultMessage, other: ResultMessage): number {
  return raceOrder(markOf(one), markOf(other));
}

/** Those who had a heat to themselves, against each other. */
export function raceOf(results: readonly ResultMessage[]): Placing[] {
  const solos = results.filter(({ seats, unit }) => seats.length === 1 && unit !== undefined);
  const gaveUp = ({ seats }: ResultMessage): number => Number(at(seats, 0).forfeited ?? false);
  return ranked(solos, (one, other) => gaveUp(one) - gaveUp(other) || byMark(one, other)).map(([solo, place]) => ({
    member: at(solo.members, 0),
    place,
    forfeited: gaveUp(solo) > 0,
  }));
}

/** One heat: a contest by its places, and a team by what each did for it. */
function placingsIn({ result, seats, members }: ResultMessage): Placing[] {
  const merits = seats.map(({ place, progress = 0, forfeited = false }, seat) => ({
    member: at(members, seat),
    forfeited,
    merit: result === 'finished' ? -place : progress,
  }));
  return ranked(merits, (one, other) => Number(one.forfeited) - Number(other.forfeited) || other.merit - one.merit).map(
    ([{ member, forfeited }, place]) => ({ member, forfeited, place }),
  );
}

/** Each group whose members can be ranked against each other. */
export function fieldsOf(results: readonly ResultMessage[]): Placing[][] {
  return [raceOf(results), ...results.filter(({ seats }) => seats.length > 1).map(placingsIn)];
}

/** The share of its rivals that a place has beaten, with a draw as half. In any field the mean of these is a half. */
function shareOf(place: number, places: readonly number[]): number {
  if (places.length < 2) return 0.5;
  const beaten = places.reduce((sum, other) => sum + (other > place ? 1 : other === place ? 0.5 : 0), -0.5);
  return beaten / (places.length - 1);
}

/** By member of a team: how the team did. Teams of different sizes share out different games, so those are not compared. */
function teamShares(results: readonly ResultMessage[]): Map<string, number> {
  const teams = results.filter(({ seats, result }) => seats.length > 1 && result !== 'finished');
  const shares = new Map<string, number>();
  for (const size of new Set(teams.map(({ seats }) => seats.length))) {
    const table = ranked(
      teams.filter(({ seats }) => seats.length === size),
      byMark,
    );
    const places = table.map(([, place]) => place);
    for (const [{ members }, place] of table) for (const member of members) shares.set(member, shareOf(place, places));
  }
  return shares;
}

export function pointsForShare(share: number): number {
  return Math.round(points.least + (points.most - points.least) * share);
}

/** By member. In a team, half of the points go by the team's result, and half by the player's part in it. */
export function scoreRound(results: readonly ResultMessage[]): Map<string, RoundScore> {
  const teams = teamShares(results);
  const scores = new Map<string, RoundScore>();
  for (const field of fieldsOf(results)) {
    const places = field.map(({ place }) => place);
    for (const { member, place, forfeited } of field) {
      const own = shareOf(place, places);
      const share = (own + (teams.get(member) ?? own)) / 2;
      scores.set(member, { points: forfeited ? 0 : pointsForShare(share), place, of: field.length });
    }
  }
  return scores;
}
