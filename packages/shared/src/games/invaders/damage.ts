import type { Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import { missileX, missileY } from './flight';
import { modeRules } from './modes';
import { alienX, alienY, isSet, lowestRow, nearestColumn } from './pack';
import type { Announce, State } from './state';
import { hurtAlien, hurtRaider, touchesRaider } from './strikes';
import { alienSize, missiles, onslaught, projectileLength, shipShape } from './tuning';

const shipMiddleY = shipShape.y + shipShape.height / 2;
/** No alien survives ramming a ship. */
const ramPower = 2;

export function checkShip(state: State, seat: Seat, announce: Announce): void {
  const ship = at(state.ships, seat);
  if (ship.hull === 0 || state.tick < ship.safeUntil) return;
  const damage = takeMissile(state, ship.x) || takeRam(state, seat, ship.x, announce);
  if (damage === 0) return;
  const rules = modeRules[state.mode];
  ship.safeUntil = state.tick + rules.safeTicks;
  if (ship.gear.shielded) {
    ship.gear = { ...ship.gear, shielded: false };
    announce({ type: 'hit', seat, effect: 'deflected' }, 'all');
  } else if (rules.stake === 'hull') {
    ship.hull = Math.max(0, ship.hull - damage);
    announce({ type: 'hit', seat, effect: ship.hull > 0 ? 'damaged' : 'destroyed' }, 'all');
  } else {
    state.status.lives = Math.max(0, state.status.lives - 1);
    if (state.status.lives === 0) ship.hull = 0;
    announce({ type: 'hit', seat, effect: 'destroyed' }, 'all');
  }
}

/** Returns the damage of the missile that struck, or 0. */
function takeMissile(state: State, x: number): number {
  for (const missile of state.missiles) {
    const { damage, reach } = missiles[missile.kind];
    // The ship is low at the sides, so a missile must be well into its box to have struck it.
    if (missileY(missile, state.tick) < shipShape.y + projectileLength / 2) continue;
    if (Math.abs(missileX(missile, state.tick) - x) > shipShape.reach + reach) continue;
    state.missiles = state.missiles.filter((other) => other !== missile);
    return damage;
  }
  return 0;
}

function takeRam(state: State, seat: Seat, x: number, announce: Announce): number {
  const { pack } = state;
  for (const raider of state.raiders) {
    if (!touchesRaider(raider, state.tick, x, shipMiddleY, shipShape.reach - 1, shipShape.height / 2 - 1)) continue;
    hurtRaider(state, raider, ramPower, seat, announce);
    return onslaught.ramDamage;
  }
  const row = lowestRow(pack);
  if (row < 0 || alienY(pack, row) + alienSize.height / 2 <= shipShape.y) return 0;
  for (const side of [-shipShape.reach, shipShape.reach]) {
    const column = nearestColumn(pack, x + side);
    if (!isSet(pack.rows, row, column)) continue;
    if (Math.abs(alienX(pack, column) - x) >= alienSize.width / 2 + shipShape.reach) continue;
    hurtAlien(state, row, column, ramPower, seat, announce);
    return onslaught.ramDamage;
  }
  return 0;
}
