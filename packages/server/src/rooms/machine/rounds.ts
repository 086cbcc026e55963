import { at, times } from '@coinop/shared/engine/lists';
import { areStandard, termsOf } from '@coinop/shared/engine/options';
import { en, phrase } from '@coinop/shared/i18n/translate';
import { pointsFor } from '@coinop/shared/protocol/credit';
import { Refused } from '@coinop/shared/protocol/errors';
import { isRemote, type Result } from '@coinop/shared/protocol/room';
import type { ResultMessage } from '@coinop/shared/protocol/server-messages';
import type { Ending } from '../../matches/ending';
import type { Opening } from '../../matches/opening';
import type { Member, RoomMatch, RoomRecord, SeatRecord } from '../room-record';
import { followedBy } from './following';
import { adjustHandicaps } from './handicaps';
import { dealHeats } from './heats';
import { unusedAlias } from './names';
import { resume } from './opening';
import { fieldsOf, raceOf } from './rankings';
import { movesRatings, resultOf, unratedBecause } from './results';
import { botLoadout, playersOf, rotate } from './roster';
import { choose } from './selection';
import { findMember, heldSeats, isPresent, playedOn, runningCup, type Step, seatedOn } from './state';

type Entrant = Pick<Member, 'id' | 'name' | 'alias' | 'profile' | 'bot' | 'loadout' | 'handicap'>;

export function refuseDuringRound({ matches }: RoomRecord): void {
  if (matches.length > 0) throw new Refused('not-allowed', en('A match is running. Wait for its end, or stop it.'));
}

export function refuseDuringCup(record: RoomRecord): void {
  const cup = runningCup(record);
  if (cup)
    throw new Refused(
      'not-allowed',
      cup.kind === 'cup'
        ? en('A cup is running. Wait for its end, or stop it.')
        : en('A tournament is running. Wait for its end, or stop it.'),
    );
  refuseDuringRound(record);
}

/** Heats for these players in the chosen mode, in which those who share a screen stay together. */
export function heatsFor({ state }: Step, players: readonly Member[]): Member[][] {
  return dealHeats(players, state.selection.mode.maxSeats, (player) => playedOn(state, player.id) ?? player);
}

/** As many heats as it takes to seat every player. */
export function dealRound(step: Step): Member[][] {
  const { mode } = step.state.selection;
  const players = playersOf(step.record);
  if (players.length < mode.minSeats) {
    throw new Refused(
      'not-allowed',
      phrase('{mode} needs {least, plural, =1 {a player} other {# players}}. Invite a friend or add a bot.', {
        mode: { key: mode.title },
        least: mode.minSeats,
      }),
    );
  }
  return heatsFor(step, players);
}

/** A round of what the host has chosen, for every player. */
export function startChosen(step: Step, { selection, ...opening }: Opening): void {
  dealRound(step);
  if (selection) choose(step, selection);
  startRound(step, dealRound(step), opening);
  step.record.cup = null;
}

/** Starts a match for each heat, all on one seed. */
export function startRound(
  step: Step,
  heats: readonly Member[][],
  opening: Opening & { limitSeconds?: number } = {},
): void {
  const { limitSeconds, moment } = opening;
  const { record, state, inputs, emit } = step;
  const { game, mode, choice, document, isShelved } = state.selection;
  const [seed, round] = [opening.seed ?? inputs.newSeed(), heats.length > 1 ? inputs.newId() : null];
  const isCompetitive = game.shortRounds && (mode.isContest || heats.length > 1 || limitSeconds !== undefined);
  record.results = [];
  for (const member of record.members) member.ready = !isRemote(member);
  for (const [heat, members] of heats.entries()) {
    const { seats: least = mode.minSeats, seat: first = 0 } = choice.takeover ?? {};
    const all = [...members, ...times(Math.max(0, least - members.length), (index) => filler(step, index))];
    const sitters = [...all.slice(all.length - first), ...all.slice(0, all.length - first)];
    const [id, seats, handicaps] = [inputs.newId(), sitters.map(seatFor), sitters.map(({ handicap }) => handicap)];
    const wishes = seats.map(({ loadout }) => loadout);
    const { start, loadouts } = moment ? resume(game, moment, seed, wishes) : { start: null, loadouts: wishes };
    for (const [seat, each] of seats.entries()) each.loadout = at(loadouts, seat);
    const terms = termsOf(
      moment ?? { handicaps: isCompetitive && handicaps.some(Boolean) ? handicaps : undefined, limitSeconds },
    );
    const byShelf = isShelved ? unratedBecause.shelf : null;
    const byOptions = areStandard(mode, choice.options) ? byShelf : unratedBecause.options;
    const byHandicap = terms.handicaps ? unratedBecause.handicap : byOptions;
    const byBots = seats.some(({ bot }) => bot !== null) ? unratedBecause.bots : byHandicap;
    const unrated = moment ? unratedBecause.takeover : byBots;
    const fairness = members.some((each) => isRemote(each) && !isPresent(state, each.id)) && { isUnfair: true };
    record.matches.push({
      id,
      heat,
      choice,
      timing: game.timing,
      seats,
      ...terms,
      pausedBy: null,
      unrated,
      ...fairness,
    });
    const setup = { choice, document, loadouts, ...terms };
    emit({
      type: 'start-match',
      record: { version: 2, id, rulesVersion: game.rulesVersion, seed, ...setup, start },
      round,
      bots: botLevelsOf({ seats }),
    });
  }
}

export function stopRound({ record, emit }: Step, reason: string): void {
  for (const { id } of record.matches) emit({ type: 'stop-match', match: id, reason });
}

/** A level for each seat that one of the server's own bots owns. */
export function botLevelsOf({ seats }: Pick<RoomMatch, 'seats'>): Exclude<SeatRecord['bot'], 'outside'>[] {
  return seats.map(({ bot }) => (bot === 'outside' ? null : bot));
}

function seatFor({ id, name, alias, profile, bot, loadout }: Entrant): SeatRecord {
  const fresh = { status: 'held', pausesUsed: 0, standInMs: 0, standInSinceMs: null } as const;
  return { member: id, name, alias, profile, bot, loadout, ...fresh };
}

/** A bot for a heat that is too small for its mode. It is no member of the room. */
function filler({ record, state, inputs }: Step, turn: number): Entrant {
  const id = inputs.newId();
  const name = unusedAlias(record, id);
  return {
    id,
    name,
    alias: name,
    profile: null,
    bot: 'normal',
    handicap: 0,
    loadout: botLoadout(state.selection.mode, turn),
  };
}

/** The result, the evening's points and the end of the match are one change, and so are stored in one write. */
export function endMatch(step: Step, id: string, ending: Ending): void {
  const { record, inputs, emit } = step;
  const match = record.matches.find((each) => each.id === id);
  if (!match) return;
  const result = resultOf(record, match, ending, inputs.progressOf(id)?.playedMs ?? 0);
  if (movesRatings(step.state.selection.mode, match, result)) result.movesRatings = true;
  for (const [seat, seatResult] of result.seats.entries()) {
    const member = findMember(record, match.seats[seat]?.member ?? null);
    if (member) member.points += pointsFor(result, seatResult);
  }
  emit({ type: 'store-result', result, profiles: match.seats.map(({ profile }) => profile) });
  closeMatch(step, match, result);
}

/** Takes a match out of the round, and tells those who were following it why. */
export function closeMatch(step: Step, match: RoomMatch, result: Result): void {
  const { state, record, emit } = step;
  const isUntold = state.retrying !== null && result.result === 'abandoned';
  const members = result.seats.length > 0 ? match.seats.map(({ member }) => member) : [];
  const message: ResultMessage = { ...result, type: 'result', saved: true, members };
  const followers = [...state.connections.values()].filter(
    (connection) =>
      match.seats.some(({ member }) => seatedOn(connection).includes(member)) ||
      followedBy(record, connection)[0]?.match === match,
  );
  if (!isUntold)
    emit({ type: 'tell', to: followers.map(({ id }) => id), message: state.restrictions.maskResult(message) });
  record.matches = record.matches.filter((other) => other !== match);
  record.results = [...record.results, message];
  state.attendance.delete(match.id);
  if (result.result === 'abandoned') runningCup(record)?.excused.push(...heldSeats(match).map(({ member }) => member));
  if (record.matches.length === 0) endRound(step);
}

function endRound(step: Step): void {
  const { record, emit } = step;
  emit({ type: 'round-ended', matches: record.results.map((each) => each.match) });
  // Each has had a point for playing. A race adds one for each racer placed below, as a match does.
  const race = raceOf(record.results);
  for (const { member: id, place } of race) {
    const member = findMember(record, id);
    if (member) member.points += race.filter((other) => other.place > place).length;
  }
  if (record.policy.autoHandicaps) adjustHandicaps(record.members, fieldsOf(record.results));
  rotate(step, new Set(record.results.flatMap(({ members }) => members)));
}
