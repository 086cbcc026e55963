import { clamp } from '../../engine/fixed';
import { arrivalTick, attackTick, missileX, missileY, raiderX, raiderY } from './flight';
import { patternOf } from './patterns';
import type { Raider } from './schemas';
import type { Field } from './state';
import { aliens, board, missiles, shipShape, speedScale } from './tuning';

/** A stretch of the ships' row that will be deadly, from and to so many ticks from now. */
export interface Hazard {
  x: number;
  reach: number;
  fromTicks: number;
  toTicks: number;
}

function needlesOf({ attack, leg }: Raider): number[] {
  if (attack === 'snipe') return [leg.toX];
  return patternOf(attack, leg.toX, leg.toY).flatMap(({ kind, x }) => (kind === 'needle' ? x : []));
}

export function findHazards(field: Field, sightTicks: number, notices: (id: number) => boolean): Hazard[] {
  const { tick } = field;
  const hazards: Hazard[] = [];
  for (const missile of field.missiles) {
    const ticksTo = (y: number): number => Math.max(0, ((y - missileY(missile, tick)) * speedScale) / missile.dy);
    const [fromTicks, toTicks] = [ticksTo(shipShape.y), ticksTo(board.ground)];
    if (fromTicks > sightTicks || !notices(missile.id)) continue;
    const [fromX, toX] = [missileX(missile, tick + fromTicks), missileX(missile, tick + toTicks)];
    const reach = missiles[missile.kind].reach + Math.abs(toX - fromX) / 2;
    hazards.push({ x: (fromX + toX) / 2, reach, fromTicks, toTicks });
  }
  for (const raider of field.raiders) {
    if (!notices(raider.leg.since)) continue;
    // Needles are too quick to dodge once they fly.
    for (const x of tick > arrivalTick(raider) ? needlesOf(raider) : []) {
      const fromTicks = attackTick(raider) - tick + 20;
      hazards.push({ x, reach: 0, fromTicks, toTicks: fromTicks + 30 });
    }
    const toTicks = arrivalTick(raider) - tick;
    if (raider.kind === 'diver' && toTicks < sightTicks + 15 && raiderY(raider, tick) < board.ground) {
      const x = raiderX(raider, tick + Math.max(0, toTicks - 10));
      hazards.push({ x, reach: aliens.diver.reach + 2, fromTicks: Math.max(0, toTicks - 16), toTicks });
    }
  }
  return hazards;
}

/** Of the places within a short run, the one nearest `goalX` that is safe to go to and to stay at. */
export function safestPlace(x: number, goalX: number, speed: number, hazards: Hazard[], margin: number): number {
  if (hazards.length === 0) return goalX;
  const costOf = (place: number): number => {
    const after = (ticks: number): number => x + clamp(place - x, -speed * ticks, speed * ticks);
    let cost = Math.abs(place - goalX);
    for (const hazard of hazards) {
      const [from, to] = [after(hazard.fromTicks), after(hazard.toTicks)];
      const gap = Math.abs(hazard.x - clamp(hazard.x, Math.min(from, to), Math.max(from, to)));
      const overlap = shipShape.reach + hazard.reach + margin - gap;
      if (overlap > 0) cost += (overlap > margin ? 2000 : 300) + 20 * overlap - hazard.fromTicks;
    }
    return cost;
  };
  let [best, bestCost] = [goalX, costOf(goalX)];
  if (bestCost === 0) return goalX;
  for (let offset = -72; offset <= 72; offset += 4) {
    const place = clamp(x + offset, board.left + shipShape.reach, board.right - shipShape.reach);
    const cost = costOf(place);
    if (cost < bestCost) [best, bestCost] = [place, cost];
  }
  return best;
}
