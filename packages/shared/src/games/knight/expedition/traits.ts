import { en } from '../../../i18n/translate';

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
  elite: { title: en('Elite'), hpPercent: 60, damage: 1, blurb: en('60% more HP, 1 more damage, and it carries its key.') },
  ancient: { title: en('Ancient'), hpPercent: 210, damage: 4, blurb: en('210% more HP and 4 more damage.') },
  veteran: { title: en('Veteran'), hpPercent: 30, damage: 3, blurb: en('30% more HP and 3 more damage.') },
  dread: { title: en('Dread'), hpPercent: 80, damage: 6, blurb: en('80% more HP and 6 more damage.') },
  giant: { title: en('Giant'), hpPercent: 50, blurb: en('50% more HP.') },
  fierce: { title: en('Fierce'), damage: 4, blurb: en('4 more damage.') },
  plated: { title: en('Plated'), plating: 2, blurb: en('Takes 2 less from each blow.') },
  furious: { title: en('Furious'), fury: 1, blurb: en('Deals 1 more with each turn.') },
  spiked: { title: en('Spiked'), spikes: 2, blurb: en('Each blow at it costs you 2 HP.') },
  chief: { title: en('Chief'), rally: 3, blurb: en('The others deal 3 more while it stands.') },
  mender: { title: en('Mender'), mending: 2, blurb: en('Every enemy regains 2 HP a turn.') },
  brute: { title: en('Brute'), crushEvery: 3, blurb: en('Every third attack is a Crush, for triple.') },
  sly: { title: en('Sly'), cunning: 1, blurb: en('It ignores Defend.') },
  hexer: { title: en('Hexer'), sap: 2, blurb: en('Each hit that you do not block takes 2 mana.') },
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
