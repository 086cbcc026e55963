import { en } from '../../i18n/translate';

export interface Weapon {
  title: string;
  damage: number;
}

export interface Armour {
  title: string;
  /** Taken off each hit. */
  blocks: number;
}

export const weapons = {
  sword: { title: en('Sword'), damage: 6 },
  staff: { title: en('Staff'), damage: 4 },
  dagger: { title: en('Dagger'), damage: 5 },
  boneDagger: { title: en('Bone Dagger'), damage: 4 },
  claw: { title: en('Claw'), damage: 6 },
  dragonClaw: { title: en('Dragon Claw'), damage: 12 },
} satisfies Record<string, Weapon>;

export const armours = {
  knightArmor: { title: en('Knight Armor'), blocks: 2 },
  wizardRobe: { title: en('Wizard Robe'), blocks: 0 },
  leatherArmor: { title: en('Leather Armor'), blocks: 1 },
} satisfies Record<string, Armour>;

export const flask = { title: en('Flask'), heals: 20, perHero: 2 };
