import { at } from '../../../engine/lists';
import { fieldHeight, fieldWidth, visibleRows } from '../field';
import { waitingRows } from '../garbage';
import { spawnPose } from '../pieces';
import type { Landing } from '../routes';
import type { Board, Pose, Shape, Spin } from '../schemas';
import { attackFor, isDifficult } from '../scoring';
import { landingRow, masksOf, type Stack, stackAfter, stackOf } from '../stack';
import { tuning } from '../tuning';
import { findSlot, judgeStack, weights } from './judgement';

/** The budget: a search judges at most about `depth` × `beam` × 68 stacks, and pauses after each `stacksPerThought`. */
export const budget = { depth: 4, beam: 5, stacksPerThought: 420 };
/** About what a soft drop into a slot takes. */
const spinFrames = 40;

/** What to do with the falling piece. */
export interface Choice extends Pose {
  holds: boolean;
  spin: Spin;
}

/** Where a line of play has got to. */
interface Line {
  first: Choice | null;
  stack: Stack;
  hold: Shape | null;
  /** The index of the next piece to play. */
  next: number;
  streak: number;
  chain: boolean;
  waitingRows: number;
  /** What its moves have gained, and that with what its stack is worth. */
  gain: number;
  value: number;
}

export interface Opening {
  holds: boolean;
  shape: Shape;
  landings: readonly (Landing & { bias: number })[];
}

const distinctTurns: Record<Shape, number> = { O: 1, I: 2, S: 2, Z: 2, T: 4, J: 4, L: 4 };

/**
 * A beam search over the pieces that a person is shown. The first move is any that can be reached; later ones are
 * plain drops, and a T into a slot. It yields whenever it has done a thought's work.
 */
export function* searchAhead(board: Board, openings: Opening[], pressFrames: number): Generator<void, Choice | null> {
  const pieces = [board.falling.piece, ...board.queue.slice(0, tuning.previews)].map(({ shape }) => shape);
  const { streak, chain } = board;
  const start = { first: null, stack: stackOf(board.field), hold: board.hold?.shape ?? null, next: 0, streak, chain };
  const root: Line = { ...start, waitingRows: waitingRows(board), gain: 0, value: 0 };
  let best: Line[] = [];
  let judged = 0;

  const consider = (line: Line, holds: boolean, shape: Shape, pose: Pose, spin: Spin, cost: number): void => {
    const mask = at(masksOf(shape), pose.turn);
    if (pose.y + mask.bottom >= visibleRows) return;
    const { stack, lines } = stackAfter(line.stack, mask, pose.x, pose.y);
    const isHard = isDifficult(lines, spin);
    const attack =
      lines &&
      attackFor({ lines, spin, combo: line.streak, chained: line.chain && isHard, perfect: stack.length === 0 });
    const waste = (isHard ? 0 : weights.burn * lines) + (shape === 'T' && !isHard ? weights.wastedT : 0);
    const gain = line.gain + cost + weights.attack * attack + waste;
    const waiting = Math.max(0, line.waitingRows - attack);
    const chained = lines > 0 ? isHard : line.chain;
    const value = gain + judgeStack(stack, waiting) + (chained ? weights.chain : 0);
    judged++;
    if (best.length === budget.beam && value <= at(best, budget.beam - 1).value) return;
    // The same value is nearly always the same stack by another way.
    if (best.some((other) => other.value === value)) return;
    const place = best.findIndex((other) => other.value < value);
    best.splice(place < 0 ? best.length : place, 0, {
      first: line.first ?? { x: pose.x, y: pose.y, turn: pose.turn, spin, holds },
      stack,
      hold: holds ? at(pieces, line.next) : line.hold,
      next: line.next + (holds && line.hold === null ? 2 : 1),
      streak: lines > 0 ? line.streak + 1 : 0,
      chain: chained,
      waitingRows: waiting,
      gain,
      value,
    });
    best.length = Math.min(best.length, budget.beam);
  };

  const tryPiece = (line: Line, holds: boolean, shape: Shape): void => {
    const costOf = (presses: number): number => weights.frame * pressFrames * (presses + Number(holds));
    for (let turn = 0; turn < distinctTurns[shape]; turn++) {
      const mask = at(masksOf(shape), turn);
      for (let x = -mask.left; x + mask.left + mask.width <= fieldWidth; x++) {
        const pose = { x, y: landingRow(line.stack, mask, x, fieldHeight), turn };
        consider(line, holds, shape, pose, 'none', costOf(Math.abs(x - spawnPose.x) + Math.sign(turn)));
      }
    }
    const slot = shape === 'T' && findSlot(line.stack);
    if (slot) consider(line, holds, shape, slot, 'full', costOf(3) + weights.frame * spinFrames);
  };

  for (const { holds, shape, landings } of openings) {
    for (const landing of landings) {
      const frames = landing.route.frames + (holds ? pressFrames : 0);
      consider(root, holds, shape, landing, landing.spin, weights.frame * frames + landing.bias);
    }
  }
  // Finding the openings was work too.
  judged *= 3;
  for (let depth = 1; depth < budget.depth; depth++) {
    const beam = best;
    best = [];
    for (const line of beam) {
      if (judged >= budget.stacksPerThought) {
        judged = 0;
        yield;
      }
      const [shape, other] = [at(pieces, line.next), line.hold ?? at(pieces, line.next + 1)];
      tryPiece(line, false, shape);
      if (other !== shape) tryPiece(line, true, other);
    }
    if (best.length === 0) best = beam;
  }
  return best[0]?.first ?? null;
}
