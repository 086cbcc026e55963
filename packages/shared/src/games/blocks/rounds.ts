import { scale } from '../../engine/fixed';
import type { Outcome, SeatOutcome, Standing } from '../../engine/game';
import { weighted } from '../../engine/handicap';
import { at } from '../../engine/lists';
import { isPlaying } from './board';
import { createDealer } from './dealer';
import { type Player, piecesRng, type State, startRound } from './state';
import { tuning } from './tuning';

function lastedUntil({ board }: Player): number {
  return board.endFrame ?? Infinity;
}

/** By the frame at which each board ended, whatever the order in which the server heard of it. */
export function placeInRound(state: State, player: Player): number {
  return 1 + state.players.filter((other) => lastedUntil(other) > lastedUntil(player)).length;
}

/** Call after every command. */
export function decideRound(state: State): void {
  if (state.roundOverTick !== null) return;
  const { players } = state;
  const living = players.filter(({ board }) => isPlaying(board));
  if (living.length > (players.length > 1 ? 1 : 0)) return;
  const [survivor] = living;
  if (survivor) {
    // A slower seat may yet turn out to have lost first.
    if (players.some(({ board }) => (board.endFrame ?? -1) >= survivor.board.frame)) return;
    survivor.board.endFrame = survivor.board.frame;
  }
  state.roundOverTick = state.tick;
  for (const player of players) {
    player.inbox = [];
    player.playedFrames += player.board.frame - player.board.startFrame;
    if (placeInRound(state, player) === 1) player.wins++;
  }
}

/** Call on each tick. */
export function dealRoundIfDue(state: State): void {
  if (state.roundOverTick === null || state.tick < state.roundOverTick + tuning.roundResultFrames) return;
  const rng = piecesRng(state.rng);
  const startFrame = state.tick + tuning.roundCountdownFrames;
  state.round++;
  state.roundOverTick = null;
  for (const [seat, player] of state.players.entries()) {
    Object.assign(player, startRound(seat, createDealer(rng, state.withItems), startFrame, player.board.tally));
  }
}

export function outcomeOf(state: State): Outcome | null {
  if (state.roundOverTick === null || state.players.every(({ wins }) => wins < state.winsNeeded)) return null;
  return state.mode === 'versus' ? versusOutcome(state) : soloOutcome(state);
}

/** Boards that are still in are ranked by score. A Sprint counts lines, as a share of the usual goal. */
export function standingOf(state: State): Standing {
  const players = state.players.map((player) => {
    const framesSoFar = state.roundOverTick === null ? player.board.frame - player.board.startFrame : 0;
    return { ...player, playedFrames: player.playedFrames + framesSoFar };
  });
  const { seats } = (state.mode === 'versus' ? versusOutcome : soloOutcome)({ ...state, players });
  const progressOf = ({ board: { tally } }: Player, seat: number): number =>
    state.mode === 'sprint'
      ? Math.min(tuning.sprintLines, scale(tally.lines, tuning.sprintLines, state.course.goalLines ?? 1))
      : weighted(state, seat, tally.score);
  const measured = seats.map((each, seat) => ({ ...each, progress: progressOf(at(players, seat), seat) }));
  return {
    unit: state.mode === 'sprint' ? 'lines' : 'points',
    seats: measured.map((each) => ({
      ...each,
      place:
        each.place + measured.filter(({ place, progress }) => place === each.place && progress > each.progress).length,
    })),
  };
}

export function framesToMs(frames: number): number {
  return Math.round((frames * 1000) / tuning.framesPerSecond);
}

/** As in 1:05.30. */
export function clockText(frames: number): string {
  const hundredths = Math.floor(framesToMs(frames) / 10);
  return `${Math.floor(hundredths / 6000)}:${((hundredths % 6000) / 100).toFixed(2).padStart(5, '0')}`;
}

function perSecond(count: number, { playedFrames }: Player): number {
  return (count * tuning.framesPerSecond) / Math.max(1, playedFrames);
}

function piecesStat(player: Player): SeatOutcome['stats'][number] {
  return { label: 'Pieces/s', value: perSecond(player.board.tally.pieces, player).toFixed(2) };
}

function versusOutcome(state: State): Outcome {
  const { players, winsNeeded } = state;
  const isAhead = (a: Player, b: Player): boolean =>
    a.wins === b.wins ? lastedUntil(a) > lastedUntil(b) : a.wins > b.wins;
  const seats = players.map((player) => ({
    place: 1 + players.filter((other) => isAhead(other, player)).length,
    score: player.board.tally.score,
    stats: [
      ...(winsNeeded > 1 ? [{ label: 'Rounds', value: String(player.wins) }] : []),
      piecesStat(player),
      { label: 'Attack/min', value: perSecond(60 * player.board.tally.attack, player).toFixed(1) },
      { label: 'Items used', value: String(player.board.tally.itemsUsed) },
    ],
  }));
  const decided = winsNeeded > 1 ? `The winner took ${winsNeeded} rounds.` : 'One board was left standing.';
  const tied = seats.filter(({ place }) => place === 1).length > 1;
  return {
    result: 'finished',
    reason: tied ? 'The last boards filled up in the same frame.' : decided,
    seats,
    record: seats.find(({ place }) => place === 1)?.score ?? null,
  };
}

function soloOutcome(state: State): Outcome {
  const player = at(state.players, 0);
  const { score, lines } = player.board.tally;
  const time = clockText(player.playedFrames);
  const won = lines >= (state.course.goalLines ?? Infinity);
  const stats = [{ label: 'Lines', value: String(lines) }, { label: 'Time', value: time }, piecesStat(player)];
  const sprintRecord = won ? framesToMs(player.playedFrames) : null;
  return {
    result: won ? 'won' : 'lost',
    reason: won ? `${state.course.goalLines} lines cleared in ${time}.` : 'The stack reached the top.',
    seats: [{ place: 1, score, stats }],
    record: state.mode === 'sprint' ? sprintRecord : score,
  };
}
