import { createRng, pick, shuffled } from '@coinop/shared/engine/rng';
import { en, phrase } from '@coinop/shared/i18n/translate';
import { ballotSize } from '@coinop/shared/protocol/cup';
import { Refused } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import type { Choice } from '@coinop/shared/protocol/room';
import { keyOf, type Selection } from '../../matches/catalog';
import type { Cup, Member } from '../room-record';
import { isFinal } from './cup-table';
import { playedOn, runningCup, type Step } from './state';

/** What a game must be to suit these players, the most important first. */
function wishesOf(
  { state, record }: Step,
  cup: Cup,
  players: readonly Member[],
): ((selection: Selection) => boolean)[] {
  const hasKeyboards = players.every(
    ({ id }) => (state.devices.get(id) ?? 'keyboard') === 'keyboard' && !state.screenOf.has(id),
  );
  const sharing = new Map<unknown, number>();
  for (const screen of players.flatMap(({ id }) => playedOn(state, id) ?? []))
    sharing.set(screen, (sharing.get(screen) ?? 0) + 1);
  const mostOnOneScreen = Math.max(0, ...sharing.values());
  return [
    ({ game }) => game.devicesOption === undefined || record.policy.devices === true || hasKeyboards,
    ({ mode }) => mostOnOneScreen <= limits.heatsShown * mode.maxSeats,
    ({ mode }) => players.length >= mode.minSeats,
    ({ mode }) => !isFinal(cup) || mode.isContest === true,
  ];
}

/** Of the games that suit the players, those that have been played least, and then offered least. */
export function drawBallot(step: Step, cup: Cup, players: readonly Member[]): Choice[] {
  let games = shuffled(createRng(step.inputs.newSeed()), cup.pool);
  for (const isMet of wishesOf(step, cup, players)) {
    const fitting = games.filter(({ choice }) => {
      const selection = step.state.pool.get(keyOf(choice));
      return selection && isMet(selection);
    });
    if (fitting.length > 0) games = fitting;
  }
  const drawn = games
    .sort((one, other) => one.played - other.played || one.offered - other.offered)
    .slice(0, ballotSize);
  for (const game of drawn) game.offered++;
  return drawn.map(({ choice }) => choice);
}

export function vote({ record }: Step, member: Member, pick: number): void {
  const cup = runningCup(record);
  if (cup?.phase !== 'vote') throw new Refused('not-allowed', en('No vote is open.'));
  if (member.role !== 'player') throw new Refused('not-allowed', en('Only players vote. Take a seat first.'));
  if (pick >= cup.ballot.length) throw new Refused('bad-message', `pick: the ballot ends at ${cup.ballot.length - 1}.`);
  const known = cup.votes[member.id];
  if (known?.pick === pick) return;
  const changes = known ? known.changes + 1 : 0;
  if (changes > limits.voteChanges) {
    throw new Refused('rate-limited', phrase('You can change your vote {most} times.', { most: limits.voteChanges }));
  }
  cup.votes[member.id] = { pick, changes };
}

export function countVotes({ ballot, votes }: Cup): number[] {
  const picks = Object.values(votes);
  return ballot.map((_, index) => picks.filter(({ pick }) => pick === index).length);
}

/** Chance settles a tie. */
export function winnerOf({ inputs }: Step, cup: Cup): Choice {
  const votes = countVotes(cup);
  const leaders = cup.ballot.filter((_, index) => votes[index] === Math.max(...votes));
  return pick(createRng(inputs.newSeed()), leaders);
}
