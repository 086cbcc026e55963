import type { BotLevel, Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import { below, type Rng } from '../../engine/rng';
import { heightOf } from './field';
import { items } from './items';
import { entering } from './locking';
import { fits } from './pieces';
import { type Placement, placements } from './placement';
import { turned } from './rotation';
import type { Board, Falling, Key, PublicView } from './schemas';
import { isLiving } from './targets';

interface Skill {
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

export const skills: Record<BotLevel, Skill> = {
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
const hiddenBlur = 260;
/** It helps itself once its stack is this high, or sooner if items queue up behind. */
const troubleRows = 9;
const crowdedBar = 3;

/** Decides a bot's keys, one at a time. A call searches at most one piece's landings. */
export class Pilot {
  private plan: { pieceId: number; goal: Placement; weighedHold: boolean } | null = null;
  private pressFrame = 0;
  private itemFrame = 0;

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

  /** The seat to fire the oldest item at now, if any. */
  target(board: Board, view: PublicView, seat: Seat, frame: number): Seat | null {
    const [item] = board.items;
    if (item === undefined) this.itemFrame = frame + this.skill.itemFrames;
    if (item === undefined || frame < this.itemFrame) return null;
    this.itemFrame = frame + this.skill.itemFrames;

    const ownRows = heightOf(board.field);
    const crowded = board.items.length >= crowdedBar;
    const rivals = view.boards
      .map(({ field, hidden }, other) => ({ seat: other, rows: hidden ? troubleRows : heightOf(field) }))
      .filter((rival) => rival.seat !== seat && isLiving(view, rival.seat))
      .sort((a, b) => a.rows - b.rows);
    const [lowest] = rivals;
    switch (at(items, item).aim) {
      case 'self':
        return ownRows >= troubleRows || (crowded && ownRows > 0) ? seat : null;
      case 'rival':
        return rivals.at(this.skill.aims ? -1 : below(this.rng, rivals.length))?.seat ?? null;
      case 'trade':
        return lowest && ownRows - lowest.rows >= (crowded ? 0 : troubleRows / 2) ? lowest.seat : null;
    }
  }

  private prefersHold(board: Board, goal: Placement): boolean {
    const other = board.hold ?? at(board.queue, 0);
    return this.bestFor(board, entering(board.field, other).falling).value > goal.value;
  }

  private bestFor(board: Board, falling: Falling): Placement {
    const blur = this.skill.blur + (board.frame < board.hiddenUntilFrame ? hiddenBlur : 0);
    let best: Placement = { x: falling.x, turn: falling.turn, value: -Infinity };
    for (const placement of placements(board.field, falling.piece.shape, falling, this.skill.savesForQuads)) {
      const value = placement.value + below(this.rng, blur);
      if (value > best.value) best = { ...placement, value };
    }
    return best;
  }
}

/** Null if the way is blocked. */
function keyToward({ field, falling }: Board, goal: Placement): Key | null {
  const { piece, x, y, turn } = falling;
  if (turn !== goal.turn) {
    const way = at(['cw', 'half', 'ccw'] as const, (goal.turn - turn + 3) % 4);
    return turned(field, piece.shape, falling, way) ? way : null;
  }
  if (x === goal.x) return 'drop';
  if (!fits(field, piece.shape, x + Math.sign(goal.x - x), y, turn)) return null;
  return goal.x < x ? 'left' : 'right';
}
