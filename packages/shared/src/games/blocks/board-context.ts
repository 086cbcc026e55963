import type { Seat } from '../../engine/game';
import type { Course } from './course';
import type { Handling } from './options';
import type { BlocksEvent, Board, Effect } from './schemas';

/** What a board needs from outside: its settings and its links to the other boards. The server and the predictor each make one. */
export interface BoardContext {
  seat: Seat;
  course: Course;
  handling: Handling;
  /** Effects for this board in order, perhaps with some that it has already taken. */
  inbox(): readonly Effect[];
  emit(event: BlocksEvent): void;
  /** Returns false if the item cannot be used on that seat just now. */
  fire(item: number, target: Seat): boolean;
}

type Unstamped<Event> = Event extends BlocksEvent ? Omit<Event, 'seat' | 'frame'> : never;

export function announce(board: Board, context: BoardContext, event: Unstamped<BlocksEvent>): void {
  context.emit({ ...event, seat: context.seat, frame: board.frame });
}
