import { withGarbage } from './field';
import type { Board } from './schemas';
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

/** Spends an attack on the board's own waiting rows, and returns what is left of it. */
export function cancel(board: Board, rows: number): number {
  const left = Math.max(0, rows - waitingRows(board));
  takeWaiting(board, rows);
  return left;
}

/** Pushes the ready rows in under the stack, and returns how many. */
export function letGarbageIn(board: Board): number {
  const total = Math.min(tuning.garbageRowsAtOnce, readyRows(board));
  for (const { rows, hole } of takeWaiting(board, total)) board.field = withGarbage(board.field, rows, hole);
  return total;
}
