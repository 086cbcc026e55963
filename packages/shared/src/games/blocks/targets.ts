import type { Seat } from '../../engine/game';
import { times } from '../../engine/lists';
import { isPlaying } from './board';
import type { PublicView } from './schemas';

/** The seats that the number keys stand for, from 1: oneself, then the opponents. A spectator counts from seat 0. */
export function seatsByNumber(own: Seat | null, seatCount: number): Seat[] {
  const all = times(seatCount, (seat) => seat);
  return own === null ? all : [own, ...all.filter((seat) => seat !== own)];
}

export function targetAction(number: number): string {
  return `target${number}`;
}

/** The seat that an action selects by number, if it is such an action and there is such a seat. */
export function seatNamedBy(action: string, order: readonly Seat[]): Seat | undefined {
  return order.find((_, index) => action === targetAction(index + 1));
}

export function isLiving(view: PublicView, seat: Seat): boolean {
  const board = view.boards[seat];
  return board !== undefined && isPlaying(board);
}

/** The first living seat in `order` after `seat`, going round. */
export function nextLiving(view: PublicView, order: readonly Seat[], seat: Seat): Seat | undefined {
  const after = order.indexOf(seat) + 1;
  return [...order.slice(after), ...order.slice(0, after)].find((other) => isLiving(view, other));
}
