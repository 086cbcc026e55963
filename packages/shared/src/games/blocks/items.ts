import { below, type Rng } from '../../engine/rng';
import { type Field, withGarbage, withoutRows } from './field';
import type { Board } from './schemas';
import { tuning } from './tuning';

export interface Item {
  id: string;
  /** Flashes on the victim's window. */
  name: string;
  /** One line for the title screen. */
  blurb: string;
  /** Its share of all items, relative to the other weights. */
  weight: number;
  /** The key of its picture in the theme's `icons`. */
  icon: string;
  /** Whom a bot uses it on. A `trade` hits both its user and the target, and cannot be used on oneself. */
  aim: 'self' | 'rival' | 'trade';
  /**
   * Runs on the server and in the victim's browser, so it may use only its arguments: `column` is a random one, and
   * `otherField` is the other side's in a trade. A falling piece that overlaps afterwards is lifted.
   */
  effect(board: Board, given: { column: number; otherField: Field }): void;
}

/** Cells, bars and replays name an item by its index, so new ones go at the end. */
export const items: Item[] = [
  {
    id: 'add-line',
    name: 'Add Line',
    blurb: 'Pushes a garbage line in',
    weight: 30,
    icon: 'plus',
    aim: 'rival',
    effect(board, { column }) {
      board.field = withGarbage(board.field, 1, column);
    },
  },
  {
    id: 'cut-line',
    name: 'Cut Line',
    blurb: 'Clears the bottom line',
    weight: 30,
    icon: 'minus',
    aim: 'self',
    effect: (board) => replaceField(board, withoutRows(board.field, [0])),
  },
  {
    id: 'wipe',
    name: 'Wipe',
    blurb: 'Clears all placed pieces',
    weight: 8,
    icon: 'cross',
    aim: 'self',
    effect: (board) => replaceField(board, []),
  },
  {
    id: 'swap',
    name: 'Swap',
    blurb: 'Trades your stack for theirs',
    weight: 10,
    icon: 'arrows',
    aim: 'trade',
    effect: (board, { otherField }) => replaceField(board, otherField),
  },
  {
    id: 'blackout',
    name: 'Blackout',
    blurb: 'Hides the stack for 4 s',
    weight: 22,
    icon: 'eye',
    aim: 'rival',
    effect(board) {
      const leftFrames = Math.max(0, board.hiddenUntilFrame - board.frame) + tuning.invisibleFrames;
      board.hiddenUntilFrame = board.frame + Math.min(leftFrames, tuning.maxInvisibleFrames);
    },
  },
];

/** For effects that take cells away, which must not set up a cheap perfect clear. */
function replaceField(board: Board, field: Field): void {
  board.field = field;
  board.perfectFromPiece = board.tally.pieces + tuning.piecesWithoutPerfectClear;
}

export function drawItem(rng: Rng): number {
  let roll = below(
    rng,
    items.reduce((sum, { weight }) => sum + weight, 0),
  );
  return items.findIndex(({ weight }) => {
    roll -= weight;
    return roll < 0;
  });
}

export function isTrade(item: number): boolean {
  return items[item]?.aim === 'trade';
}
