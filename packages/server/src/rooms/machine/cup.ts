import { clamp } from '@coinop/shared/engine/fixed';
import { createRng, shuffled } from '@coinop/shared/engine/rng';
import { en } from '@coinop/shared/i18n/translate';
import type { CupInfo, CupPlan } from '@coinop/shared/protocol/cup';
import { Refused } from '@coinop/shared/protocol/errors';
import { keyOf, type Selection } from '../../matches/catalog';
import type { Cup, Member, RoundScore } from '../room-record';
import { countVotes, drawBallot, winnerOf } from './ballot';
import { awardsOf, enterScores, isFinal, reviewEntrants, seedingOf } from './cup-table';
import { hasBeenAway } from './membership';
import { pointsForShare, scoreRound } from './rankings';
import { admitQueued, playersOf } from './roster';
import { heatsFor, refuseDuringCup, startRound, stopRound } from './rounds';
import { choose } from './selection';
import { findMember, isPresent, type RoomState, runningCup, type Step } from './state';

/** With a match's own countdown, they keep the wait between two rounds under 20 s. */
const phaseMs = { vote: 11_000, card: 5000 };
/** The standings move during the vote, so it lasts this long even when all have voted. */
const shortestVoteMs = 6000;
/** Someone who has been away for less is probably reloading, and gets a seat. */
const expectedBackMs = 10_000;
const mostFinalists = 8;

export function startCup(step: Step, plan: CupPlan, pool: readonly Selection[]): void {
  const { record, state, inputs } = step;
  refuseDuringCup(record);
  const willing = record.members.filter(
    ({ id, role, queued }) => role === 'player' || (queued && isPresent(state, id)),
  );
  if (willing.length < 2)
    throw new Refused(
      'not-allowed',
      plan.kind === 'cup'
        ? en('A cup needs 2 players. Invite a friend or add a bot.')
        : en('A tournament needs 2 players. Invite a friend or add a bot.'),
    );
  record.policy = { ...record.policy, seating: 'heats' };
  record.results = [];
  admitQueued(step);
  state.pool = new Map(pool.map((selection) => [keyOf(selection.choice), selection]));
  record.cup = {
    ...plan,
    ...{ id: inputs.newId(), round: 1, phase: 'vote', pausedBy: null, ballot: [], votes: {} },
    ...{ entrants: [], excused: [], finalists: [], awards: [] },
    pool: [...state.pool.values()].map(({ choice }) => ({ choice, offered: 0, played: 0 })),
  };
  openVote(step, record.cup);
}

/** A vote or a card that a restart has cut short gets its whole time again. */
export function restoreCup(step: Step, pool: readonly Selection[]): void {
  const cup = runningCup(step.record);
  if (cup?.phase === 'vote' || cup?.phase === 'card') enterPhase(step, cup, cup.phase);
  keepInPool(step, pool);
}

/** Takes all other games out of the cup. */
export function keepInPool(step: Step, pool: readonly Selection[]): void {
  const { state, record } = step;
  const cup = runningCup(record);
  if (!cup) return;
  state.pool = new Map(pool.map((selection) => [keyOf(selection.choice), selection]));
  cup.pool = cup.pool.filter(({ choice }) => state.pool.has(keyOf(choice)));
  const needed = { vote: cup.ballot, card: [record.choice], play: [], over: [] }[cup.phase];
  if (needed.some((choice) => !state.pool.has(keyOf(choice)))) openVote(step, cup);
}

export function pauseCup({ record }: Step, host: Member, paused: boolean): void {
  const cup = runningCup(record);
  if (cup) cup.pausedBy = paused ? (cup.pausedBy ?? host.id) : null;
}

/** A press that was meant for the card must not drop the round that has just begun. */
export function skip(step: Step, phase: Cup['phase']): void {
  const cup = runningCup(step.record);
  if (!cup) throw new Refused('not-allowed', en('No cup is running.'));
  if (cup.phase !== phase) return;
  cup.pausedBy = null;
  if (cup.phase === 'play') {
    stopRound(step, en('The host skipped the round.'));
    openVote(step, cup);
  } else {
    step.state.countdown = { leftMs: 0, atMs: null };
  }
}

/** The table stands as it is. A cup with no round played leaves nothing behind. */
export function endCup({ record, state }: Step, cup: Cup): void {
  const played = cup.round - 1;
  cup.entrants = cup.entrants.filter(({ scores }) => scores.some(Boolean));
  Object.assign(cup, {
    phase: 'over',
    round: played,
    pausedBy: null,
    pool: [],
    ballot: [],
    votes: {},
    awards: awardsOf(cup),
  });
  if (played < cup.rounds) cup.finalists = [];
  if (played === 0) record.cup = null;
  state.pool = new Map();
}

/** Moves a cup on whenever its round is over or its time is up. It waits only for a pause, a drain or an empty room. */
export function reviewCup(step: Step): void {
  const { record } = step;
  const { cup } = record;
  if (!cup) return;
  reviewEntrants(step, cup);
  if (cup.pausedBy !== null && !findMember(record, cup.pausedBy)) cup.pausedBy = null;
  if (record.matches.length > 0) return;
  if (cup.phase === 'play') closeRound(step, cup);
  if (cup.phase === 'vote' && isTimeUp(step, cup)) showCard(step, cup);
  if (cup.phase === 'card' && isTimeUp(step, cup)) playRound(step, cup);
}

export function describeCup({ record: { cup }, countdown }: RoomState): CupInfo | null {
  if (!cup) return null;
  const { id, kind, rounds, seconds, round, phase, ballot, finalists, awards } = cup;
  const secondsLeft = phase === 'vote' || phase === 'card' ? Math.max(0, Math.ceil(countdown.leftMs / 1000)) : null;
  const paused = cup.pausedBy !== null;
  return {
    id,
    kind,
    rounds,
    seconds,
    round,
    phase,
    secondsLeft,
    paused,
    ballot,
    votes: countVotes(cup),
    finalists,
    awards,
  };
}

function enterPhase({ state }: Step, cup: Cup, phase: keyof typeof phaseMs): void {
  cup.phase = phase;
  state.countdown = { leftMs: phaseMs[phase], atMs: null };
}

function isTimeUp({ state, record, nowMs, isDue }: Step, cup: Cup): boolean {
  const isRunning = cup.pausedBy === null && state.life.is === 'occupied' && !state.restrictions.isDraining;
  const leftMs = state.countdown.leftMs - (nowMs - (state.countdown.atMs ?? nowMs));
  state.countdown = { leftMs, atMs: isRunning ? nowMs : null };
  if (!isRunning) return false;
  // Once a second, so that the time is told.
  if (leftMs > 0) isDue(nowMs + (leftMs % 1000 || 1000));
  const hasVoted = ({ id }: Member): boolean => id in cup.votes || !isPresent(state, id);
  const mayClose = cup.phase === 'vote' && leftMs <= phaseMs.vote - shortestVoteMs;
  return leftMs <= 0 || (mayClose && playersOf(record).every(hasVoted));
}

function playersToSeat(step: Step): Member[] {
  return playersOf(step.record).filter(({ id }) => !hasBeenAway(step, id, expectedBackMs));
}

function openVote(step: Step, cup: Cup): void {
  if (cup.round > cup.rounds || cup.pool.length === 0) {
    endCup(step, cup);
    return;
  }
  Object.assign(cup, { ballot: drawBallot(step, cup, playersToSeat(step)), votes: {}, finalists: [] });
  enterPhase(step, cup, 'vote');
  step.emit({ type: 'check-content', hashes: cup.ballot.flatMap(({ content }) => content?.hash ?? []) });
}

function showCard(step: Step, cup: Cup): void {
  const selection = step.state.pool.get(keyOf(winnerOf(step, cup)));
  if (selection) choose(step, selection);
  enterPhase(step, cup, 'card');
  dealCupRound(step, cup);
}

/** It also names the finalists. */
function dealCupRound(step: Step, cup: Cup): Member[][] {
  const players = new Map(playersToSeat(step).map((member) => [member.id, member]));
  const { maxSeats } = step.state.selection.mode;
  const seeding = seedingOf(cup).filter(({ member }) => players.has(member));
  const seeded = seeding.flatMap(({ member }) => players.get(member) ?? []);
  if (cup.kind === 'cup' || cup.round === 1) {
    const mixed = shuffled(createRng(step.inputs.newSeed()), [...players.values()]);
    // In one heat, players keep their seats and so their colours.
    return heatsFor(step, players.size > maxSeats ? mixed : [...players.values()]);
  }
  if (!isFinal(cup)) return heatsFor(step, seeded);
  const count = clamp(Math.ceil(seeded.length / 2), 2, Math.min(mostFinalists, maxSeats > 1 ? maxSeats : Infinity));
  cup.finalists = seeding.slice(0, count).map(({ id }) => id);
  return [...heatsFor(step, seeded.slice(0, count)), ...heatsFor(step, seeded.slice(count))];
}

function playRound(step: Step, cup: Cup): void {
  if (playersToSeat(step).length === 0) return;
  Object.assign(cup, { phase: 'play', excused: [] });
  for (const game of cup.pool) if (keyOf(game.choice) === keyOf(step.record.choice)) game.played++;
  startRound(step, dealCupRound(step, cup), { limitSeconds: cup.seconds });
}

/** A round in which no heat was played to its end is played again. */
function closeRound(step: Step, cup: Cup): void {
  const scores = scoreRound(step.record.results);
  if (scores.size > 0) {
    const average: RoundScore = { points: pointsForShare(0.5), place: 0, of: 0 };
    enterScores(cup, new Map([...cup.excused.map((member) => [member, average] as const), ...scores]));
    cup.round++;
  }
  openVote(step, cup);
}
