import { at } from '../../engine/lists';
import { announce, type BoardContext } from './board-context';
import { type Course, levelOf } from './course';
import { noteMove } from './finesse';
import { lock, spawn } from './locking';
import { dropRows, fits, lowestRow } from './pieces';
import { type Turn, turned } from './rotation';
import type { Board, HeldKey, Key, Pose } from './schemas';
import { pointsPerRow } from './scoring';
import { tuning } from './tuning';
import { takeBack } from './undo';

export function press(board: Board, context: BoardContext, key: Key): void {
  if (board.held.some((other) => other === key)) return;
  board.presses++;
  switch (key) {
    case 'left':
    case 'right':
      noteMove(board);
      board.held.push(key);
      board.repeatFrame = board.frame + context.handling.repeatDelay;
      shift(board, context, key, 1);
      return;
    case 'soft':
      board.held.push(key);
      Object.assign(board.footing, { fall: 0, softPressed: true });
      fall(board, context.handling.softDrop === 'instant' ? Infinity : 1, pointsPerRow.softDrop);
      return;
    case 'drop':
      if (board.frame < board.dropFromFrame) return;
      board.dropFromFrame = board.frame + 1;
      lock(board, context, fall(board, Infinity, pointsPerRow.hardDrop));
      return;
    case 'hold':
      hold(board, context);
      return;
    case 'undo':
      undo(board, context);
      return;
    default:
      noteMove(board);
      turn(board, context, key);
  }
}

export function release(board: Board, context: BoardContext, key: HeldKey): void {
  // The other direction takes over after a full delay, so that one can tap back from a wall.
  if (key === direction(board)) board.repeatFrame = board.frame + context.handling.repeatDelay;
  board.held = board.held.filter((other) => other !== key);
}

/** What happens in each frame after its presses: a held direction repeats, the piece falls, and it may lock. */
export function passTime(board: Board, context: BoardContext): void {
  const { repeatRate, softDrop, freshSoftDrop } = context.handling;
  const way = direction(board);
  if (way && board.frame >= board.repeatFrame && shift(board, context, way, repeatRate === 0 ? Infinity : 1)) {
    board.repeatFrame = board.frame + repeatRate;
  }

  const { footing } = board;
  const isStale = softDrop === 'instant' && freshSoftDrop && !footing.softPressed;
  const soft = board.held.includes('soft') && !isStale;
  footing.fall += gravityOf(board, context.course) * (soft && softDrop !== 'instant' ? Number(softDrop) : 1);
  const rows = soft && softDrop === 'instant' ? Infinity : Math.floor(footing.fall / tuning.row);
  footing.fall %= tuning.row;
  if (rows > 0) fall(board, rows, soft ? pointsPerRow.softDrop : 0);

  if (noteTouch(board)) {
    footing.fall = 0;
    footing.restFrames++;
  }
  const groundFrames = board.frame - (footing.firstTouchFrame ?? board.frame);
  if (footing.restFrames > tuning.lockDelayFrames || groundFrames >= tuning.groundLifeFrames) {
    board.dropFromFrame = board.frame + tuning.dropGuardFrames + 1;
    fall(board, Infinity, 0);
    lock(board, context, 0);
  }
}

/** The fall in a frame, of `tuning.row`. */
export function gravityOf(board: Board, course: Course): number {
  const level = Math.max(levelOf(board, course), board.frame < board.heavyUntilFrame ? tuning.heavyLevel : 1);
  return at(tuning.gravity, level - 1);
}

function direction({ held }: Board): 'left' | 'right' | undefined {
  return held.findLast((key) => key !== 'soft');
}

/** Whether the piece rests on something. */
function noteTouch({ field, falling, footing, frame }: Board): boolean {
  if (fits(field, falling.piece.shape, falling.x, falling.y - 1, falling.turn)) return false;
  footing.touched = true;
  footing.firstTouchFrame ??= frame;
  return true;
}

function moveTo(board: Board, pose: Partial<Pose>, kick: number | null): void {
  const { footing } = board;
  board.falling = { ...board.falling, ...pose };
  footing.kick = kick;
  const row = lowestRow(board.falling);
  if (row < footing.lowestRow) Object.assign(footing, { lowestRow: row, restarts: 0, restFrames: 0, touched: false });
}

/** Call before each successful move or turn. */
function restartLockDelay(board: Board): void {
  const { footing } = board;
  noteTouch(board);
  if (!footing.touched || footing.restarts >= tuning.lockRestarts) return;
  footing.restarts++;
  footing.restFrames = 0;
}

function shift(board: Board, context: BoardContext, way: 'left' | 'right', most: number): boolean {
  const { piece, x, y, turn } = board.falling;
  const step = way === 'left' ? -1 : 1;
  let columns = 0;
  while (columns < most && fits(board.field, piece.shape, x + step * (columns + 1), y, turn)) columns++;
  if (columns === 0) return false;
  restartLockDelay(board);
  moveTo(board, { x: x + step * columns }, null);
  announce(board, context, { type: 'shifted' });
  return true;
}

function turn(board: Board, context: BoardContext, way: Turn): void {
  const result = turned(board.field, board.falling.piece.shape, board.falling, way);
  if (!result) return;
  restartLockDelay(board);
  moveTo(board, result.pose, result.kick);
  announce(board, context, { type: 'turned' });
}

/** Returns how many rows it fell. */
function fall(board: Board, most: number, pointsEach: number): number {
  const rows = Math.min(most, dropRows(board.field, board.falling.piece.shape, board.falling));
  if (rows > 0) moveTo(board, { y: board.falling.y - rows }, null);
  board.tally.score += rows * pointsEach;
  return rows;
}

function hold(board: Board, context: BoardContext): void {
  if (board.holdUsed) return;
  const out = board.hold;
  board.hold = board.falling.piece;
  board.holdUsed = true;
  announce(board, context, { type: 'held' });
  spawn(board, context, out);
}

function undo(board: Board, context: BoardContext): void {
  const piece = takeBack(board);
  if (!piece) return;
  announce(board, context, { type: 'undone' });
  spawn(board, context, piece);
}
