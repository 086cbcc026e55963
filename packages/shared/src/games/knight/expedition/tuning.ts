import { en } from '../../../i18n/translate';
import type { HeroKind } from '../heroes';
import type { TraitId } from './traits';

export const stopKinds = ['fight', 'elite', 'shop', 'shrine', 'event'] as const;
export type StopKind = (typeof stopKinds)[number];

/** A day has these three stops, in any order. `threat` is about what its fights are to cost: see `threatOf`. */
export const days: readonly { stops: readonly StopKind[]; threat: number }[] = [
  { stops: ['fight', 'fight', 'fight'], threat: 900 },
  { stops: ['fight', 'fight', 'event'], threat: 1500 },
  { stops: ['fight', 'event', 'shrine'], threat: 2100 },
  { stops: ['elite', 'fight', 'fight'], threat: 3600 },
  { stops: ['shop', 'fight', 'event'], threat: 3900 },
  { stops: ['fight', 'fight', 'fight'], threat: 5400 },
  { stops: ['elite', 'fight', 'event'], threat: 6500 },
  { stops: ['shrine', 'fight', 'event'], threat: 8500 },
  { stops: ['elite', 'fight', 'fight'], threat: 9900 },
  { stops: ['shop', 'fight', 'event'], threat: 11500 },
  { stops: ['fight', 'fight', 'fight'], threat: 12800 },
  { stops: ['elite', 'elite', 'fight'], threat: 14000 },
  { stops: ['event', 'fight', 'shrine'], threat: 15000 },
  { stops: ['elite', 'fight', 'fight'], threat: 16000 },
  { stops: ['shop', 'shrine', 'event'], threat: 17000 },
];

export const lanes = 3;

export const journeyTuning = {
  eliteThreatPercent: 120,
  maxFoes: 5,
  experiencePercent: 55,
  goldPerVictory: 16,
  goldPerElite: 20,
  relicPrice: 35,
  shopRelics: 2,
  /** From this turn of a fight on, every enemy deals 1 more with each turn, so that no fight goes on for ever. */
  furyFromTurn: 20,
  markPercent: 50,
  markTurns: 2,
  /** What each hero's weapon and armour have had done to them before setting out. */
  outfit: {
    knight: { weaponUpgrades: 2, armourUpgrades: 0 },
    wizard: { weaponUpgrades: 1, armourUpgrades: 0 },
    assassin: { weaponUpgrades: 1, armourUpgrades: 0 },
  } satisfies Record<HeroKind, object>,
  /** For parties of one to four: the enemies' HP and damage, beyond what their number calls for. */
  partyPercent: [100, 114, 118, 118],
  score: { day: 50, win: 1000, turn: -2, difficultyPercent: 25 },
  logLines: 64,
};

/** What a difficulty sets. */
export interface DifficultyRules {
  pricePercent: number;
  flasks: number;
  eliteTraits: readonly TraitId[];
  hpPercent: number;
  dragonTraits: readonly TraitId[];
  damage: number;
  experiencePercent: number;
  offers: number;
  slots: number;
}

const easiest: DifficultyRules = {
  pricePercent: 100,
  flasks: 2,
  eliteTraits: [],
  hpPercent: 100,
  dragonTraits: ['ancient', 'furious'],
  damage: 0,
  experiencePercent: 100,
  offers: 3,
  slots: 5,
};

/** Each keeps the rules of those before it. */
export const difficulties: readonly { rule: string; sets: Partial<DifficultyRules> }[] = [
  { rule: en('The Castle is fifteen days away'), sets: {} },
  { rule: en('Shops charge a quarter more'), sets: { pricePercent: 125 } },
  { rule: en('You set out with one Flask'), sets: { flasks: 1 } },
  { rule: en('Elites are Spiked'), sets: { eliteTraits: ['spiked'] } },
  { rule: en('A fifth less experience'), sets: { experiencePercent: 80 } },
  { rule: en('The Dragon is Plated'), sets: { dragonTraits: [...easiest.dragonTraits, 'plated'] } },
  { rule: en('Enemies have a tenth more HP'), sets: { hpPercent: 110 } },
  { rule: en('A victory offers two relics'), sets: { offers: 2 } },
  { rule: en('Enemies deal 1 more'), sets: { damage: 1 } },
  { rule: en('One relic slot fewer'), sets: { slots: 4 } },
];

export function difficultyRules({ difficulty }: { difficulty: number }): DifficultyRules {
  return Object.assign({ ...easiest }, ...difficulties.slice(0, difficulty + 1).map(({ sets }) => sets));
}
