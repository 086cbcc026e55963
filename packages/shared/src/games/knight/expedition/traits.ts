/** What a trait does. Whatever it leaves out is 0. */
export interface TraitFigures {
  hpPercent: number;
  damage: number;
  /** Taken off each blow. Burn and relics' own damage pass it. */
  plating: number;
  /** Added to its damage after each turn. */
  fury: number;
  /** Dealt to whoever strikes it. */
  spikes: number;
  /** Added to the damage of the others while it stands. */
  rally: number;
  /** HP for each enemy, after each turn. */
  mending: number;
  /** It crushes on every so many turns. */
  crushEvery: number;
  /** Mana that each of its hits takes. */
  sap: number;
  /** With 1, it ignores Defend. */
  cunning: number;
}

export interface Trait extends Partial<TraitFigures> {
  title: string;
  blurb: string;
}

// biome-ignore format: a row for each trait. The common ones start at `giant`
const table = {
  elite: { title: 'Elite', hpPercent: 60, damage: 1, blurb: '60% more HP, 1 more damage, and it carries its key.' },
  ancient: { title: 'Ancient', hpPercent: 210, damage: 4, blurb: '210% more HP and 4 more damage.' },
  veteran: { title: 'Veteran', hpPercent: 30, damage: 3, blurb: '30% more HP and 3 more damage.' },
  dread: { title: 'Dread', hpPercent: 80, damage: 6, blurb: '80% more HP and 6 more damage.' },
  giant: { title: 'Giant', hpPercent: 50, blurb: '50% more HP.' },
  fierce: { title: 'Fierce', damage: 4, blurb: '4 more damage.' },
  plated: { title: 'Plated', plating: 2, blurb: 'Takes 2 less from each blow.' },
  furious: { title: 'Furious', fury: 1, blurb: 'Deals 1 more with each turn.' },
  spiked: { title: 'Spiked', spikes: 2, blurb: 'Each blow at it costs you 2 HP.' },
  chief: { title: 'Chief', rally: 3, blurb: 'The others deal 3 more while it stands.' },
  mender: { title: 'Mender', mending: 2, blurb: 'Every enemy regains 2 HP a turn.' },
  brute: { title: 'Brute', crushEvery: 3, blurb: 'Every third attack is a Crush, for triple.' },
  sly: { title: 'Sly', cunning: 1, blurb: 'It ignores Defend.' },
  hexer: { title: 'Hexer', sap: 2, blurb: 'Each hit that you do not block takes 2 mana.' },
} satisfies Record<string, Trait>;

export type TraitId = keyof typeof table;
export const traits: Record<TraitId, Trait> = table;
export const traitIds = Object.keys(traits) as TraitId[];
/** Those that any enemy may have. */
export const commonTraits = traitIds.slice(traitIds.indexOf('giant'));

export function traitSum({ traits: own }: { traits: readonly TraitId[] }, figure: keyof TraitFigures): number {
  let sum = 0;
  for (const id of own) sum += traits[id][figure] ?? 0;
  return sum;
}

type Led = { traits: readonly TraitId[]; bonus: number };

/** Call when a fight begins, and with -1 for an enemy that has fallen. */
export function rally(foes: readonly Led[], chief: Led, sign: 1 | -1): void {
  const amount = traitSum(chief, 'rally');
  for (const foe of amount > 0 ? foes : []) if (foe !== chief) foe.bonus += sign * amount;
}
