import type { CommonLevel } from '../../engine/game';
import { at } from '../../engine/lists';
import { below, type Rng } from '../../engine/rng';
import { type Drop, ratedDrops } from './drops';
import { entering } from './locking';
import { fits } from './pieces';
import { turned } from './rotation';
import type { Board, Falling, Key } from './schemas';

export interface Skill {
  /** Before the first press for a piece, and between presses. */
  thinkFrames: number;
  pressFrames: number;
  /** How far it misjudges a landing's value. With none, bots on the same pieces would build the same stack. */
  blur: number;
  holds: boolean;
  savesForQuads: boolean;
  /** Whether it aims at the highest stack, or at anyone. */
  aims: boolean;
  /** Between items. */
  itemFrames: number;
}

export const skills: Record<CommonLevel, Skill> = {
  easy: {
    thinkFrames: 48,
    pressFrames: 15,
    blur: 220,
    holds: false,
    savesForQuads: false,
    aims: false,
    itemFrames: 300,
  },
  normal: { thinkFrames: 21, pressFrames: 9, blur: 60, holds: true, savesForQuads: true, aims: true, itemFrames: 150 },
  hard: { thinkFrames: 6, pressFrames: 6, blur: 45, holds: true, savesForQuads: true, aims: true, itemFrames: 45 },
};

/** A bot plays an invisible field from memory, which is this much less sure. */
export const hiddenBlur = 260;

/** Decides a bot's keys, one at a time. A call searches at most one piece's landings. */
export class Pilot {
  private plan: { pieceId: number; goal: Drop; weighedHold: boolean } | null = null;
  private pressFrame = 0;

  constructor(
    private readonly skill: Skill,
    private readonly rng: Rng,
  ) {}

  /** Makes it look again, after something other than its own keys has changed the board. */
  forget(): void {
    this.plan = null;
  }

  key(board: Board, frame: number): Key | null {
    const { plan, skill } = this;
    const { falling } = board;
    if (plan?.pieceId !== falling.piece.id) {
      const weighedHold = board.holdUsed || !skill.holds;
      this.plan = { pieceId: falling.piece.id, goal: this.bestFor(board, falling), weighedHold };
      if (!board.holdUsed) this.pressFrame = Math.max(this.pressFrame, frame + skill.thinkFrames - skill.pressFrames);
      return null;
    }
    if (frame < this.pressFrame) return null;
    const key = plan.weighedHold || !this.prefersHold(board, plan.goal) ? keyToward(board, plan.goal) : 'hold';
    plan.weighedHold = true;
    if (key === null) this.forget();
    else this.pressFrame = frame + skill.pressFrames;
    return key;
  }

  private prefersHold(board: Board, goal: Drop): boolean {
    const other = board.hold ?? at(board.queue, 0);
    return this.bestFor(board, entering(board.field, other).falling).value > goal.value;
  }

  private bestFor(board: Board, falling: Falling): Drop {
    const blur = this.skill.blur + (board.frame < board.hiddenUntilFrame ? hiddenBlur : 0);
    let best: Drop = { x: falling.x, turn: falling.turn, value: -Infinity };
    for (const drop of ratedDrops(board.field, falling.piece.shape, falling, this.skill.savesForQuads)) {
      const value = drop.value + below(this.rng, blur);
      if (value > best.value) best = { ...drop, value };
    }
    return best;
  }
}

/** Null if the way is blocked. */
function keyToward({ field, falling }: Board, goal: Drop): Key | null {
  const { piece, x, y, turn } = falling;
  if (turn !== goal.turn) {
    const way = at(['cw', 'half', 'ccw'] as const, (goal.turn - turn + 3) % 4);
    return turned(field, piece.shape, falling, way) ? way : null;
  }
  if (x === goal.x) return 'drop';
  if (!fits(field, piece.shape, x + Math.sign(goal.x - x), y, turn)) return null;
  return goal.x < x ? 'left' : 'right';
}
