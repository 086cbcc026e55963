import type { Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import { aimsAt, canStun, effectOf, heedsDefend, incoming, isStanding, lifeLeft } from './damage';
import { manaCosts, type SkillId } from './heroes';
import { monsters, roamers } from './monsters';
import type { Battle, Choice, Hero, QuestView } from './schemas';
import { maxLevel } from './tuning';

/** A way of fighting. */
export interface Style {
  usesSpecial: boolean;
  /** Defends when at least this much damage is on its way. */
  defendsFrom: number;
  /** Keeps the mana for one Heal while the fight is far from won. */
  savesForHeal: boolean;
}

export const sensible: Style = { usesSpecial: true, defendsFrom: 15, savesForHeal: true };

/** The most enemy HP × damage that looks beatable, for each point of a hero's HP and mana. */
const maxPeril = 12;

/** The enemy that is nearest to being beaten. */
export function weakest({ foes }: Battle): number {
  const lives = foes.map((foe) => lifeLeft(foe) || Infinity);
  return lives.indexOf(Math.min(...lives));
}

/** A Flask is for a hit that would otherwise be the last. */
export function needsFlask(battle: Battle, seat: Seat, skill: SkillId, target: number): boolean {
  const hero = at(battle.heroes, seat);
  if (hero.flasks === 0 || hero.drank || hero.hp === hero.maxHp || hero.hp > incoming(battle, hero, seat)) return false;
  const { least, heals, guards, stuns, hides } = effectOf(hero, skill);
  const stops = (index: number): boolean => {
    const foe = at(battle.foes, index);
    return index === target && (least >= lifeLeft(foe) || (stuns && canStun(foe, seat)));
  };
  const after = { ...battle, foes: battle.foes.filter((_, index) => !stops(index)) };
  return hero.hp + heals <= incoming(after, { ...hero, hidden: hero.hidden || hides }, seat, guards);
}

/** Rules of thumb: finish an enemy off, heal in time, block big hits, use the special when it does its job. */
export function byHabit(battle: Battle, seat: Seat, style: Style): Choice & { action: SkillId } {
  const target = weakest(battle);
  return { action: habitualSkill(battle, at(battle.heroes, seat), seat, target, style), target };
}

function habitualSkill(battle: Battle, hero: Hero, seat: Seat, target: number, style: Style): SkillId {
  const foe = at(battle.foes, target);
  const life = lifeLeft(foe);
  const threat = incoming(battle, hero, seat);
  const affords = (skill: SkillId, spare = 0): boolean => hero.mana >= manaCosts[skill] + spare;
  const heavy = effectOf(hero, 'heavy');
  const special = effectOf(hero, 'special');
  if (life <= heavy.least && life <= effectOf(hero, 'light').least) return 'light';
  if (affords('heavy') && life <= heavy.least) return 'heavy';
  if (affords('special') && life <= special.least) return 'special';
  if (affords('heal') && hero.hp <= threat && hero.hp < hero.maxHp) return 'heal';
  if (hero.keen && affords('heavy')) return 'heavy';
  const canBlock = battle.foes.some((each) => aimsAt(each, seat) && heedsDefend(each));
  const spare = style.savesForHeal && life > 2 * heavy.most ? manaCosts.heal : 0;
  if (canBlock && threat >= style.defendsFrom && affords('defend')) return 'defend';
  const isWasted = (special.stuns && !canStun(foe, seat)) || (special.hides && (hero.keen || threat === 0));
  if (style.usesSpecial && !isWasted && affords('special', spare + (special.hides ? manaCosts.heavy : 0)))
    return 'special';
  return affords('heavy', spare) ? 'heavy' : 'light';
}

export function isReadyForCastle({ keys, level }: QuestView): boolean {
  return keys.length === roamers.length && level === maxLevel;
}

/** The enemies here would give a key or a level. */
export function isWorthFighting({ foes, keys, level }: QuestView): boolean {
  return foes.length > 0 && (level < maxLevel || foes.some(({ kind }) => !keys.includes(kind)));
}

/** Sizes the enemies up at a glance: their HP and damage together, against the party's HP and mana. */
export function looksBeatable({ foes, heroes }: Battle): boolean {
  const life = foes.reduce((sum, foe) => sum + lifeLeft(foe), 0);
  const damage = foes.reduce((sum, { kind }) => sum + monsters[kind].power + monsters[kind].weapon.damage, 0);
  const strength = heroes.filter(isStanding).reduce((sum, { hp, mana }) => sum + hp + mana, 0);
  return life * damage <= maxPeril * strength * heroes.length && (heroes.length > 1 || life * 3 <= strength * 2);
}
