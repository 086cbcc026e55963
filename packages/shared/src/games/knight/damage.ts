import type { Seat } from '../../engine/game';
import { type Edge, relics } from './expedition/relics';
import { traitSum } from './expedition/traits';
import { journeyTuning } from './expedition/tuning';
import { heroClasses, type SkillId, skillOf } from './heroes';
import { monsters, moves } from './monsters';
import type { Battle, Foe, Hero } from './schemas';
import { percentOf, tuning } from './tuning';

export function isStanding({ hp }: { hp: number }): boolean {
  return hp > 0;
}

/** The sum of the hero's relics that give a skill's blow this edge. */
export function edgeOf(hero: Hero, skill: SkillId, edge: Edge): number {
  let sum = 0;
  for (const id of hero.relics) {
    const { on, does, amount } = relics[id];
    if (does === edge && (on === skill || on === 'blow')) sum += amount;
  }
  return sum;
}

function relicPower(hero: Hero, skill: SkillId, foe: Foe): number {
  let sum = 0;
  for (const id of hero.relics) {
    const { on, does, amount } = relics[id];
    if (on !== skill && on !== 'blow') continue;
    if (does === 'power' || (does === 'finish' && 2 * foe.hp <= foe.maxHp)) sum += amount;
    else if (does === 'stoke') sum += amount + Math.floor(foe.burn / 2);
    else if (does === 'ram') sum += amount + Math.floor(hero.ward / 3);
  }
  return sum;
}

/** A hero's blow, before luck. Without an enemy, it leaves out what depends on one. */
export function blowOf(hero: Hero, skill: SkillId, power: number, foe?: Foe): number {
  const plain = heroClasses[hero.kind].weapon.damage + hero.weaponUpgrades + hero.might + power;
  if (!foe) return plain;
  const blow = plain + relicPower(hero, skill, foe) - traitSum(foe, 'plating');
  return Math.max(tuning.swing + 1, foe.marked > 0 ? percentOf(blow, 100 + journeyTuning.markPercent) : blow);
}

export function armourOf(hero: Hero): number {
  return heroClasses[hero.kind].armour.blocks + hero.armourUpgrades;
}

/** An enemy's next move, before armour. */
export function rawHit(foe: Foe): number {
  const { power, weapon } = monsters[foe.kind];
  return Math.max(0, (power + weapon.damage + foe.bonus) * moves[foe.move].times - foe.chill);
}

export function heedsDefend(foe: Foe): boolean {
  return !monsters[foe.kind].isBoss && traitSum(foe, 'cunning') === 0;
}

export function hitOn(hero: Hero, foe: Foe, defending = false): number {
  const hit = Math.max(0, rawHit(foe) - (moves[foe.move].piercesArmour ? 0 : armourOf(hero)));
  return defending && heedsDefend(foe) ? percentOf(hit, tuning.defendTakesPercent) : hit;
}

/** How much of a hit a ward takes. */
export function wardedOf(ward: number, foe: Foe, hit: number): number {
  return moves[foe.move].piercesArmour ? 0 : Math.min(ward, hit);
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
  let total = 0;
  let dodges = hero.hidden;
  let { ward } = hero;
  for (const foe of foes) {
    if (!aimsAt(foe, seat)) continue;
    const hit = dodges ? 0 : hitOn(hero, foe, defending);
    const warded = wardedOf(ward, foe, hit);
    ward -= warded;
    total += hit - warded;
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
export function effectOf(hero: Hero, skill: SkillId, foe?: Foe): Effect {
  const effect = { least: 0, most: 0, heals: 0, guards: false, stuns: false, hides: false };
  const times = hero.keen ? tuning.criticalTimes : 1;
  const mend = (hp: number): void => {
    effect.heals = Math.min(hp, hero.maxHp - hero.hp);
  };
  skillOf(hero.kind, skill).perform({
    strike(power: number): void {
      effect.least = (blowOf(hero, skill, power, foe) - tuning.swing) * times;
      effect.most = (blowOf(hero, skill, power, foe) + tuning.swing) * times;
    },
    mend,
    mendPercent: (percent) => mend(percentOf(hero.maxHp, percent)),
    guard: () => (effect.guards = true),
    stun: () => (effect.stuns = true),
    vanish: () => (effect.hides = true),
  });
  return effect;
}
