import type { Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import { copyBoard, isPlaying } from './board';
import { type Course, levelOf } from './course';
import { readyRows, waitingRows } from './garbage';
import { placeInRound } from './rounds';
import type { Board, BoardView, PublicView, SeatView } from './schemas';
import type { State } from './state';
import { tuning } from './tuning';

/** What anyone may see of a board. Its own player's screen draws the same, made from the predicted board. */
export function boardView(board: Board, course: Course): BoardView {
  const hidden = isPlaying(board) && board.frame < board.hiddenUntilFrame;
  return {
    falling: isPlaying(board) ? board.falling : null,
    field: hidden ? [] : board.field,
    next: board.queue.slice(0, tuning.previews),
    hold: board.hold,
    holdUsed: board.holdUsed,
    score: board.tally.score,
    lines: board.tally.lines,
    pieces: board.tally.pieces,
    attack: board.tally.attack,
    keys: board.tally.keys,
    faults: board.tally.faults,
    level: levelOf(board, course),
    waitingRows: waitingRows(board),
    readyRows: readyRows(board),
    items: [...board.items],
    hidden,
    shielded: board.frame < board.shieldUntilFrame,
    heavy: board.frame < board.heavyUntilFrame,
    splits: board.splits,
    endFrame: board.endFrame,
  };
}

export function publicView(state: State): PublicView {
  return {
    boards: state.players.map(({ board }) => boardView(board, state.course)),
    standings: state.players.map((player) => ({
      wins: player.wins,
      place: placeInRound(state, player),
    })),
    round: state.round,
    startTick: at(state.players, 0).board.startFrame,
    roundOver: state.roundOverTick !== null,
  };
}

export function seatView(state: State, seat: Seat): SeatView {
  const { board, inbox, corrections, script } = at(state.players, seat);
  const placing = isPlaying(board) && (script?.length ?? 0) > 0;
  return { board: copyBoard(board), inbox: inbox.map(({ effect }) => effect), corrections, placing };
}
