import { at } from '../../engine/lists';
import { below, type Rng } from '../../engine/rng';
import { en } from '../../i18n/translate';
import { type Field, fieldWidth, fullRows, settled, withGarbage, withoutRows } from './field';
import type { ItemSet, Options } from './options';
import type { Board } from './schemas';
import { tuning } from './tuning';

export interface Item {
  id: string;
  /** Flashes on the victim's window. */
  name: string;
  /** One line for the title screen. */
  blurb: string;
  set: ItemSet;
  /** Its share of the items in play, relative to the other weights. */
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
    name: en('Add Line'),
    blurb: en('Pushes a garbage line in'),
    set: 'first',
    weight: 30,
    icon: 'plus',
    aim: 'rival',
    effect(board, { column }) {
      board.field = withGarbage(board.field, 1, column);
    },
  },
  {
    id: 'cut-line',
    name: en('Cut Line'),
    blurb: en('Clears the bottom line'),
    set: 'first',
    weight: 30,
    icon: 'minus',
    aim: 'self',
    effect: (board) => replaceField(board, withoutRows(board.field, [0])),
  },
  {
    id: 'wipe',
    name: en('Wipe'),
    blurb: en('Clears all placed pieces'),
    set: 'first',
    weight: 8,
    icon: 'cross',
    aim: 'self',
    effect: (board) => replaceField(board, []),
  },
  {
    id: 'swap',
    name: en('Swap'),
    blurb: en('Trades your stack for theirs'),
    set: 'first',
    weight: 10,
    icon: 'arrows',
    aim: 'trade',
    effect: (board, { otherField }) => replaceField(board, otherField),
  },
  {
    id: 'blackout',
    name: en('Blackout'),
    blurb: en('Hides the stack for 4 s'),
    set: 'first',
    weight: 22,
    icon: 'eye',
    aim: 'rival',
    effect(board) {
      const leftFrames = Math.max(0, board.hiddenUntilFrame - board.frame) + tuning.invisibleFrames;
      board.hiddenUntilFrame = board.frame + Math.min(leftFrames, tuning.maxInvisibleFrames);
    },
  },
  {
    id: 'mirror',
    name: en('Mirror'),
    blurb: en('Flips the stack'),
    set: 'second',
    weight: 26,
    icon: 'mirror',
    aim: 'rival',
    effect: (board) => rearrange(board, (x) => fieldWidth - 1 - x),
  },
  {
    id: 'quake',
    name: en('Quake'),
    blurb: en('Shifts every third row'),
    set: 'second',
    weight: 14,
    icon: 'zigzag',
    aim: 'rival',
    effect: (board, { column }) => rearrange(board, (x, y) => ((y + column) % 3 === 0 ? (x + 1) % fieldWidth : x)),
  },
  {
    id: 'lead',
    name: en('Lead'),
    blurb: en('Pieces fall fast for 8 s'),
    set: 'second',
    weight: 20,
    icon: 'weight',
    aim: 'rival',
    effect(board) {
      board.heavyUntilFrame = board.frame + tuning.heavyFrames;
    },
  },
  {
    id: 'settle',
    name: en('Settle'),
    blurb: en('Cells fall into the holes'),
    set: 'second',
    weight: 18,
    icon: 'steps',
    aim: 'self',
    effect(board) {
      const field = settled(board.field);
      replaceField(board, withoutRows(field, fullRows(field)));
    },
  },
  {
    id: 'shield',
    name: en('Shield'),
    blurb: en('Stops garbage for 10 s'),
    set: 'second',
    weight: 22,
    icon: 'shield',
    aim: 'self',
    effect(board) {
      board.shieldUntilFrame = Math.max(board.frame, board.shieldUntilFrame) + tuning.shieldFrames;
    },
  },
];

/** The indexes of the items that a match deals. */
export function itemsInPlay({ items: isOn, itemSet = 'first' }: Options): number[] {
  return isOn ? items.flatMap(({ set }, index) => (itemSet === 'both' || itemSet === set ? index : [])) : [];
}

/** Each cell takes the place of the one in column `source` of its row. */
function rearrange(board: Board, source: (x: number, y: number) => number): void {
  const { field } = board;
  board.field = field.map((_, index) => {
    const y = Math.floor(index / fieldWidth);
    return at(field, y * fieldWidth + source(index % fieldWidth, y));
  });
}

/** For effects that take cells away, which must not set up a cheap perfect clear. */
function replaceField(board: Board, field: Field): void {
  board.field = field;
  board.perfectFromPiece = board.tally.pieces + tuning.piecesWithoutPerfectClear;
}

export function drawItem(rng: Rng, among: readonly number[]): number {
  const tickets = among.flatMap((item) => new Array<number>(at(items, item).weight).fill(item));
  return at(tickets, below(rng, tickets.length));
}

export function isTrade(item: number): boolean {
  return items[item]?.aim === 'trade';
}
