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
  sword: { title: 'Sword', damage: 6 },
  staff: { title: 'Staff', damage: 4 },
  dagger: { title: 'Dagger', damage: 5 },
  boneDagger: { title: 'Bone Dagger', damage: 4 },
  claw: { title: 'Claw', damage: 6 },
  dragonClaw: { title: 'Dragon Claw', damage: 12 },
} satisfies Record<string, Weapon>;

export const armours = {
  knightArmor: { title: 'Knight Armor', blocks: 2 },
  wizardRobe: { title: 'Wizard Robe', blocks: 0 },
  leatherArmor: { title: 'Leather Armor', blocks: 1 },
} satisfies Record<string, Armour>;

export const flask = { title: 'Flask', heals: 20, perHero: 2 };
