import type { Seat } from '../../engine/game';
import type { Course, Handling } from './options';
import type { BlocksEvent, Board, Effect } from './schemas';
import { tuning } from './tuning';

/** What a board is played at: its settings and its links to the other boards. The server and the predictor each make one. */
export interface Table {
  seat: Seat;
  course: Course;
  handling: Handling;
  /** Effects for this board in order, perhaps with some that it has already taken. */
  inbox(): readonly Effect[];
  emit(event: BlocksEvent): void;
  /** Sends on the rows that are left of an attack after cancelling. */
  attack(rows: number): void;
  /** Returns false if the item cannot be used on that seat just now. */
  fire(item: number, target: Seat): boolean;
}

type Unstamped<Event> = Event extends BlocksEvent ? Omit<Event, 'seat' | 'frame'> : never;

export function announce(board: Board, table: Table, event: Unstamped<BlocksEvent>): void {
  table.emit({ ...event, seat: table.seat, frame: board.frame });
}

export function levelOf(board: Board, { levelBy, firstLevel }: Course): number {
  const gained =
    levelBy === 'lines'
      ? board.tally.lines / tuning.linesPerLevel
      : (board.frame - board.startFrame) / tuning.versusLevelFrames;
  return Math.min(tuning.gravity.length, firstLevel + Math.floor(gained));
}
