import type { Board, Piece } from './schemas';
import { tuning } from './tuning';

/** Call before the falling piece locks. */
export function remember(board: Board): void {
  const { frame, field, falling, hold, tally, streak, chain } = board;
  const step = { id: frame, field, piece: falling.piece, hold, tally: { ...tally }, streak, chain };
  board.history = [...board.history.slice(1 - tuning.undoSteps), step];
}

/** Takes the last lock back, and returns its piece. Presses and faults stay counted. */
export function takeBack(board: Board): Piece | null {
  const step = board.history.at(-1);
  if (!step) return null;
  const { field, hold, streak, chain, piece } = step;
  const drawnSince = [board.falling.piece, board.hold ?? []].flat().filter(({ id }) => id !== hold?.id);
  board.queue.unshift(...drawnSince.sort((one, other) => one.id - other.id));
  const tally = { ...step.tally, keys: board.tally.keys, faults: board.tally.faults };
  Object.assign(board, { field, hold, streak, chain, tally, holdUsed: false, history: board.history.slice(0, -1) });
  return piece;
}
