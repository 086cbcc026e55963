import { clamp, pixel, scale } from '../../engine/fixed';
import type { Arena, Kind } from './arena';
import { type Body, edge, nearest, tile, topSpeed } from './geometry';
import { bitsUnder, flush, isOnField, travel } from './ground';
import { tuning } from './tuning';
import type { Player, Thing, Tick } from './world';

// The motion of the form: each axis by itself.

/** Moves a bullet. Returns false once a tile has stopped it or it is well off the field. */
export function fly(tick: Tick, bullet: Thing, kind: Kind): boolean {
  const { x, y } = bullet;
  const met = travel(tick, bullet, kind, bullet.vx, bullet.vy);
  bullet.dx = bullet.x - x;
  bullet.dy = bullet.y - y;
  return !(met & kind.blockTiles) && isOnField(tick.arena, bullet, kind, tile);
}

export function paced({ pacePercent }: Thing, speed: number): number {
  return pacePercent === 100 ? speed : clamp(scale(speed, pacePercent, 100), -topSpeed, topSpeed);
}

function isInBand({ from, to }: Kind['x']['chase'], squared: number): boolean {
  return squared < to * to && squared > from * from;
}

/** The step that chasing or fleeing takes on one axis, or null outside both bands. A chase does not overshoot. */
function pursuit(agent: Thing, axis: Kind['x'], offset: number, squared: number): number | null {
  const speed = paced(agent, axis.speed);
  if (isInBand(axis.chase, squared)) return Math.max(-speed, Math.min(speed, offset)) | 0;
  if (isInBand(axis.flee, squared)) return offset > 0 ? -speed | 0 : speed;
  return null;
}

export function moveFreely(tick: Tick, agent: Thing, kind: Kind): void {
  const { x, y } = agent;
  const player = kind.pursues ? nearest(tick.up, agent) : undefined;
  const squared = player ? (player.x - x) * (player.x - x) + (player.y - y) * (player.y - y) : 0;
  const pursuitX = player ? pursuit(agent, kind.x, player.x - x, squared) : null;
  const pursuitY = player ? pursuit(agent, kind.y, player.y - y, squared) : null;
  if (pursuitX !== null) agent.vx = 0;
  if (pursuitY !== null) agent.vy = 0;
  const dx = pursuitX ?? agent.vx;
  const dy = pursuitY ?? agent.vy;
  agent.met = kind.turnsBack ? moveOrTurnBack(tick, kind, agent, dx, dy) : moveOrBounce(tick, kind, agent, dx, dy);
  bounceOffEdges(tick.arena, kind, agent, dx, dy);
}

function moveOrTurnBack(tick: Tick, kind: Kind, agent: Thing, dx: number, dy: number): number {
  const { x, y } = agent;
  const met = travel(tick, agent, kind, dx, dy);
  if (met & kind.blockTiles) {
    agent.x = x;
    agent.y = y;
    agent.vx = -agent.vx | 0;
    agent.vy = -agent.vy | 0;
  }
  return met;
}

function moveOrBounce(tick: Tick, kind: Kind, agent: Thing, dx: number, dy: number): number {
  const metX = travel(tick, agent, kind, dx, 0);
  const metY = dy === 0 ? 0 : travel(tick, agent, kind, 0, dy);
  if (metX & kind.blockTiles) agent.vx = -agent.vx | 0;
  if (metY & kind.blockTiles) agent.vy = -agent.vy | 0;
  return metX | metY;
}

/** An agent that is on its way in from outside is left to come in. */
export function bounceOffEdges(arena: Arena, kind: Kind, agent: Body, dx: number, dy: number): void {
  const edges = kind.wraps ? 0 : kind.bounceEdges;
  if (edges & edge.left && agent.x < 0 && dx <= 0) {
    agent.x = 0;
    agent.vx = Math.abs(agent.vx);
  } else if (edges & edge.right && agent.x > arena.width - kind.width && dx >= 0) {
    agent.x = arena.width - kind.width;
    agent.vx = -Math.abs(agent.vx) | 0;
  }
  if (edges & edge.top && agent.y < 0 && dy <= 0) {
    agent.y = 0;
    agent.vy = Math.abs(agent.vy);
  } else if (edges & edge.bottom && agent.y > arena.height - kind.height && dy >= 0) {
    agent.y = arena.height - kind.height;
    agent.vy = -Math.abs(agent.vy) | 0;
  }
}

/** Moves a player along one axis and then the other, so that it slides along walls. */
export function walk(tick: Tick, player: Player, kind: Kind): void {
  player.vx = nextVelocity(tick.arena, player, kind.steered.x, player.vx, player.held.x);
  player.vy = nextVelocity(tick.arena, player, kind.steered.y, player.vy, player.held.y);
  player.met = advance(tick, player, kind, 'x') | advance(tick, player, kind, 'y');
}

function nextVelocity(
  arena: Arena,
  player: Player,
  axis: Kind['steered']['x'],
  velocity: number,
  push: number,
): number {
  if (axis.mode === 'off') return 0;
  if (axis.mode === 'steady') return (push * paced(player, axis.speed)) | 0;
  const gained = push * paced(player, axis.acceleration);
  return clamp(scale(velocity, arena.player.glide, pixel) + gained, -topSpeed, topSpeed) | 0;
}

function advance(tick: Tick, player: Player, kind: Kind, axis: 'x' | 'y'): number {
  const { arena } = tick;
  const isX = axis === 'x';
  const velocity = isX ? player.vx : player.vy;
  const from = isX ? player.x : player.y;
  const length = isX ? kind.width : kind.height;
  const step = kind.wraps ? velocity : clamp(from + velocity, 0, (isX ? arena.width : arena.height) - length) - from;
  const met = travel(tick, player, kind, isX ? step : 0, isX ? 0 : step);
  if (met & kind.blockTiles) {
    player[axis] = flush(player[axis], length, step);
    if (steerIntoGap(tick, player, kind, axis, Math.sign(step))) return met & ~kind.blockTiles;
  }
  if (arena.player.stopsAtWalls && kind.steered[axis].mode === 'inertial' && player[axis] !== from + velocity) {
    player[isX ? 'vx' : 'vy'] = 0;
  }
  return met;
}

/** A player is as wide as a tile, so without help a gap of one tile could hardly ever be hit. */
function steerIntoGap(tick: Tick, player: Player, kind: Kind, axis: 'x' | 'y', direction: number): boolean {
  const across = axis === 'x' ? 'y' : 'x';
  const { mode, speed } = kind.steered[across];
  const drift = axis === 'x' ? player.vy : player.vx;
  const position = player[across] - ((tile - (axis === 'x' ? kind.height : kind.width)) >> 1);
  const offset = Math.round(position / tile) * tile - position;
  const reach = drift === 0 ? tuning.cornerPixels * pixel : Math.abs(drift);
  if (mode !== 'steady' || offset === 0 || offset * drift < 0 || Math.abs(offset) > reach) return false;
  const gap = { x: player.x, y: player.y };
  gap[across] += offset;
  gap[axis] += direction;
  if (bitsUnder(tick, gap.x, gap.y, kind) & (kind.blockTiles | tick.arena.player.dieTiles)) return false;
  if (Math.abs(offset) <= speed) Object.assign(player, gap);
  else player[across] += Math.sign(offset) * speed;
  return true;
}
