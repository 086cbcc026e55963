import { at } from '../../engine/lists';
import { muzzleY, raiderX, raiderY, shotY } from './flight';
import { modeRules } from './modes';
import { alienX, alienY, isSet, lowestRow, roomToWall, survivors } from './pack';
import type { Field } from './state';
import { alienSize, aliens, board, packShape, shipShape, speedScale, towerShape } from './tuning';

/** A place from which a shot would strike something. */
export interface Target {
  x: number;
  reach: number;
  /** The health that stands in line there. */
  depth: number;
  /** How many pixels of travel it is worth. */
  urgency: number;
}

/** How far the pack will have gone sideways in so many ticks, with one turn at a wall. */
function drift({ mode, pack, march }: Field, ticks: number): number {
  const rules = modeRules[mode];
  const strides = Math.floor((march.progress + march.speed * ticks) / rules.strideCost(survivors(pack)));
  const way = strides * rules.stridePixels;
  const room = roomToWall(pack, pack.direction);
  return pack.direction * (way <= room ? way : Math.min(room, 2 * room - way + rules.stridePixels));
}

export function isUnderTower({ towers }: Field, x: number): boolean {
  return towers.some((tower) => tower.health > 0 && Math.abs(tower.x - x) <= towerShape.reach + 2);
}

/** `lead` is the share of a target's movement that the bot allows for. */
export function findTargets(field: Field, shotSpeed: number, lead: number): Target[] {
  const { pack, tick } = field;
  const ticksTo = (y: number): number => (lead * Math.max(0, muzzleY - y) * speedScale) / shotSpeed;
  const targets: Target[] = [];
  for (const raider of field.raiders) {
    const { reach, height } = aliens[raider.kind];
    let ticks = ticksTo(raiderY(raider, tick) + height / 2);
    ticks = (ticks + ticksTo(raiderY(raider, tick + ticks) + height / 2)) / 2;
    const y = raiderY(raider, tick + ticks);
    if (y < board.top || y > shipShape.y - 30) continue;
    targets.push({ x: raiderX(raider, tick + ticks), reach, depth: raider.health, urgency: 10 });
  }
  const columns: Target[] = [];
  for (let column = 0; column < packShape.columns; column++) {
    const row = lowestRow(pack, 1 << column);
    if (row < 0) continue;
    const y = alienY(pack, row) + alienSize.height / 2;
    const x = alienX(pack, column) + drift(field, ticksTo(y));
    let depth = 0;
    for (let above = row; above >= 0; above--) {
      depth += Number(isSet(pack.rows, above, column)) + Number(isSet(pack.armour, above, column));
    }
    for (const shot of field.shots) {
      const gap = shotY(shot, tick) - y;
      const thenX = alienX(pack, column) + drift(field, (Math.max(0, gap) * speedScale) / shot.speed);
      if (gap > 0 && Math.abs(shot.x - thenX) <= alienSize.width / 2) depth -= shot.power;
    }
    if (depth > 0) columns.push({ x, reach: alienSize.width / 2, depth, urgency: (row * y * y) / 2500 });
  }
  // A narrower pack takes longer to reach a wall, and so to come down.
  if (columns.length > 0) for (const edge of [0, columns.length - 1]) at(columns, edge).urgency += 20;
  return [...targets, ...columns].filter(({ x }) => x > board.left && x < board.right && !isUnderTower(field, x));
}
