import { between, chance, createRng, pick } from '../../../engine/rng';
import type { SimulatedPlayer } from '../../../netcode/simulator';
import { Pilot, skills } from '../pilot';
import { keys } from '../schemas';
import type { Blocks } from '../state';
import { seatsByNumber, targetAction } from '../targets';

/**
 * Plays a simulated player's keyboard from what is on their screen: mostly well, with keys held for uneven times,
 * stray presses, and pieces left to lock by timer.
 */
export function playByHand(player: SimulatedPlayer<Blocks>, seed: string): void {
  const rng = createRng(seed, `hands ${player.seat}`);
  const pilot = new Pilot(skills.hard, rng);
  const releases = new Map<string, number>();
  let restUntilMs = 0;
  player.onFrame = ({ predicted, phase, view, seat }, nowMs) => {
    const hold = (action: string, ms: number): void => {
      player.input.release(action, nowMs);
      player.input.press(action, action, nowMs);
      releases.set(action, nowMs + ms);
    };
    for (const [action, atMs] of releases) if (atMs <= nowMs) player.input.release(action, nowMs);
    if (phase !== 'playing' || !predicted || predicted.board.endFrame !== null || nowMs < restUntilMs) return;
    const { board } = predicted;
    const key = pilot.key(board, board.frame);
    if (key === 'drop' && chance(rng, 6)) {
      hold('soft', 1500);
      restUntilMs = nowMs + 1520;
    } else if (key) {
      hold(key, between(rng, 5, 70));
    }
    if (chance(rng, 1, 400)) hold(pick(rng, keys), between(rng, 1, 400));
    if (board.items.length > 0 && chance(rng, 2)) {
      const order = seatsByNumber(seat, view.boards.length);
      hold(targetAction(between(rng, 1, order.length)), 30);
      hold('fire', 30);
    }
  };
}
