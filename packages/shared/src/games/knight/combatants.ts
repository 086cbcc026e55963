import { at } from '../../engine/lists';
import { type HeroKind, heroClasses } from './heroes';
import { flask } from './items';
import { type MonsterKind, monsters } from './monsters';
import type { Foe, Hero } from './schemas';
import { tuning } from './tuning';

/** What only an Expedition changes. */
export function plainHero(): Pick<Hero, 'relics' | 'offers' | 'gold' | 'ward' | 'might'> {
  return { relics: [], offers: [], gold: 0, ward: 0, might: 0 };
}

export function plainFoe(): Pick<Foe, 'traits' | 'bonus' | 'turns' | 'burn' | 'chill' | 'marked'> {
  return { traits: [], bonus: 0, turns: null, burn: 0, chill: 0, marked: 0 };
}

export function createHero(kind: HeroKind, level = 1): Hero {
  const maxHp = heroClasses[kind].hp + (level - 1) * tuning.hpPerLevel;
  const maxMana = heroClasses[kind].mana + (level - 1) * tuning.manaPerLevel;
  return {
    kind,
    hp: maxHp,
    maxHp,
    mana: maxMana,
    maxMana,
    weaponUpgrades: 0,
    armourUpgrades: 0,
    flasks: flask.perHero,
    drank: false,
    hidden: false,
    keen: false,
    damageDealt: 0,
    choice: null,
    ...plainHero(),
  };
}

export function createFoe(kind: MonsterKind, heroes: number): Foe {
  const { hp, isBoss } = monsters[kind];
  const maxHp = isBoss ? (hp + at(tuning.dragonExtraHp, heroes - 1)) * heroes : hp;
  return { kind, hp: maxHp, maxHp, move: 'strike', victim: 0, revived: false, wary: 0, ...plainFoe() };
}
