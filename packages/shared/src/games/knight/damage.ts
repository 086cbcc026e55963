import type { Seat } from '../../engine/game';
import { heroClasses, type SkillId, skillOf } from './heroes';
import { monsters, moves } from './monsters';
import type { Battle, Foe, Hero } from './schemas';
import { percentOf, tuning } from './tuning';

export function isStanding({ hp }: { hp: number }): boolean {
  return hp > 0;
}

/** A hero's blow, before luck. */
export function blowOf(hero: Hero, power: number): number {
  return heroClasses[hero.kind].weapon.damage + hero.weaponUpgrades + power;
}

export function armourOf(hero: Hero): number {
  return heroClasses[hero.kind].armour.blocks + hero.armourUpgrades;
}

/** An enemy's next move, before armour. */
export function rawHit(foe: Foe): number {
  const { power, weapon } = monsters[foe.kind];
  return (power + weapon.damage) * moves[foe.move].times;
}

export function heedsDefend(foe: Foe): boolean {
  return !monsters[foe.kind].isBoss;
}

export function hitOn(hero: Hero, foe: Foe, defending = false): number {
  const hit = rawHit(foe) - (moves[foe.move].piercesArmour ? 0 : armourOf(hero));
  return defending && heedsDefend(foe) ? percentOf(hit, tuning.defendTakesPercent) : hit;
}

export function counterTo(foe: Foe): number {
  return heedsDefend(foe) ? percentOf(rawHit(foe), tuning.defendReturnsPercent) : 0;
}

export function aimsAt(foe: Foe, seat: Seat): boolean {
  return isStanding(foe) && (foe.victim === seat || monsters[foe.kind].isBoss === true);
}

export function canStun(foe: Foe, seat: Seat): boolean {
  return (foe.wary & (1 << seat)) === 0;
}

/** What the moves on show will cost a hero this turn, if no enemy is stopped. */
export function incoming({ foes }: Battle, hero: Hero, seat: Seat, defending = false): number {
  let [total, dodges] = [0, hero.hidden];
  for (const foe of foes) {
    if (!aimsAt(foe, seat)) continue;
    if (!dodges) total += hitOn(hero, foe, defending);
    dodges = false;
  }
  return total;
}

/** The HP still to be taken from an enemy, a second life included. */
export function lifeLeft(foe: Foe): number {
  return isStanding(foe) ? foe.hp + (foe.revived ? 0 : (monsters[foe.kind].revive?.(foe.maxHp) ?? 0)) : 0;
}

export interface Effect {
  /** The range of a blow, short of a lucky critical. Both are 0 if the skill strikes none. */
  least: number;
  most: number;
  heals: number;
  guards: boolean;
  stuns: boolean;
  hides: boolean;
}

/** What a skill would do, found by performing it on nobody. */
export function effectOf(hero: Hero, skill: SkillId): Effect {
  const effect = { least: 0, most: 0, heals: 0, guards: false, stuns: false, hides: false };
  const times = hero.keen ? tuning.criticalTimes : 1;
  const mend = (hp: number): void => {
    effect.heals = Math.min(hp, hero.maxHp - hero.hp);
  };
  skillOf(hero.kind, skill).perform({
    strike(power: number): void {
      effect.least = (blowOf(hero, power) - tuning.swing) * times;
      effect.most = (blowOf(hero, power) + tuning.swing) * times;
    },
    mend,
    mendPercent: (percent) => mend(percentOf(hero.maxHp, percent)),
    guard: () => (effect.guards = true),
    stun: () => (effect.stuns = true),
    vanish: () => (effect.hides = true),
  });
  return effect;
}
