import { type Award, type EntrantInfo, ranked } from '@coinop/shared/protocol/cup';
import { limits } from '@coinop/shared/protocol/limits';
import type { Cup, Entrant, Member, RoomRecord, RoundScore } from '../room-record';
import { maskedName } from './names';
import type { RoomState, Step } from './state';

/** An award that more than these would share is not given. */
const mostToShare = 3;

/** Whether the round that is being chosen or played is a tournament's last. */
export function isFinal({ kind, round, rounds }: Cup): boolean {
  return kind === 'tournament' && round === rounds;
}

/** The last round counts double. */
function pointsByRound({ rounds }: Cup, { scores }: Entrant): (number | null)[] {
  return scores.map((score, index) => score && score.points * (index === rounds - 1 ? 2 : 1));
}

function totalOf(cup: Cup, entrant: Entrant): number {
  return pointsByRound(cup, entrant).reduce<number>((sum, points) => sum + (points ?? 0), 0);
}

function count({ scores }: Entrant, place: number): number {
  return scores.filter((score) => score?.place === place && score.of > place && score.points > 0).length;
}

/** By points. Once a final has been played, its players come first, in the order in which they finished it. */
export function tableOf(cup: Cup): [Entrant, number][] {
  const inFinal = ({ id, scores }: Entrant): number =>
    cup.finalists.includes(id) && scores.length === cup.rounds ? (scores.at(-1)?.points ?? 0) : -1;
  const keyed = cup.entrants.map((entrant) => ({ entrant, final: inFinal(entrant), total: totalOf(cup, entrant) }));
  return ranked(keyed, (one, other) => other.final - one.final || other.total - one.total).map(
    ([{ entrant }, place]) => [entrant, place],
  );
}

/** The table with no ties, for seating: more wins, and then the better last round, go first. */
export function seedingOf(cup: Cup): Entrant[] {
  const last = ({ scores }: Entrant): number => scores.at(-1)?.points ?? 0;
  return tableOf(cup)
    .sort(([a, aPlace], [b, bPlace]) => aPlace - bPlace || count(b, 1) - count(a, 1) || last(b) - last(a))
    .map(([entrant]) => entrant);
}

/** `scores` is by member. */
export function enterScores(cup: Cup, scores: ReadonlyMap<string, RoundScore>): void {
  for (const entrant of cup.entrants) entrant.scores.push(scores.get(entrant.member) ?? null);
  for (const [entrant, place] of tableOf(cup)) entrant.places.push(entrant.scores.some(Boolean) ? place : null);
}

/** Gives each player a line of the table, and lets go of the lines that hold nothing. */
export function reviewEntrants({ record, inputs }: Step, cup: Cup): void {
  const members = new Map(record.members.map((member) => [member.id, member]));
  const seated = new Set(record.matches.flatMap(({ seats }) => seats.map(({ member }) => member)));
  const entered = new Set(cup.entrants.map(({ member }) => member));
  const enter = ({ id: member, name, alias, profile, bot }: Member): void => {
    const own = cup.entrants.find((each) => profile !== null && each.profile === profile && !members.has(each.member));
    const none = Array.from({ length: cup.round - 1 }, () => null);
    // The round that is on may yet score for the member that it was.
    if (own && cup.phase !== 'play') own.member = member;
    if (!own)
      cup.entrants.push({ id: inputs.newId(), member, name, alias, profile, bot, scores: none, places: [...none] });
  };
  if (cup.phase !== 'over') {
    for (const member of record.members) if (member.role === 'player' && !entered.has(member.id)) enter(member);
    const isIn = ({ member }: Entrant): boolean =>
      members.get(member)?.role === 'player' || (cup.phase === 'play' && (members.has(member) || seated.has(member)));
    cup.entrants = cup.entrants.filter((entrant) => isIn(entrant) || entrant.scores.some(Boolean));
  }
  if (cup.entrants.length > 2 * limits.members) {
    const last = seedingOf(cup).findLast(({ member }) => !members.has(member));
    cup.entrants = cup.entrants.filter((entrant) => entrant !== last);
  }
  for (const entrant of cup.entrants) {
    const { name, alias, profile, bot } = members.get(entrant.member) ?? entrant;
    Object.assign(entrant, { name, alias, profile, bot });
  }
}

/** For someone who is kicked, whose name may be the reason. */
export function dropEntrant({ cup }: RoomRecord, member: string): void {
  if (!cup) return;
  cup.entrants = cup.entrants.filter((entrant) => entrant.member !== member);
  delete cup.votes[member];
}

export function describeTable(state: RoomState): EntrantInfo[] {
  const { cup } = state.record;
  if (!cup) return [];
  const places = new Map(tableOf(cup));
  return cup.entrants.map((entrant) => {
    const { id, member, bot, scores } = entrant;
    const [place = 1, last] = [places.get(entrant), scores.at(-1)];
    return {
      ...{ id, member, name: maskedName(state, entrant), bot },
      ...{ place, before: entrant.places.at(-2) ?? place },
      ...{ points: totalOf(cup, entrant), rounds: pointsByRound(cup, entrant) },
      last: last && last.of > 0 ? { place: last.place, of: last.of } : null,
    };
  });
}

/** What each award measures. It takes more than 0 to win it. */
const measures: Record<Award['award'], (entrant: Entrant) => number> = {
  wins: (entrant) => count(entrant, 1),
  seconds: (entrant) => count(entrant, 2),
  comeback: ({ places }) => Math.max(...places.map((place) => place ?? 0)) - (places.at(-1) ?? Infinity),
  steadiness: ({ scores }) => (scores.length > 2 ? Math.min(...scores.map((score) => score?.points ?? 0)) : 0),
};

export function awardsOf({ entrants }: Cup): Award[] {
  return (Object.keys(measures) as Award['award'][]).flatMap((award) => {
    const value = Math.max(0, ...entrants.map(measures[award]));
    const winners = entrants.filter((entrant) => measures[award](entrant) === value);
    return value > 0 && winners.length <= mostToShare ? { award, value, entrants: winners.map(({ id }) => id) } : [];
  });
}
