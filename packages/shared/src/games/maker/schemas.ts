import * as z from 'zod';
import { characters, table } from '../../snapshot/layout';
import { directions } from './file-1';

const int = z.int();
const sign = z.literal([0, -1, 1]);
const keys = { x: sign, y: sign, fire: z.boolean() };

/** Held until the next one. `aim` fires a two-way or four-way gun in that direction, and `ask` is for puzzles. */
export const intentSchema = z.strictObject({
  ...keys,
  aim: z.enum(directions).nullable().default(null),
  ask: z.enum(['undo', 'restart']).optional(),
});
export type Intent = z.infer<typeof intentSchema>;
export const idle: Intent = { x: 0, y: 0, fire: false, aim: null };

const bodySchema = z.object({ x: int, y: int, vx: int, vy: int, dx: int, dy: int });

/** A seat's own view: its player, in fixed point. */
export const ownSchema = bodySchema.extend({
  held: z.strictObject({ ...keys, aim: z.enum(directions).nullable() }),
  /** Fire was down on the last tick. */
  firing: z.boolean(),
  aimX: int,
  aimY: int,
  waitTicks: int,
  immuneTicks: int,
  reloadTicks: int,
  shots: int,
  /** A spent bullet has met a tile or an agent, and is gone on the next tick. */
  bullets: z.array(bodySchema.extend({ spent: z.boolean() })),
  lives: int,
  score: int,
  collected: int,
  destroyed: int,
});
export type OwnView = z.infer<typeof ownSchema>;

const phaseSchema = z.enum(['playing', 'cleared', 'won', 'lost']);
export type Phase = z.infer<typeof phaseSchema>;

/** Positions are whole pixels. Velocities seldom change, so they cost nothing to send exactly, in fixed point. */
const moving = { x: int, y: int, vx: int, vy: int };

/** What the rules know of a thing, in forms that stay the same while it moves steadily. `view.ts` says how. */
// biome-ignore format: a table
const thingDetail = {
  id: int, owner: int, bornTick: int, heading: int, pacePercent: int, restX: int, restY: int, footTicks: int,
  stepping: z.boolean(), was: int, untilTick: int,
};

const detailSchema = z.object({
  nextId: int,
  /** Ticks of this level in which a puzzle stood still. */
  idleTicks: int,
  counters: z.array(int),
  winners: int,
  stalled: int,
  /** In a puzzle, how many moves can be undone. */
  moves: int,
  // biome-ignore format: a table
  players: table(z.object({
    ...thingDetail, kind: int, vx: int, vy: int, buttons: int, wish: int, wishTick: int, airJumps: int, wins: int,
  })),
  /** Those of the first seat, then those of the second, and so on. */
  seatCounters: z.array(int),
  things: table(z.object(thingDetail)),
  /** Only for things whose counters are not as they started. */
  thingCounters: z.array(z.object({ id: int, values: z.array(int) })),
});
export type Detail = z.infer<typeof detailSchema>;

export const viewSchema = z.object({
  level: int,
  clock: int,
  ticksLeft: int.nullable(),
  phase: phaseSchema,
  tiles: characters(),
  players: z.array(
    z.object({
      x: int,
      y: int,
      facing: z.enum(directions),
      waitTicks: int,
      immuneTicks: int,
      lives: int,
      score: int,
      bullets: z.array(z.object(moving)),
    }),
  ),
  things: table(z.object({ id: int, ...moving, kind: int, bullet: z.boolean() })),
  full: z.boolean(),
  cramped: z.boolean(),
  /** Null in a game that uses only what version 1 had. */
  detail: detailSchema.nullable(),
});
export type PublicView = z.infer<typeof viewSchema>;

const causeSchema = z.object({
  by: z.enum(['agent', 'bullet', 'tile', 'time', 'rule']),
  /** The kind of the agent or of the bullet's shooter, the type of the tile, or the rule, counted from 0. */
  which: int,
});
export type Cause = z.infer<typeof causeSchema>;

export const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('shoot'), seat: int, shot: int }),
  z.object({ type: z.literal(['agentShoot', 'level']) }),
  z.object({ type: z.literal(['collect', 'destroy']), x: int, y: int, kind: int, points: int }),
  z.object({ type: z.literal('die'), x: int, y: int, seat: int, cause: causeSchema }),
  /** A rule with a sound, a line or points has fired. `seat` is the player in it, or -1. */
  z.object({ type: z.literal('rule'), rule: int, seat: int, moment: int, x: int, y: int, points: int }),
  z.object({ type: z.literal('jump'), seat: int, moment: int }),
  /** A touch has destroyed a thing. */
  z.object({ type: z.literal('burst'), x: int, y: int, kind: int }),
]);
export type MakerEvent = z.infer<typeof eventSchema>;
