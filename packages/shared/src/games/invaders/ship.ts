import { clamp, fixed, scale, wholePixels } from '../../engine/fixed';
import type { Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import { modeRules } from './modes';
import type { Gear, Helm, Ship } from './schemas';
import type { Field, ModeId } from './state';
import { board, type ShipSpec, type ShotKind, shipShape, shots, upgradeEffects } from './tuning';

const minX = fixed(board.left + shipShape.reach);
const maxX = fixed(board.right - shipShape.reach);

/** A ship's figures, with its upgrades. */
export function specOf(mode: ModeId, { type, bought }: Gear): ShipSpec {
  const base = modeRules[mode].ship(type);
  if (bought.length === 0) return base;
  const { thrust, cooldownPercent, chargePercent, platingHull } = upgradeEffects;
  const { charge } = base;
  return {
    speed: base.speed + (bought.includes('thrusters') ? thrust : 0),
    cooldownTicks: scale(base.cooldownTicks, bought.includes('autoloader') ? cooldownPercent : 100, 100),
    shotSpeed: base.shotSpeed,
    shot: base.shot,
    charge:
      charge && bought.includes('capacitor') ? { ...charge, ticks: scale(charge.ticks, chargePercent, 100) } : charge,
    hull: base.hull + (bought.includes('plating') ? platingHull : 0),
  };
}

/** From 0 to 1, at which letting go fires the charged shot. */
export function chargeOf(ship: Ship, { charge }: ShipSpec, tick: number): number {
  return charge && ship.chargingSince > 0 ? clamp((tick - ship.chargingSince) / charge.ticks, 0, 1) : 0;
}

export function flyShip(field: Field, seat: Seat, helm: Helm): void {
  const ship = at(field.ships, seat);
  const { stage } = field.status;
  // In the shop the same keys work the menu.
  if (ship.hull === 0 || stage === 'shop') {
    ship.chargingSince = 0;
    helm.queued = false;
    return;
  }
  const spec = specOf(field.mode, ship.gear);
  helm.x = clamp(helm.x + helm.move * spec.speed, minX, maxX);
  ship.x = wholePixels(helm.x);
  if (stage === 'ending') return;
  const kind = pullTrigger(ship, helm, spec, field.tick);
  if (kind) shoot(field, seat, helm, spec, kind);
}

/** A gun that charges fires once as the key goes down, and again as it comes up if the charge is full. */
function pullTrigger(ship: Ship, helm: Helm, spec: ShipSpec, tick: number): ShotKind | null {
  const loaded = tick >= helm.loadedAt;
  if (!spec.charge) return helm.fire && loaded ? spec.shot : null;
  if (helm.fire && ship.chargingSince === 0) {
    ship.chargingSince = tick;
    helm.queued = true;
  } else if (!helm.fire) {
    const full = chargeOf(ship, spec, tick) === 1;
    ship.chargingSince = 0;
    if (full) return spec.charge.shot;
  }
  return helm.queued && loaded ? spec.shot : null;
}

function shoot(field: Field, seat: Seat, helm: Helm, spec: ShipSpec, kind: ShotKind): void {
  const { x, gear } = at(field.ships, seat);
  const { twinOffset, piercerPower } = upgradeEffects;
  const power = shots[kind].power + (gear.bought.includes('piercer') ? piercerPower : 0);
  for (const offset of gear.bought.includes('twin') ? [-twinOffset, twinOffset] : [0]) {
    const shot = { id: field.nextId++, seat, kind, power, x: x + offset, speed: spec.shotSpeed, since: field.tick };
    field.shots = [...field.shots, shot];
    helm.fired++;
  }
  helm.queued = false;
  helm.loadedAt = field.tick + spec.cooldownTicks;
}
