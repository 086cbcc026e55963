import { en } from '../../i18n/translate';
import { type Armour, armours, type Weapon, weapons } from './items';
import { tuning } from './tuning';

/** What a skill is made of. A fight carries these out, and a menu puts them into words. */
export interface ActionEffects {
  /** `power` is added to the weapon's damage. */
  strike(power: number): void;
  mend(hp: number): void;
  mendPercent(percent: number): void;
  guard(): void;
  stun(): void;
  vanish(): void;
}

export interface Skill {
  title: string;
  perform(effects: ActionEffects): void;
}

export interface HeroClass {
  title: string;
  hp: number;
  mana: number;
  weapon: Weapon;
  armour: Armour;
  lightPower: number;
  heavyPower: number;
  special: Skill & { blurb: string };
}

export const heroClasses = {
  knight: {
    title: en('Knight'),
    hp: 45,
    mana: 45,
    weapon: weapons.sword,
    armour: armours.knightArmor,
    lightPower: 1,
    heavyPower: 8,
    special: {
      title: en('Shield Bash'),
      blurb: en('Heavy damage, and stuns the enemy.'),
      perform(effects: ActionEffects): void {
        effects.strike(7);
        effects.stun();
      },
    },
  },
  wizard: {
    title: en('Wizard'),
    hp: 60,
    mana: 45,
    weapon: weapons.staff,
    armour: armours.wizardRobe,
    lightPower: 3,
    heavyPower: 9,
    special: {
      title: en('Devastating Spell'),
      blurb: en('Massive damage, and heals the Wizard.'),
      perform(effects: ActionEffects): void {
        effects.strike(14);
        effects.mend(6);
      },
    },
  },
  assassin: {
    title: en('Assassin'),
    hp: 45,
    mana: 60,
    weapon: weapons.dagger,
    armour: armours.leatherArmor,
    lightPower: 4,
    heavyPower: 7,
    special: {
      title: en('Invisibility'),
      blurb: en('Dodges the next attack, then strikes a critical.'),
      perform: (effects: ActionEffects): void => effects.vanish(),
    },
  },
} satisfies Record<string, HeroClass>;

export type HeroKind = keyof typeof heroClasses;
export const heroKinds = Object.keys(heroClasses) as HeroKind[];

/** In the order of their number keys. */
export const skillIds = ['light', 'heavy', 'defend', 'heal', 'special'] as const;
export type SkillId = (typeof skillIds)[number];

export const manaCosts: Record<SkillId, number> = { light: 0, heavy: 8, defend: 6, heal: 12, special: 15 };

export function skillOf(kind: HeroKind, id: SkillId): Skill {
  const { lightPower, heavyPower, special } = heroClasses[kind];
  switch (id) {
    case 'light':
      return { title: en('Light Attack'), perform: (effects) => effects.strike(lightPower) };
    case 'heavy':
      return { title: en('Heavy Attack'), perform: (effects) => effects.strike(heavyPower) };
    case 'defend':
      return { title: en('Defend'), perform: (effects) => effects.guard() };
    case 'heal':
      return { title: en('Heal'), perform: (effects) => effects.mendPercent(tuning.healPercent) };
    case 'special':
      return special;
  }
}
