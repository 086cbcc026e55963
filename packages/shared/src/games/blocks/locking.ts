import { at } from '../../engine/lists';
import { announce, type BoardContext } from './board-context';
import { isFinished, levelOf } from './course';
import { fieldHeight, fullRows, garbageMaterial, heightOf, itemIn, rowAt, visibleRows, withoutRows } from './field';
import { leastMoves } from './finesse';
import { attackWith, letGarbageIn, topUpRows } from './garbage';
import { fits, lowestRow, spawnPose, withPiece } from './pieces';
import { spinOf } from './rotation';
import type { Board, Falling, Piece, Spin } from './schemas';
import { attackFor, type Clear, isDifficult, pointsFor } from './scoring';
import { tuning } from './tuning';
import { remember } from './undo';

/** A piece as it starts: at the spawn cells, or one row down if that is free. */
export function entering(field: Board['field'], piece: Piece): Pick<Board, 'falling' | 'footing'> {
  const { x, y, turn } = spawnPose;
  const falling: Falling = { x, y: fits(field, piece.shape, x, y - 1, turn) ? y - 1 : y, turn, piece };
  const footing = { fall: 0, restFrames: 0, restarts: 0, touched: false, firstTouchFrame: null, kick: null };
  return { falling, footing: { ...footing, lowestRow: lowestRow(falling), moves: 0, softPressed: false } };
}

export function lose(board: Board, context: BoardContext): void {
  board.endFrame = board.frame;
  announce(board, context, { type: 'lost' });
}

/** Starts `piece`, or else the next in the queue. */
export function spawn(board: Board, context: BoardContext, piece: Piece | null): void {
  const next = piece ?? at(board.queue.splice(0, 1), 0);
  Object.assign(board, entering(board.field, next));
  if (!fits(board.field, next.shape, spawnPose.x, spawnPose.y, spawnPose.turn)) lose(board, context);
}

/** Settles the falling piece where it is, and plays out what follows, up to the next piece. */
export function lock(board: Board, context: BoardContext, droppedRows: number): void {
  const { falling } = board;
  const { piece, ...pose } = falling;
  const { course } = context;
  if (countPresses(board, context) === 'fault' && course.retriesFaults) {
    spawn(board, context, piece);
    return;
  }
  if (course.hasUndo) remember(board);
  const spin = spinOf(board.field, piece.shape, pose, board.footing.kick);
  board.field = withPiece(board.field, falling);
  board.holdUsed = false;
  board.tally.pieces++;
  announce(board, context, { type: 'locked', shape: piece.shape, pose, droppedRows });
  if (lowestRow(falling) >= visibleRows) {
    lose(board, context);
    return;
  }

  const rows = fullRows(board.field);
  if (rows.length > 0 || spin !== 'none') clear(board, context, rows, spin);
  board.streak = rows.length > 0 ? board.streak + 1 : 0;
  if (rows.length === 0 && (course.digs ? topUpRows(board, course.goalLines ?? 0) : letGarbageIn(board)) > 0)
    announce(board, context, { type: 'risen' });

  if (heightOf(board.field) > fieldHeight) lose(board, context);
  else if (isFinished(board, course)) board.endFrame = board.frame;
  else spawn(board, context, null);
}

function countPresses(board: Board, context: BoardContext): 'clean' | 'fault' {
  const { falling, footing, tally } = board;
  tally.keys += board.presses;
  board.presses = 0;
  const least = leastMoves(falling.piece.shape, falling);
  if ((footing.moves ?? 0) <= least) return 'clean';
  tally.faults++;
  announce(board, context, { type: 'faulted', least });
  return 'fault';
}

function clear(board: Board, context: BoardContext, rows: number[], spin: Spin): void {
  const { tally } = board;
  const lines = rows.length;
  const cells = rows.map((y) => rowAt(board.field, y));
  for (const cell of cells.flat()) collect(board, context, itemIn(cell));
  board.field = withoutRows(board.field, rows);

  const bonuses: Omit<Clear, 'lines'> = {
    spin,
    combo: lines > 0 ? board.streak : 0,
    chained: board.chain && isDifficult(lines, spin),
    perfect: board.field.length === 0 && tally.pieces > board.perfectFromPiece,
  };
  const attack = attackFor({ lines, ...bonuses });
  tally.score += pointsFor({ lines, ...bonuses }, levelOf(board, context.course));
  tally.lines += context.course.digs ? cells.filter((row) => row.includes(garbageMaterial)).length : lines;
  tally.attack += attack;
  if (lines > 0) board.chain = isDifficult(lines, spin);
  announce(board, context, { type: 'cleared', rows, attack, ...bonuses });
  attackWith(board, attack);
}

function collect(board: Board, context: BoardContext, item: number | null): void {
  if (item === null) return;
  const hasRoom = board.items.length < tuning.barItems;
  if (hasRoom) board.items.push(item);
  announce(board, context, { type: hasRoom ? 'collected' : 'overflowed', item });
}
