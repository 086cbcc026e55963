import type { Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import { below, type Rng } from '../../engine/rng';
import { heightOf } from './field';
import { items } from './items';
import type { Skill } from './pilot';
import type { Board, PublicView } from './schemas';
import { isLiving } from './targets';

/** A bot helps itself once its stack is this high, or sooner if items queue up behind. */
const troubleRows = 9;
const crowdedBar = 3;

/** Decides when a bot uses its items, and on whom. */
export class ItemAim {
  private itemFrame = 0;

  constructor(
    private readonly skill: Skill,
    private readonly rng: Rng,
    private readonly seat: Seat,
    private readonly sides: readonly number[],
  ) {}

  /** The seat to fire the oldest item at now, if any. */
  target(board: Board, view: PublicView, frame: number): Seat | null {
    const { seat, sides, skill } = this;
    const [item] = board.items;
    if (item === undefined) this.itemFrame = frame + skill.itemFrames;
    if (item === undefined || frame < this.itemFrame) return null;
    this.itemFrame = frame + skill.itemFrames;

    const ownRows = heightOf(board.field);
    const crowded = board.items.length >= crowdedBar;
    const living = view.boards
      .map(({ field, hidden }, other) => ({ seat: other, rows: hidden ? troubleRows : heightOf(field) }))
      .filter((other) => other.seat !== seat && isLiving(view, other.seat))
      .sort((a, b) => a.rows - b.rows);
    const rivals = living.filter((other) => sides[other.seat] !== sides[seat]);
    const mate = living.findLast((other) => sides[other.seat] === sides[seat]);
    const [lowest] = rivals;
    switch (at(items, item).aim) {
      case 'self':
        if (mate && mate.rows > Math.max(ownRows, troubleRows)) return mate.seat;
        return ownRows >= troubleRows || (crowded && ownRows > 0) ? seat : null;
      case 'rival':
        return rivals.at(skill.aims ? -1 : below(this.rng, rivals.length))?.seat ?? null;
      case 'trade':
        return lowest && ownRows - lowest.rows >= (crowded ? 0 : troubleRows / 2) ? lowest.seat : null;
    }
  }
}
