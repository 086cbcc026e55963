import * as z from 'zod';
import { botLevels, controls, progressUnits } from '../engine/game';
import { maxHandicap } from '../engine/handicap';
import { limits } from './limits';
import { phraseSchema } from './phrase';

export const subProtocols = { packed: 'coinop.v1', json: 'coinop.v1.json' } as const;

/** The name of a game, mode, room, member, match or piece of content. */
export const idSchema = z.string().regex(/^[\w-]{1,64}$/, 'An id has 1 to 64 letters, digits, dashes or underscores.');
export const tokenSchema = z.string().min(1).max(128);
export const roleSchema = z.enum(['player', 'spectator']);
export type Role = z.infer<typeof roleSchema>;

/** Options or a loadout. The game's own schema checks the fields. */
export const choicesSchema = z.record(z.string().max(64), z.unknown());
export type Choices = z.infer<typeof choicesSchema>;

/** One of the server's own bots by level, or a program that joined over the JSON sub-protocol. */
export const botSchema = z.enum([...botLevels, 'outside']).nullable();

/** Whether a seat or a member is worked over a socket, by a person or by an outside bot. */
export function isRemote({ bot }: { bot: z.infer<typeof botSchema> }): boolean {
  return bot === null || bot === 'outside';
}

export const policySchema = z.object({
  /** Shown on the home page, to watch. */
  listed: z.boolean(),
  /** Shown on the home page with its code, for anyone to join. */
  open: z.boolean().optional(),
  /** It was opened with `find`. It has no host, and starts matches by itself for those who are ready. */
  matchmaking: z.boolean().optional(),
  /** Newcomers with the code are refused. */
  locked: z.boolean(),
  /** Clients keep the code off the screen and out of the address bar. */
  hideCode: z.boolean(),
  chat: z.boolean(),
  /** Everyone goes by a generated name, whatever they typed. */
  generatedNames: z.boolean(),
  outsideBots: z.boolean(),
  /**
   * `fixed` starts one match, and queues those who do not fit. `rotate` then gives the seats to whoever has waited
   * longest. `heats` starts as many matches as it takes to seat everyone.
   */
  seating: z.enum(['fixed', 'rotate', 'heats']),
  /** After each round, handicaps follow who beat whom. */
  autoHandicaps: z.boolean(),
  /** Spectators can react, and predict the winner. */
  audience: z.boolean(),
  /** With false, only hosts put games on the room's shelf. */
  shelf: z.boolean().optional(),
  /** Whether a game that is for keyboards by default takes touch and gamepads here. Missing until the host has said. */
  devices: z.boolean().optional(),
});
export type Policy = z.infer<typeof policySchema>;

export const handicapSchema = z.int().min(0).max(maxHandicap);

/** What only some matches have: see `Setup`. */
export const termsSchema = z.object({
  handicaps: z.array(handicapSchema).max(99).optional(),
  limitSeconds: z.int().min(1).optional(),
});

export const deviceSchema = z.enum(['keyboard', 'touch', 'gamepad']);
export type Device = z.infer<typeof deviceSchema>;

export const memberSchema = z.object({
  id: idSchema,
  name: z.string(),
  /** A player takes a seat in the next match. One who came during a match watches it first. */
  role: roleSchema,
  /** A spectator who becomes a player as soon as there is room. */
  queued: z.boolean(),
  ready: z.boolean(),
  muted: z.boolean(),
  bot: botSchema,
  link: z.enum(['good', 'fair', 'poor', 'away']),
  /** What the member plays with, if their client has said. */
  device: deviceSchema.optional(),
  /** The id of the screen that the member has asked to be a controller for. */
  screen: idSchema.nullable(),
  loadout: choicesSchema,
  /** The evening's score: a point for each match played to its end, and one more for each seat placed below. */
  points: z.int(),
  handicap: handicapSchema,
  /** May send the host's messages. */
  cohost: z.boolean(),
  /** A spectator until a host seats them. */
  benched: z.boolean(),
  /** The arcade does not allow the name that they typed, so `name` is a generated one. */
  renamed: z.boolean(),
});
export type MemberInfo = z.infer<typeof memberSchema>;

/** A connection that plays the seats of controllers. `member` is its first, if it has any. */
export const screenSchema = z.object({ id: idSchema, member: idSchema.nullable() });
export type ScreenInfo = z.infer<typeof screenSchema>;

/** The actions that a controller holds, oldest first. The server passes them on unread. */
export const heldSchema = z.array(z.string().max(32)).max(limits.heldActions);

/** Fetch the document from `GET /api/v1/content/:hash`. */
export const contentRefSchema = z.object({ hash: idSchema, title: z.string() });
export type ContentRef = z.infer<typeof contentRefSchema>;

/** A day begins at midnight UTC. */
export const daySchema = z.iso.date();

/** A moment of a replay that can be played on from. The first player takes `seat`, and bots take the seats left over. */
export const takeoverSchema = z.object({ id: idSchema, seats: z.int(), seat: z.int(), atMs: z.int() });

/** What is played. */
export const choiceSchema = z.object({
  game: idSchema,
  mode: idSchema,
  options: choicesSchema,
  content: contentRefSchema.nullable(),
  /** The day whose challenge this is. A patch takes this and `takeover` away with null. */
  daily: daySchema.nullish(),
  takeover: takeoverSchema.nullish(),
});
export type Choice = z.infer<typeof choiceSchema>;

export const matchInfoSchema = choiceSchema.extend({
  id: idSchema,
  /** Its number in its round, from 0. */
  heat: z.int(),
  ...termsSchema.shape,
  seats: z.array(
    z.object({
      member: idSchema,
      name: z.string(),
      bot: botSchema,
      loadout: choicesSchema,
      control: z.enum(controls),
      /** Gave the seat up for good, and only watches the rest of the match. */
      quit: z.boolean(),
    }),
  ),
  /** `by` is the name of whoever paused. `absence` ends when a player is back, `restart` when all are or after 10 s. */
  pause: z.object({ cause: z.enum(['player', 'absence', 'restart']), by: z.string().nullable() }).nullable(),
});
export type MatchInfo = z.infer<typeof matchInfoSchema>;

export const seatResultSchema = z.object({
  name: z.string(),
  bot: botSchema,
  place: z.int(),
  score: z.int(),
  stats: z.array(z.object({ label: z.string(), value: z.string(), phrase: phraseSchema.optional() })),
  /** From 0, in a contest between teams. */
  team: z.int().optional(),
  /** No hand could have played it. */
  scripted: z.literal(true).optional(),
  /** The player quit, or left much of the match to a stand-in. The seat comes last, with no score and no points. */
  forfeited: z.literal(true).optional(),
  /** In a heat or a cup: how far the seat got, allowing for its handicap, in the result's `unit`. */
  progress: z.int().optional(),
});
export type SeatResult = z.infer<typeof seatResultSchema>;

export const resultSchema = choiceSchema.extend({
  match: idSchema,
  /** An `abandoned` match has no seats, no replay and no record. */
  result: z.enum(['won', 'lost', 'finished', 'timeout', 'abandoned']),
  reason: z.string(),
  /** Of `reason`. */
  phrase: phraseSchema.optional(),
  durationMs: z.int(),
  seats: z.array(seatResultSchema),
  unit: z.enum(progressUnits).optional(),
  /** What goes on the leaderboard, once the replay has verified it. */
  record: z.int().nullable(),
  /** Why the match could set no record, as a sentence. */
  unrated: z.string().nullable(),
  /** It counts toward its players' ratings, once the replay has verified it. */
  movesRatings: z.literal(true).optional(),
  /** How `record` stood at fixed points on the way. */
  splits: z.array(z.int()).optional(),
  /** A line for each seat. The last point is at the end, however soon after the one before. */
  chart: z.object({ label: z.string(), everyMs: z.int(), lines: z.array(z.array(z.int())) }).optional(),
});
export type Result = z.infer<typeof resultSchema>;
