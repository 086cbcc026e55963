import { isPlaying } from './board';
import { createDealer } from './dealer';
import { type Player, piecesRng, type State, startRound } from './state';
import { tuning } from './tuning';

/** A team lasts as long as its last board. */
export function lastedUntil({ players }: State, { side }: Player): number {
  let frame = 0;
  for (const player of players) if (player.side === side) frame = Math.max(frame, player.board.endFrame ?? Infinity);
  return frame;
}

/** By the frame at which each board ended, whatever the order in which the server heard of it. */
export function placeInRound(state: State, player: Player): number | null {
  const frame = lastedUntil(state, player);
  return frame === Infinity ? null : 1 + state.players.filter((other) => lastedUntil(state, other) > frame).length;
}

/** Call after every command. */
export function decideRound(state: State): void {
  if (state.roundOverTick !== null) return;
  const { players } = state;
  const living = players.filter(({ board }) => isPlaying(board));
  const [survivor] = living;
  if (survivor) {
    if (players.length === 1 || living.some(({ side }) => side !== survivor.side)) return;
    // A slower seat may yet turn out to have lost first.
    const reached = Math.max(...living.map(({ board }) => board.frame));
    if (players.some(({ side, board }) => side !== survivor.side && (board.endFrame ?? -1) >= reached)) return;
    for (const { board } of living) board.endFrame = board.frame;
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
    Object.assign(player, startRound(seat, createDealer(rng, state.items), startFrame, player.board.tally));
  }
}
