import { pixel } from '../../engine/fixed';
import { times } from '../../engine/lists';
import type { Direction } from './file-1';
import { caps, ticksPerSecond, tilePixels } from './tuning';

export const tile = tilePixels * pixel;
/** Shifting a position by this gives its column or row. */
export const tileShift = 31 - Math.clz32(tile);
export const topSpeed = caps.pixelsPerTick * pixel;

export const edge = { top: 1, bottom: 2, left: 4, right: 8 } as const;

export interface Point {
  x: number;
  y: number;
}

/** A top left corner, its velocity, and the step that it really took on the last tick, all in fixed point. */
export interface Body extends Point {
  vx: number;
  vy: number;
  dx: number;
  dy: number;
}

export interface Size {
  width: number;
  height: number;
}

export const headings: Record<Direction, Point> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};

/** Cut down to whole ticks. The margin keeps 1.4 s, which is 48.99… ticks in floating point, at 49. */
export function ticksIn(seconds: number): number {
  return Math.floor(seconds * ticksPerSecond + 1e-6);
}

/** A heading is a 256th of a turn, clockwise from the right. */
export const turn = 256;
export const quarter = turn / 4;
// biome-ignore format: a table
export const compass = {
  right: 0, 'down-right': 32, down: 64, 'down-left': 96, left: 128, 'up-left': 160, up: 192, 'up-right': 224,
} as const;

/** By its series, since engines do not agree on the last digits of `Math.sin`. */
const sines = times(turn, (heading) => {
  const half = heading % (turn / 2);
  const angle = (Math.min(half, turn / 2 - half) * 2 * Math.PI) / turn;
  const series = [110, 72, 42, 20, 6].reduce((sum, divisor) => 1 - (sum * angle * angle) / divisor, 1);
  return (Math.round(angle * series * pixel) * (heading < turn / 2 ? 1 : -1)) | 0;
});

/** Rounded to 1/256 px, which is all that a view tells of a position, so that prediction is exact. */
export function coarse(length: number): number {
  return (length / 256) << 8;
}

export function alongX(heading: number, length: number): number {
  return alongY(heading + quarter, length);
}

export function alongY(heading: number, length: number): number {
  return coarse(((sines[heading & (turn - 1)] ?? 0) * length) / pixel);
}

/** Right to within a step. */
export function headingOf(x: number, y: number): number {
  const [across, down] = [Math.abs(x), Math.abs(y)];
  const slope = Math.min(across, down) / Math.max(across, down, 1);
  const small = Math.round(slope * (32 + 11.1 * (1 - slope)));
  const acute = across >= down ? small : quarter - small;
  const lower = x < 0 ? 2 * quarter - acute : acute;
  return (y < 0 ? turn - lower : lower) & (turn - 1);
}

/** The nearest of right, down, left and up. */
export function squared(heading: number): number {
  return (heading + quarter / 2) & (turn - quarter);
}

/** One tile's step that way: -1, 0 or 1. */
export function stepX(heading: number): number {
  return stepY(heading + quarter);
}

export function stepY(heading: number): number {
  const eighth = ((heading + 16) >> 5) & 7;
  return eighth & 3 ? (eighth < 4 ? 1 : -1) : 0;
}

/** Compares in sixteenths of a pixel, which keeps the squares small enough for quick integer arithmetic. */
export function nearest<Place extends Point>(places: readonly Place[], to: Point): Place | undefined {
  let best = 0;
  for (let index = 0, least = Infinity; index < places.length; index++) {
    const dx = ((places[index]?.x ?? 0) - to.x) >> 12;
    const dy = ((places[index]?.y ?? 0) - to.y) >> 12;
    const distance = dx * dx + dy * dy;
    best = distance < least ? index : best;
    least = Math.min(least, distance);
  }
  return places[best];
}

/** Whether two boxes overlapped at any moment of their last steps. */
export function crossed(a: Body, sizeA: Size, b: Body, sizeB: Size): boolean {
  const reachX = (sizeA.width + sizeB.width) >> 1;
  const x = a.x - b.x + ((sizeA.width - sizeB.width) >> 1);
  const dx = a.dx - b.dx;
  if (Math.min(x, x - dx) >= reachX || Math.max(x, x - dx) <= -reachX) return false;
  const reachY = (sizeA.height + sizeB.height) >> 1;
  const y = a.y - b.y + ((sizeA.height - sizeB.height) >> 1);
  const dy = a.dy - b.dy;
  if (Math.min(y, y - dy) >= reachY || Math.max(y, y - dy) <= -reachY) return false;
  // The path's box meets the other. It remains to see whether the path's line passes to one side of it.
  return (dx === 0 && dy === 0) || Math.abs(x * dy - y * dx) < reachY * Math.abs(dx) + reachX * Math.abs(dy);
}

/** The `edge` of `b` that `a` ran into on this tick, or 0 if they overlapped already. */
export function sideMet(a: Body, sizeA: Size, b: Body, sizeB: Size): number {
  const [dx, dy] = [a.dx - b.dx, a.dy - b.dy];
  const [x, y] = [a.x - b.x - dx, a.y - b.y - dy];
  const gapX = Math.max(-x - sizeA.width, x - sizeB.width);
  const gapY = Math.max(-y - sizeA.height, y - sizeB.height);
  if (gapX < 0 && gapY < 0) return 0;
  // The gap that closed last is the one that made the touch.
  const isUpright = gapY >= 0 && (gapX < 0 || gapY * Math.abs(dx) >= gapX * Math.abs(dy));
  if (isUpright) return y < 0 ? edge.top : edge.bottom;
  return x < 0 ? edge.left : edge.right;
}
