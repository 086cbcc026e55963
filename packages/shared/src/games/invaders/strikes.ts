import type { Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import { missileX, missileY, raiderX, raiderY, shotY } from './flight';
import { modeRules } from './modes';
import { alienId, alienX, alienY, cleared, isSet, nearestColumn } from './pack';
import type { Raider, Shot } from './schemas';
import type { Announce, Field } from './state';
import {
  type AlienKind,
  alienSize,
  aliens,
  board,
  packShape,
  projectileLength,
  shots,
  towerShape,
  upgradeEffects,
} from './tuning';

/** Lets each shot strike what it has reached, and drops those that are spent or have reached the top. */
export function landShots(field: Field, announce: Announce): void {
  for (const shot of field.shots) {
    const y = shotY(shot, field.tick);
    const spent = y < board.top ? shot.power : strike(field, shot, y, announce);
    if (spent === 0) continue;
    const index = field.shots.indexOf(shot);
    const power = shot.power - spent;
    field.shots = power > 0 ? field.shots.with(index, { ...shot, power }) : field.shots.toSpliced(index, 1);
  }
}

/** Drops the missiles that have reached a tower or the ground. */
export function landMissiles(field: Field, announce: Announce): void {
  for (const missile of field.missiles) {
    const y = missileY(missile, field.tick);
    if (y >= board.ground || strikeTower(field, missileX(missile, field.tick), y, announce)) {
      field.missiles = field.missiles.filter((other) => other !== missile);
    }
  }
}

/** Returns the power that the shot spent, on one thing at most. */
function strike(field: Field, shot: Shot, y: number, announce: Announce): number {
  if (strikeTower(field, shot.x, y, announce)) return shot.power;
  if (field.status.stage !== 'fight') return 0;
  const { pack, tick } = field;
  const { reach, blastRadius } = shots[shot.kind];
  if (at(field.ships, shot.seat).gear.bought.includes('flak') && strikeDart(field, shot, y, announce)) return 1;

  for (const raider of field.raiders) {
    if (!touchesRaider(raider, tick, shot.x, y + projectileLength / 2, reach, projectileLength / 2)) continue;
    const spent = hurtRaider(field, raider, shot.power, shot.seat, announce);
    return blastRadius > 0 ? explode(field, shot, shot.x, Math.round(y), raider.id, announce) : spent;
  }

  const row = Math.floor((y + projectileLength - pack.y) / packShape.cellHeight);
  if (row < 0 || row >= packShape.rows) return 0;
  const column = nearestColumn(pack, shot.x);
  const x = alienX(pack, column);
  if (!isSet(pack.rows, row, column) || Math.abs(shot.x - x) >= alienSize.width / 2 + reach) return 0;
  const spent = hurtAlien(field, row, column, shot.power, shot.seat, announce);
  return blastRadius > 0 ? explode(field, shot, x, alienY(pack, row), alienId(pack, row, column), announce) : spent;
}

/** Whether a box, given by its middle and half its size, overlaps the raider. */
export function touchesRaider(
  raider: Raider,
  tick: number,
  x: number,
  y: number,
  reachX: number,
  reachY: number,
): boolean {
  const { reach, height } = aliens[raider.kind];
  return (
    Math.abs(raiderY(raider, tick) - y) < height / 2 + reachY && Math.abs(raiderX(raider, tick) - x) < reach + reachX
  );
}

function strikeTower(field: Field, x: number, y: number, announce: Announce): boolean {
  if (y < towerShape.y || y > towerShape.y + towerShape.height) return false;
  for (const tower of field.towers) {
    if (tower.health === 0 || Math.abs(tower.x - x) > towerShape.reach) continue;
    const left = tower.health - 1;
    field.towers = field.towers.with(field.towers.indexOf(tower), { ...tower, health: left });
    announce({ type: 'dent', id: tower.id, target: 'tower', left, x: Math.round(x), y: Math.round(y) }, 'all');
    return true;
  }
  return false;
}

/** Flak stops darts only: a stream of shots that stopped everything would make its ship untouchable. */
function strikeDart(field: Field, shot: Shot, y: number, announce: Announce): boolean {
  const dart = field.missiles.find(
    (missile) =>
      missile.kind === 'dart' &&
      Math.abs(missileX(missile, field.tick) - shot.x) <= upgradeEffects.flakReach &&
      Math.abs(missileY(missile, field.tick) - y) <= 2 * projectileLength,
  );
  if (!dart) return false;
  field.missiles = field.missiles.filter((other) => other !== dart);
  announce({ type: 'dent', id: dart.id, target: 'missile', left: 0, x: shot.x, y: Math.round(y) }, 'all');
  return true;
}

/** Hurts all around the alien that was struck with half the shot's power, and spends the shot. */
function explode(field: Field, shot: Shot, x: number, y: number, struckId: number, announce: Announce): number {
  const { pack, tick } = field;
  const radius = shots[shot.kind].blastRadius;
  const power = Math.ceil(shot.power / 2);
  const isNear = (dx: number, dy: number): boolean => dx * dx + dy * dy <= radius * radius;
  // A forecast shot has no id of the server's yet, but its time and place name it as well.
  const id = shot.since * board.width + shot.x;
  announce({ type: 'blast', id, radius, x, y }, 'all');
  for (const raider of field.raiders) {
    if (raider.id !== struckId && isNear(raiderX(raider, tick) - x, raiderY(raider, tick) - y)) {
      hurtRaider(field, raider, power, shot.seat, announce);
    }
  }
  for (let row = 0; row < packShape.rows; row++) {
    for (let column = 0; column < packShape.columns; column++) {
      if (!isSet(pack.rows, row, column) || alienId(pack, row, column) === struckId) continue;
      if (isNear(alienX(pack, column) - x, alienY(pack, row) - y)) {
        hurtAlien(field, row, column, power, shot.seat, announce);
      }
    }
  }
  return shot.power;
}

/** Returns the health that it took. */
export function hurtAlien(
  field: Field,
  row: number,
  column: number,
  power: number,
  seat: Seat,
  announce: Announce,
): number {
  const { pack } = field;
  const health = isSet(pack.armour, row, column) ? 2 : 1;
  const target = { id: alienId(pack, row, column), x: alienX(pack, column), y: alienY(pack, row) };
  if (health > 1) pack.armour = cleared(pack.armour, row, column);
  if (power >= health) pack.rows = cleared(pack.rows, row, column);
  report(field, at(pack.kinds, row), target, health - power, seat, announce);
  return Math.min(power, health);
}

export function hurtRaider(field: Field, raider: Raider, power: number, seat: Seat, announce: Announce): number {
  const index = field.raiders.indexOf(raider);
  const health = raider.health - power;
  field.raiders = health > 0 ? field.raiders.with(index, { ...raider, health }) : field.raiders.toSpliced(index, 1);
  const [x, y] = [Math.round(raiderX(raider, field.tick)) + 0, Math.round(raiderY(raider, field.tick)) + 0];
  report(field, raider.kind, { id: raider.id, x, y }, health, seat, announce);
  return Math.min(power, raider.health);
}

function report(
  field: Field,
  alien: AlienKind,
  { id, x, y }: { id: number; x: number; y: number },
  left: number,
  seat: Seat,
  announce: Announce,
): void {
  if (left > 0) {
    announce({ type: 'dent', id, target: 'alien', left, x, y }, 'all');
    return;
  }
  const ship = at(field.ships, seat);
  const points = aliens[alien].points * modeRules[field.mode].pointScale;
  ship.score += points;
  ship.kills++;
  announce({ type: 'kill', id, seat, alien, points, x, y }, 'all');
}
