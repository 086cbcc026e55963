import type { Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import { announce, type BoardContext } from './board-context';
import { isFinished, noteSplits } from './course';
import { fieldHeight, heightOf } from './field';
import { receiveGarbage } from './garbage';
import { passTime, press, release } from './handling';
import { items } from './items';
import { entering, lose } from './locking';
import { fits, lowestRow } from './pieces';
import type { Act, Board, Effect, Piece, Tally } from './schemas';

export function createBoard(first: Piece, startFrame: number, tally?: Tally): Board {
  return {
    frame: startFrame,
    ...entering([], first),
    held: [],
    presses: 0,
    repeatFrame: 0,
    dropFromFrame: 0,
    field: [],
    queue: [],
    hold: null,
    holdUsed: false,
    tally: { score: 0, lines: 0, pieces: 0, attack: 0, itemsUsed: 0, keys: 0, faults: 0, ...tally },
    streak: 0,
    chain: false,
    waiting: [],
    sent: [],
    items: [],
    taken: 0,
    hiddenUntilFrame: 0,
    shieldUntilFrame: 0,
    heavyUntilFrame: 0,
    perfectFromPiece: 0,
    holes: [],
    history: [],
    splits: [],
    startFrame,
    endFrame: null,
  };
}

/** What is not copied here is only ever replaced, never changed, so a copy can share it. */
export function copyBoard(board: Board): Board {
  return {
    ...board,
    footing: { ...board.footing },
    held: [...board.held],
    queue: [...board.queue],
    tally: { ...board.tally },
    waiting: [...board.waiting],
    items: [...board.items],
  };
}

export function isPlaying(board: Pick<Board, 'endFrame'>): boolean {
  return board.endFrame === null;
}

/** Runs one frame. A board that has ended stays as it is. */
export function runFrame(board: Board, context: BoardContext, acts: readonly Act[]): void {
  if (!isPlaying(board)) return;
  beginFrame(board, context, acts);
  if (isPlaying(board)) passTime(board, context);
  if (isFinished(board, context.course)) board.endFrame ??= board.frame;
  noteSplits(board, context.course);
}

/** The part of a frame that the player decides. The predictor shows it before the frame is over. */
export function beginFrame(board: Board, context: BoardContext, acts: readonly Act[]): void {
  if (isPlaying(board)) board.frame++;
  for (const act of acts) if (isPlaying(board)) perform(board, context, act);
}

const releases = { 'left-up': 'left', 'right-up': 'right', 'soft-up': 'soft' } as const;

function perform(board: Board, context: BoardContext, act: Act): void {
  if (typeof act === 'object') {
    if ('fire' in act) fire(board, context, act.fire);
    else takeEffects(board, context, act.take, board.frame);
  } else if (act === 'left-up' || act === 'right-up' || act === 'soft-up') {
    release(board, context, releases[act]);
  } else {
    press(board, context, act);
  }
}

function fire(board: Board, context: BoardContext, target: Seat): void {
  const [item] = board.items;
  if (item === undefined) return;
  const fired = context.fire(item, target);
  announce(board, context, { type: fired ? 'fired' : 'kept', item });
  if (!fired) return;
  board.items.shift();
  board.tally.itemsUsed++;
}

/** Applies the inbox up to effect `lastId`. Its player first sees the result in `seenFrame`. */
export function takeEffects(board: Board, context: BoardContext, lastId: number, seenFrame: number): void {
  for (const effect of context.inbox()) {
    if (effect.id <= board.taken || effect.id > lastId || !isPlaying(board)) continue;
    board.taken = effect.id;
    if (effect.item === null) {
      if (receiveGarbage(board, effect, seenFrame) > 0) announce(board, context, { type: 'warned' });
    } else {
      applyEffect(board, context, effect.item, effect);
    }
  }
}

function applyEffect(board: Board, context: BoardContext, item: number, effect: Effect): void {
  at(items, item).effect(board, effect);
  announce(board, context, { type: 'struck', item });
  const { piece, x, turn } = board.falling;
  let { y } = board.falling;
  while (y <= fieldHeight && !fits(board.field, piece.shape, x, y, turn)) y++;
  if (y > fieldHeight || heightOf(board.field) > fieldHeight) {
    lose(board, context);
  } else if (y !== board.falling.y) {
    board.falling = { ...board.falling, y };
    Object.assign(board.footing, { kick: null, lowestRow: lowestRow(board.falling) });
  }
}
