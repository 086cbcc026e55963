import * as z from 'zod';
import type { GameTypes } from '../../engine/game';
import type { Rng } from '../../engine/rng';
import { encounterIds } from './expedition/encounters';
import { relicIds } from './expedition/relics';
import { traitIds } from './expedition/traits';
import { difficulties, stopKinds } from './expedition/tuning';
import { heroClasses, heroKinds, skillIds } from './heroes';
import { monsterKinds, moveIds } from './monsters';

export const optionsSchema = z.strictObject({
  short: z.boolean().default(false).meta({
    title: 'Short quest',
    description: 'Every enemy drops its key, and experience counts three times.',
  }),
});

export const expeditionOptionsSchema = z.strictObject({
  difficulty: z
    .int()
    .min(0)
    .max(difficulties.length - 1)
    .default(0)
    .meta({ title: 'Difficulty', description: 'Each adds a rule, and a quarter to the score.', keepsRecords: true }),
});

export const loadoutSchema = z.strictObject({
  hero: z
    .enum(heroKinds)
    .default('knight')
    .meta({ title: 'Hero', labels: Object.fromEntries(heroKinds.map((kind) => [kind, heroClasses[kind].title])) }),
});

const action = z.enum([
  ...skillIds,
  'flask',
  'fight',
  'move',
  'castle',
  'back',
  'finish',
  'cover',
  'mark',
  'take',
  'drop',
  'buy',
  'answer',
  'leave',
]);

/** `target` is an enemy's index for a skill or `mark`, a seat for `cover`, and otherwise which one of those on offer. */
export const intentSchema = z.strictObject({ turn: z.int32().min(0), action, target: z.int32().min(0).optional() });

const choiceSchema = z.object({ action, target: z.int() });

const heroSchema = z.object({
  kind: z.enum(heroKinds),
  hp: z.int(),
  maxHp: z.int(),
  mana: z.int(),
  maxMana: z.int(),
  weaponUpgrades: z.int(),
  armourUpgrades: z.int(),
  flasks: z.int(),
  /** Has had this turn's Flask. */
  drank: z.boolean(),
  /** Dodges the next attack. */
  hidden: z.boolean(),
  /** The next blow is critical. */
  keen: z.boolean(),
  damageDealt: z.int(),
  /** What the hero will do once all have chosen. */
  choice: choiceSchema.nullable(),
  // The rest is for an Expedition. Lists are replaced and never changed, so a copy can share them.
  relics: z.array(z.enum(relicIds)),
  /** The relics that the hero can take or buy just now. */
  offers: z.array(z.enum(relicIds)),
  gold: z.int(),
  ward: z.int(),
  might: z.int(),
});

const foeSchema = z.object({
  kind: z.enum(monsterKinds),
  hp: z.int(),
  maxHp: z.int(),
  move: z.enum(moveIds),
  /** The seat that it will strike, unless it strikes them all. */
  victim: z.int(),
  revived: z.boolean(),
  /** A bit for each seat that cannot stun it this turn. */
  wary: z.int(),
  // The rest is for an Expedition.
  traits: z.array(z.enum(traitIds)),
  /** Added to its damage. */
  bonus: z.int(),
  /** How many it has fought. In a Quest they are not counted. */
  turns: z.int().nullable(),
  burn: z.int(),
  chill: z.int(),
  /** The turns for which it stays marked. */
  marked: z.int(),
});

const recruitSchema = foeSchema.pick({ kind: true, traits: true });

/** `roads` are the lanes of the next day that it leads to. */
const stopSchema = z.object({ kind: z.enum(stopKinds), roads: z.array(z.int()), group: z.array(recruitSchema) });

const journeySchema = z.object({
  difficulty: z.int(),
  /** 0 before the first, and one past the map at the Castle. */
  day: z.int(),
  lane: z.int(),
  /** The lane of each day so far. */
  path: z.array(z.int()),
  /** By day and lane. */
  map: z.array(z.array(stopSchema)),
  /** The events so far. At the stage `event`, the last is the one at hand. */
  met: z.array(z.enum(encounterIds)),
});

/** One line of the log. `hero` and `foe` are indexes, and the figures after `amount` are theirs once it has happened. */
export const eventSchema = z.object({
  id: z.int(),
  turn: z.int(),
  kind: z.enum([
    'arrive',
    'meet',
    'engage',
    'gate',
    'retreat',
    'hit',
    'critical',
    'mend',
    'drink',
    'guard',
    'stun',
    'resist',
    'vanish',
    'wound',
    'block',
    'counter',
    'dodge',
    'reel',
    'drain',
    'revive',
    'slay',
    'fall',
    'victory',
    'key',
    'level',
    'weapon',
    'armour',
    'won',
    'lost',
    'dawn',
    'trait',
    'encounter',
    'answer',
    'mishap',
    'gift-key',
    'take',
    'drop',
    'buy',
    'relic',
    'smite',
    'burn',
    'prick',
    'sap',
    'cover',
    'mark',
  ]),
  hero: z.int(),
  foe: z.int(),
  monster: z.enum(monsterKinds),
  move: z.enum(moveIds),
  skill: z.enum(skillIds),
  amount: z.int(),
  heroHp: z.int(),
  heroMana: z.int(),
  foeHp: z.int(),
  /** The index of the relic, trait, event or ware that it is about. */
  detail: z.int(),
});

export const viewSchema = z.object({
  turn: z.int(),
  stage: z.enum(['road', 'gate', 'fight', 'won', 'lost', 'map', 'spoils', 'shop', 'event']),
  place: z.int(),
  heroes: z.array(heroSchema),
  foes: z.array(foeSchema),
  keys: z.array(z.enum(monsterKinds)),
  experience: z.int(),
  level: z.int(),
  victories: z.int(),
  /** Turns spent fighting, which the leaderboard ranks. */
  rounds: z.int(),
  /** Until those who have not chosen are chosen for. Null while nobody is kept waiting. */
  secondsLeft: z.int().nullable(),
  log: z.array(eventSchema),
  /** Null in a Quest. */
  journey: journeySchema.nullable(),
});

export type Intent = z.infer<typeof intentSchema>;
export type Action = Intent['action'];
export type Choice = z.infer<typeof choiceSchema>;
export type Hero = z.infer<typeof heroSchema>;
export type Foe = z.infer<typeof foeSchema>;
export type Recruit = z.infer<typeof recruitSchema>;
export type Stop = z.infer<typeof stopSchema>;
export type Journey = z.infer<typeof journeySchema>;
export type QuestEvent = z.infer<typeof eventSchema>;
export type QuestView = z.infer<typeof viewSchema>;
export type Battle = Pick<QuestView, 'heroes' | 'foes'>;
/** Hears what happens, to put it in the log. */
export type Tell = (kind: QuestEvent['kind'], hero?: number, foe?: number, amount?: number, detail?: number) => void;

export interface Quest extends Omit<QuestView, 'secondsLeft'> {
  rng: Rng;
  short: boolean;
  waitedTicks: number;
  /** The ending has been read. */
  over: boolean;
}

export interface Knight extends GameTypes {
  options: Partial<z.infer<typeof optionsSchema> & z.infer<typeof expeditionOptionsSchema>>;
  loadout: z.infer<typeof loadoutSchema>;
  content: null;
  state: Quest;
  intent: Intent;
  publicView: QuestView;
  seatView: Record<string, never>;
  event: QuestEvent;
}
