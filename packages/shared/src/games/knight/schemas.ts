import * as z from 'zod';
import type { GameTypes } from '../../engine/game';
import type { Rng } from '../../engine/rng';
import { heroClasses, heroKinds, skillIds } from './heroes';
import { monsterKinds, moveIds } from './monsters';

export const optionsSchema = z.strictObject({
  short: z.boolean().default(false).meta({
    title: 'Short quest',
    description: 'Every enemy drops its key, and experience counts three times.',
  }),
});

export const loadoutSchema = z.strictObject({
  hero: z
    .enum(heroKinds)
    .default('knight')
    .meta({ title: 'Hero', labels: Object.fromEntries(heroKinds.map((kind) => [kind, heroClasses[kind].title])) }),
});

const action = z.enum([...skillIds, 'flask', 'fight', 'move', 'castle', 'back', 'finish']);

/** `target` is an enemy's index for a skill, and a place's for `move`. */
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
});

export const viewSchema = z.object({
  turn: z.int(),
  stage: z.enum(['road', 'gate', 'fight', 'won', 'lost']),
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
});

export type Intent = z.infer<typeof intentSchema>;
export type Action = Intent['action'];
export type Choice = z.infer<typeof choiceSchema>;
export type Hero = z.infer<typeof heroSchema>;
export type Foe = z.infer<typeof foeSchema>;
export type QuestEvent = z.infer<typeof eventSchema>;
export type QuestView = z.infer<typeof viewSchema>;
export type Battle = Pick<QuestView, 'heroes' | 'foes'>;
/** Hears what happens, to put it in the log. */
export type Tell = (kind: QuestEvent['kind'], hero?: number, foe?: number, amount?: number) => void;

export interface Quest extends Omit<QuestView, 'secondsLeft'> {
  rng: Rng;
  short: boolean;
  waitedTicks: number;
  /** The ending has been read. */
  over: boolean;
}

export interface Knight extends GameTypes {
  options: z.infer<typeof optionsSchema>;
  loadout: z.infer<typeof loadoutSchema>;
  content: null;
  state: Quest;
  intent: Intent;
  publicView: QuestView;
  seatView: Record<string, never>;
  event: QuestEvent;
}
