import { clamp } from '../../engine/fixed';
import type { Missile, Raider, Shot } from './schemas';
import { projectileLength, raiderTicks, shipShape, speedScale } from './tuning';

// Where things are at any tick, whole or not. Rules, bots and the painter all ask here.
// Only + - × ÷ are used, which give the same result on every machine.

export const muzzleY = shipShape.y - projectileLength;

/** Its top end. */
export function shotY(shot: Shot, tick: number): number {
  return muzzleY - (shot.speed * (tick - shot.since)) / speedScale;
}

export function missileX(missile: Missile, tick: number): number {
  return missile.x + (missile.dx * (tick - missile.since)) / speedScale;
}

/** Its bottom end. */
export function missileY(missile: Missile, tick: number): number {
  return missile.y + (missile.dy * (tick - missile.since)) / speedScale;
}

function share({ kind, leg }: Raider, tick: number): number {
  return clamp((tick - leg.since) / raiderTicks[kind].flight, 0, 1);
}

function eased(part: number): number {
  return part * part * (3 - 2 * part);
}

export function raiderX(raider: Raider, tick: number): number {
  const { x, toX } = raider.leg;
  const part = share(raider, tick);
  if (raider.kind === 'saucer') return x + (toX - x) * part;
  // A diver swings out before it turns on its prey.
  const swing = raider.kind === 'diver' ? (toX > x ? -150 : 150) * part * (1 - part) * (1 - part) : 0;
  return x + (toX - x) * eased(part) + swing;
}

export function raiderY(raider: Raider, tick: number): number {
  const { y, toY } = raider.leg;
  const part = share(raider, tick);
  return y + (toY - y) * (raider.kind === 'diver' ? (part * (1 + part)) / 2 : eased(part));
}

export function arrivalTick({ kind, leg }: Raider): number {
  return leg.since + raiderTicks[kind].flight;
}

export function attackTick(raider: Raider): number {
  return arrivalTick(raider) + raiderTicks[raider.kind].tell;
}
