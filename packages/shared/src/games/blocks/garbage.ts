import { withGarbage } from './field';
import type { Board, Effect } from './schemas';
import { tuning } from './tuning';

export function waitingRows({ waiting }: Board): number {
  return waiting.reduce((sum, { rows }) => sum + rows, 0);
}

/** The waiting rows that the next lock without a clear could let in. */
export function readyRows({ waiting, frame }: Board): number {
  return waiting.reduce((sum, { rows, readyFrame }) => sum + (readyFrame <= frame ? rows : 0), 0);
}

/** Removes up to `most` waiting rows, oldest first, and returns them by attack. */
function takeWaiting(board: Board, most: number): Board['waiting'] {
  const taken: Board['waiting'] = [];
  let left = most;
  board.waiting = board.waiting.flatMap((attack) => {
    const rows = Math.min(left, attack.rows);
    left -= rows;
    if (rows > 0) taken.push({ ...attack, rows });
    return rows < attack.rows ? [{ ...attack, rows: attack.rows - rows }] : [];
  });
  return taken;
}

/** Spends an attack on the board's own waiting rows. The server sends on what is left, once that is settled. */
export function attackWith(board: Board, rows: number): void {
  const left = rows - waitingRows(board);
  takeWaiting(board, rows);
  if (left <= 0) return;
  const recent = board.sent.filter(({ frame }) => frame > board.frame - tuning.sentFrames);
  board.sent = [...recent, { frame: board.frame, rows: left }];
}

/**
 * Cancels garbage against the attacks that were made while it was on its way, as they would have cancelled it had it
 * been in the meter. So it does not matter when a board hears of it.
 */
export function cross(sent: Board['sent'], garbage: Effect): { sent: Board['sent']; rows: number } {
  let { rows } = garbage;
  const left = sent.map((attack) => {
    const cancelled = attack.frame < garbage.crossedFrom ? 0 : Math.min(rows, attack.rows);
    rows -= cancelled;
    return { ...attack, rows: attack.rows - cancelled };
  });
  return { sent: left.filter((attack) => attack.rows > 0), rows };
}

/** Returns how many rows reach the meter. */
export function receiveGarbage(board: Board, garbage: Effect, seenFrame: number): number {
  const { sent, rows } = cross(board.sent, garbage);
  const readyFrame = Math.max(garbage.readyFrame, seenFrame + tuning.garbageWaitFrames);
  board.sent = sent;
  if (rows > 0) board.waiting.push({ rows, hole: garbage.column, readyFrame });
  return rows;
}

/** Pushes the ready rows in under the stack, and returns how many. */
export function letGarbageIn(board: Board): number {
  const total = Math.min(tuning.garbageRowsAtOnce, readyRows(board));
  const entering = takeWaiting(board, total);
  if (board.frame < board.shieldUntilFrame) return 0;
  for (const { rows, hole } of entering) board.field = withGarbage(board.field, rows, hole);
  return total;
}

/** In Dig: tops the garbage up from the rows that are still to come, and returns how many came in. */
export function topUpRows(board: Board, goalLines: number): number {
  const shown = goalLines - board.tally.lines - board.holes.length;
  const entering = board.holes.slice(0, tuning.digRowsShown - shown);
  board.holes = board.holes.slice(entering.length);
  for (const hole of entering) board.field = withGarbage(board.field, 1, hole);
  return entering.length;
}
