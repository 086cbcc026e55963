import { clamp, distance } from '../../engine/fixed';
import { kindAt } from './arena';
import { alongX, alongY, type Body, compass, edge, type Size, tile, turn } from './geometry';
import { startStep } from './grid';
import { slide } from './ground';
import { land } from './presets';
import { tuning } from './tuning';
import type { Firing, Thing, Tick } from './world';

// What one thing does to another that it runs into: block, bounce, push and carry.

export const tileSize: Size = { width: tile, height: tile };

export function bodyOfCell({ arena: { columns } }: Tick, cell: number): Body {
  return { x: (cell % columns) * tile, y: Math.floor(cell / columns) * tile, vx: 0, vy: 0, dx: 0, dy: 0 };
}

/** What was touched. The outside of the field counts as a box beyond the edge. */
function obstacleOf(tick: Tick, { other, cell, side }: Firing): [Body, Size] {
  if (other) return [other, kindAt(tick.arena, other.kind)];
  if (cell >= 0) return [bodyOfCell(tick, cell), tileSize];
  const { width, height } = tick.arena;
  const x = side === edge.left ? -width : side === edge.right ? width : 0;
  const y = side === edge.top ? -height : side === edge.bottom ? height : 0;
  return [{ x, y, vx: 0, vy: 0, dx: 0, dy: 0 }, tick.arena];
}

/** The heading that leads straight back from what was touched. */
function awayFrom({ other, cell, side }: Firing): number {
  const outward =
    side === edge.top
      ? compass.up
      : side === edge.bottom
        ? compass.down
        : side === edge.left
          ? compass.left
          : compass.right;
  return other || cell >= 0 ? outward : outward ^ (turn / 2);
}

/** The axis of a touch, and how far along it `self` must move to be clear. */
function overlapOf(tick: Tick, firing: Firing, self: Thing): ['x' | 'y', number] {
  const [other, size] = obstacleOf(tick, firing);
  const { width, height } = kindAt(tick.arena, self.kind);
  const away = awayFrom(firing);
  if (away === compass.up) return ['y', Math.min(0, other.y - height - self.y)];
  if (away === compass.down) return ['y', Math.max(0, other.y + size.height - self.y)];
  return [
    'x',
    away === compass.left ? Math.min(0, other.x - width - self.x) : Math.max(0, other.x + size.width - self.x),
  ];
}

/** Moves a thing as part of its step on this tick, though never into a wall. */
function shift(tick: Tick, thing: Thing, axis: 'x' | 'y', step: number): void {
  const { x, y } = thing;
  slide(tick, thing, kindAt(tick.arena, thing.kind), axis, step);
  thing.dx += thing.x - x;
  thing.dy += thing.y - y;
}

/** Things that overlapped already are left to move apart, so a player can walk off what it has just laid. */
export function block(tick: Tick, firing: Firing): void {
  const { self, side } = firing;
  firing.isBlocked = true;
  if (!self || firing.isStep || side === 0) return;
  const [axis, step] = overlapOf(tick, firing, self);
  shift(tick, self, axis, step);
  const away = awayFrom(firing);
  const velocity = axis === 'x' ? 'vx' : 'vy';
  const isInward = away === compass.up || away === compass.left ? self[velocity] > 0 : self[velocity] < 0;
  if (isInward) self[velocity] = 0;
  if (away === compass.up && self.vy >= 0) land(self);
}

export function bounce(tick: Tick, firing: Firing, degrees: number): void {
  const { self, side } = firing;
  if (!self || side === 0) return;
  firing.isBlocked = true;
  const away = awayFrom(firing);
  if (firing.isStep) {
    self.heading = away;
    return;
  }
  const [axis, step] = overlapOf(tick, firing, self);
  shift(tick, self, axis, step);
  const sign = away === compass.up || away === compass.left ? -1 : 1;
  if (axis === 'x') self.vx = (sign * Math.abs(self.vx)) | 0;
  else self.vy = (sign * Math.abs(self.vy)) | 0;
  if (axis === 'x') self.heading = kindAt(tick.arena, self.kind).preset === 'gravity' ? away : self.heading;
  if (degrees === 0) return;
  const [other, size] = obstacleOf(tick, firing);
  const own = kindAt(tick.arena, self.kind);
  const [across, length] = axis === 'x' ? (['y', 'height'] as const) : (['x', 'width'] as const);
  const share = clamp(
    (2 * (self[across] - other[across]) + own[length] - size[length]) / (own[length] + size[length]),
    -1,
    1,
  );
  const isClockwise = away === compass.up || away === compass.right;
  // Never quite square, or a ball could go to and fro for ever.
  const steps = Math.round((share * degrees * turn) / 360) || 2;
  const speed = distance(self.vx, self.vy) + 256;
  self.vx = alongX(away + (isClockwise ? steps : -steps), speed);
  self.vy = alongY(away + (isClockwise ? steps : -steps), speed);
}

/** The other moves out of the way if it can, and blocks as far as it cannot. */
export function push(tick: Tick, firing: Firing): void {
  const { self, other, side } = firing;
  if (!self || side === 0) return;
  const isOnGrid = other !== null && (firing.isStep || kindAt(tick.arena, other.kind).preset === 'grid');
  if (other && isOnGrid && tick.pushDepth < tuning.pushDepth) {
    const speed = Math.max(Math.abs(self.vx), Math.abs(self.vy));
    tick.pushDepth++;
    const hasMoved = startStep(tick, other, awayFrom(firing) ^ (turn / 2), speed);
    tick.pushDepth--;
    if (hasMoved && firing.isStep) return;
  } else if (other && !isOnGrid) {
    const [axis, step] = overlapOf(tick, firing, self);
    shift(tick, other, axis, -step);
    if (overlapOf(tick, firing, self)[1] === 0) return;
  }
  block(tick, firing);
}

/** `self` moves with the other. Under gravity that is only from above, where it then stands on the other. */
export function carry(tick: Tick, firing: Firing): void {
  const { self, other, side } = firing;
  if (!self || !other || firing.isStep) return;
  const falls = kindAt(tick.arena, self.kind).preset === 'gravity';
  if (falls && side !== edge.top) return;
  if (falls) block(tick, firing);
  shift(tick, self, 'x', other.dx);
  if (!falls) shift(tick, self, 'y', other.dy);
  // So that it keeps up with a platform that is going down.
  else if (self.vy >= 0) self.vy = Math.max(0, other.dy);
}
