import * as z from 'zod';
import { progressUnits } from '../engine/game';
import { limits } from './limits';
import { botSchema, choiceSchema, idSchema } from './room';

export const ballotSize = 3;

/** A game that a cup may draw. `content` is a hash, or the name of a stock game. */
export const poolEntrySchema = z.object({ game: idSchema, mode: idSchema.optional(), content: idSchema.optional() });
export type PoolEntry = z.infer<typeof poolEntrySchema>;

export const cupPlanSchema = z.object({
  /** A `tournament` regroups its players by standing, and its last round is a final. */
  kind: z.enum(['cup', 'tournament']),
  rounds: z.int().min(2).max(limits.cupRounds),
  /** The time limit of each. */
  seconds: z.int().min(15).max(limits.roundSeconds),
});
export type CupPlan = z.infer<typeof cupPlanSchema>;

/** It takes at most half an hour. */
export const usualPlan: CupPlan = { kind: 'cup', rounds: 12, seconds: 120 };

const awardSchema = z.object({
  /** What `value` is: rounds won; second places; places climbed from the lowest; the points of the worst round. */
  award: z.enum(['wins', 'seconds', 'comeback', 'steadiness']),
  entrants: z.array(idSchema),
  value: z.int(),
});
export type Award = z.infer<typeof awardSchema>;

export const cupSchema = cupPlanSchema.extend({
  id: idSchema,
  /** From 1: the round that is being chosen or played. Once it is `over`, how many were played. */
  round: z.int(),
  /** The `card` shows the game that has won the `vote`. */
  phase: z.enum(['vote', 'card', 'play', 'over']),
  /** Of the vote or the card. */
  secondsLeft: z.int().nullable(),
  paused: z.boolean(),
  ballot: z.array(choiceSchema),
  /** For each game on the ballot. */
  votes: z.array(z.int()),
  /** The entrants in a tournament's final, from its card on. */
  finalists: z.array(idSchema),
  awards: z.array(awardSchema),
});
export type CupInfo = z.infer<typeof cupSchema>;

/** A line of a cup's table. It outlives its member, and goes back to whoever returns with the same profile. */
export const entrantSchema = z.object({
  id: idSchema,
  member: idSchema,
  name: z.string(),
  bot: botSchema,
  /** Those who are level share a place. `before` is the place before the last round. */
  place: z.int(),
  before: z.int(),
  points: z.int(),
  /** The points of each round, or null where they did not play. */
  rounds: z.array(z.int().nullable()),
  /** Their place in the last round, among those that they were ranked with. */
  last: z.object({ place: z.int(), of: z.int() }).nullable(),
});
export type EntrantInfo = z.infer<typeof entrantSchema>;

/** A seat whose heat is over, in a round of several. */
export const finishSchema = z.object({
  id: idSchema,
  member: idSchema,
  name: z.string(),
  /** Whether it had the heat to itself, as in a race. */
  alone: z.boolean(),
  progress: z.int(),
  unit: z.enum(progressUnits),
  /** How long it took to win the game, if it did. */
  wonMs: z.int().nullable(),
});
export type Finish = z.infer<typeof finishSchema>;

export type RaceMark = Pick<Finish, 'progress' | 'wonMs'>;

/** Sorts the leader first: whoever got further, and then whoever won sooner. */
export function raceOrder(one: RaceMark, other: RaceMark): number {
  const never = Number.MAX_SAFE_INTEGER;
  return other.progress - one.progress || (one.wonMs ?? never) - (other.wonMs ?? never);
}

/** Sorts, and gives each item its place from 1. Those that are level share one. */
export function ranked<Item>(items: readonly Item[], order: (one: Item, other: Item) => number): [Item, number][] {
  let place = 1;
  return items.toSorted(order).map((item, index, all) => {
    const ahead = all[index - 1];
    if (ahead !== undefined && order(ahead, item) !== 0) place = index + 1;
    return [item, place];
  });
}

export const reactions = ['clap', 'wow', 'laugh', 'love'] as const;
export type Reaction = (typeof reactions)[number];
