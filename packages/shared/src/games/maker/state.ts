import * as z from 'zod';
import type { Rng } from '../../engine/rng';
import type { WorldPrediction } from '../../netcode/world-predictor';
import { directions, type MadeGame } from './file';
import type { Arena, Rules } from './rules';

const int = z.int();
const sign = z.literal([0, -1, 1]);

/** Held until the next one. `aim` fires a two-way or four-way gun in that direction. */
export const intentSchema = z.strictObject({
  x: sign,
  y: sign,
  fire: z.boolean(),
  aim: z.enum(directions).nullable().default(null),
});
export type Intent = z.infer<typeof intentSchema>;
export const idle: Intent = { x: 0, y: 0, fire: false, aim: null };

/** A top left corner, its velocity, and the step that it really took on the last tick, all in fixed point. */
const bodySchema = z.object({ x: int, y: int, vx: int, vy: int, dx: int, dy: int });
export type Body = z.infer<typeof bodySchema>;

/** Also the seat's own view, since a player has no secrets from themselves. */
export const playerSchema = bodySchema.extend({
  held: intentSchema.extend({ aim: z.enum(directions).nullable() }),
  /** Fire was down on the last tick. */
  firing: z.boolean(),
  /** The way it last moved. */
  aimX: int,
  aimY: int,
  /** Until it may move, before a level or after a death. */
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
export type Player = z.infer<typeof playerSchema>;

/** An agent, or a bullet that an agent of that kind fired. */
export interface Thing extends Body {
  id: number;
  kind: number;
  /** The id of the agent that fired it, or 0 for an agent. */
  shooter: number;
  ageTicks: number;
  entered: boolean;
  /** The types of the tiles that it met on this tick. */
  met: number;
  gone: boolean;
}

const phaseSchema = z.enum(['playing', 'cleared', 'won', 'lost']);

export interface State {
  rules: Rules;
  arena: Arena;
  rng: Rng;
  level: number;
  /** Ticks of play on this level. It stands still while no player is up. */
  clock: number;
  /** When the time last ran out, in a game where that costs a life. */
  timerStart: number;
  phase: z.infer<typeof phaseSchema>;
  /** What is left of any phase but `playing`. */
  phaseTicks: number;
  players: Player[];
  things: Thing[];
  nextId: number;
  /** Something was not created on this level: the limit on objects was reached, or no spot was allowed. */
  full: boolean;
  cramped: boolean;
}

/** Positions are whole pixels. Velocities seldom change, so they cost nothing to send exactly, in fixed point. */
const moving = { x: int, y: int, vx: int, vy: int };

export const viewSchema = z.object({
  level: int,
  clock: int,
  ticksLeft: int.nullable(),
  phase: phaseSchema,
  tiles: z.string(),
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
  things: z.array(z.object({ id: int, ...moving, kind: int, bullet: z.boolean() })),
  full: z.boolean(),
  cramped: z.boolean(),
});
export type PublicView = z.infer<typeof viewSchema>;
export type ThingView = PublicView['things'][number];

const causeSchema = z.object({
  by: z.enum(['agent', 'bullet', 'tile', 'time']),
  /** The kind of the agent or of the bullet's shooter, or the type of the tile. */
  which: int,
});
export type Cause = z.infer<typeof causeSchema>;

export const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('shoot'), seat: int, shot: int }),
  z.object({ type: z.literal(['agentShoot', 'level']) }),
  z.object({ type: z.literal(['collect', 'destroy']), x: int, y: int, kind: int, points: int }),
  z.object({ type: z.literal('die'), x: int, y: int, seat: int, cause: causeSchema }),
]);
export type MakerEvent = z.infer<typeof eventSchema>;
export type Announce = (event: MakerEvent) => void;

export interface Maker {
  options: Record<string, never>;
  loadout: Record<string, never>;
  content: MadeGame;
  state: State;
  intent: Intent;
  publicView: PublicView;
  seatView: Player;
  event: MakerEvent;
  predicted: WorldPrediction<Player>;
}
