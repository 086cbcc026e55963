import { pixel } from '../../engine/fixed';
import { glide, travel } from './ground';
import { type Arena, edge, type Kind, type Point, tile } from './rules';
import type { Body } from './state';
import { bulletPixels } from './tuning';

export const bulletSize = bulletPixels * pixel;
/** From a shooter's corner to its bullet's. */
export const bulletInset = (tile - bulletSize) / 2;

/** Compares in sixteenths of a pixel, which keeps the squares small enough for quick integer arithmetic. */
export function nearest<Place extends Point>(places: readonly Place[], to: Point): Place | undefined {
  let best = 0;
  for (let index = 0, least = 2 ** 30; index < places.length; index++) {
    const dx = ((places[index]?.x ?? 0) - to.x) >> 12;
    const dy = ((places[index]?.y ?? 0) - to.y) >> 12;
    const squared = dx * dx + dy * dy;
    best = squared < least ? index : best;
    least = Math.min(least, squared);
  }
  return places[best];
}

/** Moves a bullet. Returns false once a tile has stopped it or it is well off the field. */
export function fly(arena: Arena, bullet: Body, stoppers: number): boolean {
  const { x, y } = bullet;
  const met = travel(arena, bullet, bulletSize, bullet.vx, bullet.vy, stoppers);
  bullet.dx = bullet.x - x;
  bullet.dy = bullet.y - y;
  return !(met & stoppers) && isOnField(arena, bullet, bulletSize, tile);
}

export function isOnField({ width, height }: Arena, { x, y }: Point, size: number, margin = 0): boolean {
  return x + size > -margin && y + size > -margin && x < width + margin && y < height + margin;
}

function isInBand({ from, to }: Kind['x']['chase'], squared: number): boolean {
  return squared < to * to && squared > from * from;
}

/** The step that chasing or fleeing takes on one axis, or null outside both bands. A chase does not overshoot. */
function pursuit(axis: Kind['x'], offset: number, squared: number): number | null {
  if (isInBand(axis.chase, squared)) return Math.max(-axis.speed, Math.min(axis.speed, offset)) | 0;
  if (isInBand(axis.flee, squared)) return offset > 0 ? -axis.speed | 0 : axis.speed;
  return null;
}

/** All of an agent's move that holds no chance, so clients and bots can run it too. Returns the tile types met. */
export function moveAgent(arena: Arena, kind: Kind, agent: Body, players: readonly Point[]): number {
  const { x, y } = agent;
  const player = kind.pursues ? nearest(players, agent) : undefined;
  const squared = player ? (player.x - x) * (player.x - x) + (player.y - y) * (player.y - y) : 0;
  const pursuitX = player ? pursuit(kind.x, player.x - x, squared) : null;
  const pursuitY = player ? pursuit(kind.y, player.y - y, squared) : null;
  if (pursuitX !== null) agent.vx = 0;
  if (pursuitY !== null) agent.vy = 0;
  const dx = pursuitX ?? agent.vx;
  const dy = pursuitY ?? agent.vy;
  const met = kind.turnsBack ? moveOrTurnBack(arena, kind, agent, dx, dy) : moveOrBounce(arena, kind, agent, dx, dy);
  bounceOffEdges(arena, kind.bounceEdges, agent, dx, dy);
  agent.dx = agent.x - x;
  agent.dy = agent.y - y;
  return met;
}

function moveOrTurnBack(arena: Arena, { blockTiles }: Kind, agent: Body, dx: number, dy: number): number {
  const { x, y } = agent;
  const met = travel(arena, agent, tile, dx, dy, blockTiles);
  if (met & blockTiles) {
    agent.x = x;
    agent.y = y;
    agent.vx = -agent.vx | 0;
    agent.vy = -agent.vy | 0;
  }
  return met;
}

function moveOrBounce(arena: Arena, { blockTiles }: Kind, agent: Body, dx: number, dy: number): number {
  if (glide(arena, agent, tile, dx, dy)) return 0;
  const metX = travel(arena, agent, tile, dx, 0, blockTiles);
  const metY = dy === 0 ? 0 : travel(arena, agent, tile, 0, dy, blockTiles);
  if (metX & blockTiles) agent.vx = -agent.vx | 0;
  if (metY & blockTiles) agent.vy = -agent.vy | 0;
  return metX | metY;
}

/** An agent that is on its way in from outside is left to come in. */
function bounceOffEdges(arena: Arena, edges: number, agent: Body, dx: number, dy: number): void {
  if (edges & edge.left && agent.x < 0 && dx <= 0) {
    agent.x = 0;
    agent.vx = Math.abs(agent.vx);
  } else if (edges & edge.right && agent.x > arena.width - tile && dx >= 0) {
    agent.x = arena.width - tile;
    agent.vx = -Math.abs(agent.vx) | 0;
  }
  if (edges & edge.top && agent.y < 0 && dy <= 0) {
    agent.y = 0;
    agent.vy = Math.abs(agent.vy);
  } else if (edges & edge.bottom && agent.y > arena.height - tile && dy >= 0) {
    agent.y = arena.height - tile;
    agent.vy = -Math.abs(agent.vy) | 0;
  }
}

/** Whether two squares overlapped at any moment of their last steps. */
export function crossed(a: Body, sizeA: number, b: Body, sizeB: number): boolean {
  const reach = (sizeA + sizeB) >> 1;
  const x = a.x - b.x + ((sizeA - sizeB) >> 1);
  const dx = a.dx - b.dx;
  if (Math.min(x, x - dx) >= reach || Math.max(x, x - dx) <= -reach) return false;
  const y = a.y - b.y + ((sizeA - sizeB) >> 1);
  const dy = a.dy - b.dy;
  if (Math.min(y, y - dy) >= reach || Math.max(y, y - dy) <= -reach) return false;
  // The path's box meets the square. It remains to see whether the path's line passes to one side of it.
  return (dx === 0 && dy === 0) || Math.abs(x * dy - y * dx) < reach * (Math.abs(dx) + Math.abs(dy));
}
