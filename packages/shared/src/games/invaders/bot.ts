import { pixel } from '../../engine/fixed';
import type { Bot, CommonLevel, Seat, Setup } from '../../engine/game';
import { at } from '../../engine/lists';
import { below, between, chance, pick, type Rng } from '../../engine/rng';
import { findTargets, isUnderTower, type Target } from './bot-aim';
import { findHazards, safestPlace } from './bot-dodge';
import type { Held, Helm, Intent, Ship } from './schemas';
import { chargeOf, specOf } from './ship';
import { refuseWare } from './shop';
import type { Field, Invaders, ModeId } from './state';
import { upgradeEffects, type Ware } from './tuning';
import { choicesAfter } from './waves';

interface Skill {
  /** How many missiles in 100 it sees coming, less `fluster` for each one in the air. */
  attention: number;
  fluster: number;
  /** How long before they land it sees them. */
  sightTicks: number;
  marginPixels: number;
  /** The share of a target's movement that it allows for. */
  lead: number;
  wobblePixels: number;
  /** How much it prefers the targets that matter to those that are near. */
  strategy: number;
  /** The chance, each time it looks, that it takes a shot which is on, and one which is not. */
  triggerPercent: number;
  sprayPercent: number;
  /** How long it waits once the gun is loaded, as a share of the reload. */
  hesitation: number;
  charges: boolean;
}

const skills: Record<CommonLevel, Skill> = {
  easy: {
    attention: 70,
    fluster: 5,
    sightTicks: 24,
    marginPixels: 0,
    lead: 0.4,
    wobblePixels: 7,
    strategy: 0,
    triggerPercent: 90,
    sprayPercent: 70,
    hesitation: 0,
    charges: false,
  },
  normal: {
    attention: 98,
    fluster: 3,
    sightTicks: 40,
    marginPixels: 1,
    lead: 0.85,
    wobblePixels: 4,
    strategy: 0.6,
    triggerPercent: 70,
    sprayPercent: 15,
    hesitation: 0.3,
    charges: true,
  },
  hard: {
    attention: 100,
    fluster: 0.5,
    sightTicks: 70,
    marginPixels: 2,
    lead: 1,
    wobblePixels: 0,
    strategy: 1,
    triggerPercent: 100,
    sprayPercent: 0,
    hesitation: 0,
    charges: true,
  },
};

const wishList: Ware[] = ['twin', 'piercer', 'autoloader', 'deflector', 'plating', 'flak', 'capacitor', 'thrusters'];
const ticksPerLook = 3;
const shoppingTicks = 30;

export function createBot(level: CommonLevel, rng: Rng, seat: Seat, setup: Setup<Invaders>): Bot<Invaders> {
  const skill = skills[level];
  const mode = setup.mode as ModeId;
  const blindSpot = below(rng, 2 ** 16);
  let wobble = 0;

  function fly(field: Field, ship: Ship, helm: Helm): Held {
    const x = helm.x / pixel;
    const spec = specOf(mode, ship.gear);
    const speed = spec.speed / pixel;
    if (chance(rng, 10)) wobble = between(rng, -skill.wobblePixels, skill.wobblePixels);
    const targets = findTargets(field, spec.shotSpeed, skill.lead);
    const costOf = (target: Target): number =>
      Math.abs(target.x - x) - skill.strategy * target.urgency + crowding(field, seat, target.x);
    const goal = targets.reduce<Target | null>(
      (best, next) => (best && costOf(best) <= costOf(next) ? best : next),
      null,
    );
    const attention = skill.attention - skill.fluster * field.missiles.length;
    // The same missile must stay unseen from one look to the next, so this is a hash and not a roll.
    const notices = (id: number): boolean => (Math.imul(id + blindSpot, 0x9e3779b1) >>> 16) % 100 < attention;
    const hazards = findHazards(field, skill.sightTicks, notices);
    // It steers only at each look, so it stops this near to where it wants to be.
    const slack = (speed * ticksPerLook) / 2;
    const place = safestPlace(x, goal ? goal.x + wobble : x, speed, hazards, skill.marginPixels + slack);
    const move = Math.abs(place - x) <= slack ? 0 : place > x ? 1 : -1;

    const gunX = x + move * speed;
    const inLine = targets.find((target) => Math.abs(target.x + wobble - gunX) < target.reach - 1);
    const isOn = inLine !== undefined;
    if (field.status.stage !== 'fight' || isUnderTower(field, gunX)) return { move, fire: false };
    const eagerness = isOn ? skill.triggerPercent : skill.sprayPercent;
    const isLoaded = field.tick + 1 >= helm.loadedAt + skill.hesitation * spec.cooldownTicks;
    if (!spec.charge || !helm.fire) return { move, fire: isLoaded && chance(rng, eagerness) };
    if (chargeOf(ship, spec, field.tick) === 1) return { move, fire: !isOn };
    return { move, fire: skill.charges && (goal?.depth ?? 0) >= 4 };
  }

  return {
    think({ public: view, own: { helm, march } }, tick) {
      const ship = at(view.ships, seat);
      if (view.status.stage === 'shop') {
        if (ship.gear.ready || tick % shoppingTicks !== 0) return [];
        // In a crew its vote could cancel a person's.
        if (view.ships.length === 1 && ship.gear.next === null)
          return [{ next: pick(rng, choicesAfter(view.status.wave)) }];
        return [shop(ship, view.ships.length)];
      }
      const field = { ...view, mode, tick, march, nextId: 0 };
      const held = fly(field, ship, helm);
      return held.move === helm.move && held.fire === helm.fire ? [] : [held];
    },
  };
}

/** Leaves a target to a team mate who is nearer to it. */
function crowding({ ships }: Field, seat: Seat, x: number): number {
  const own = Math.abs(at(ships, seat).x - x);
  const isTaken = ships.some((ship, other) => ship.hull > 0 && Math.abs(ship.x - x) + Math.sign(other - seat) < own);
  return isTaken ? 40 : 0;
}

function shop(ship: Ship, players: number): Intent {
  const isHurt = ship.hull + upgradeEffects.repairHull <= specOf('onslaught', ship.gear).hull;
  const ware = (isHurt ? (['repair', ...wishList] as const) : wishList).find(
    (wish) => !refuseWare(ship, wish, players),
  );
  return ware ? { buy: ware } : { ready: true };
}
