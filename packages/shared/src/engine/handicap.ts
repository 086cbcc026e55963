import { scale } from './fixed';
import type { Seat, Setup } from './game-types';

/** By handicap, what a seat's efforts count for. Each step takes a fifth, so equal differences weigh the same. */
const weightPercents = [100, 80, 64, 51, 41, 33, 26, 21, 17, 13, 11];

export const maxHandicap = weightPercents.length - 1;

/** A setup, or a state that has kept them. */
export type Handicaps = Pick<Setup, 'handicaps'>;

/** To spread into a state. Without handicaps, a state keeps the shape that its rules version was released with. */
export function handicapsOf({ handicaps }: Handicaps): Handicaps {
  return handicaps ? { handicaps: [...handicaps] } : {};
}

export function weightPercent({ handicaps }: Handicaps, seat: Seat): number {
  return weightPercents[handicaps?.[seat] ?? 0] ?? 0;
}

/** What a seat's score counts for. */
export function weighted(of: Handicaps, seat: Seat, score: number): number {
  return scale(score, weightPercent(of, seat), 100);
}
