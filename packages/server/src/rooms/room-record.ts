import { cupSchema } from '@coinop/shared/protocol/cup';
import {
  botSchema,
  choiceSchema,
  choicesSchema,
  handicapSchema,
  idSchema,
  memberSchema,
  type Policy,
  policySchema,
  termsSchema,
} from '@coinop/shared/protocol/room';
import { gameInfoSchema } from '@coinop/shared/protocol/routes';
import { resultMessageSchema } from '@coinop/shared/protocol/server-messages';
import * as z from 'zod';

export const usualPolicy: Policy = {
  listed: false,
  locked: false,
  hideCode: false,
  chat: true,
  generatedNames: false,
  outsideBots: true,
  seating: 'fixed',
  autoHandicaps: false,
  audience: true,
};

/** Nobody there can mute anyone, so it has no chat. */
export const matchmakingPolicy: Policy = {
  ...usualPolicy,
  open: true,
  matchmaking: true,
  chat: false,
  outsideBots: false,
};

export const memberRecordSchema = memberSchema.omit({ link: true, device: true, renamed: true }).extend({
  /** The name that is shown while the room allows only generated ones. */
  alias: z.string(),
  /** The name that its last `join` asked for. A `join` that asks for another is a change of name. */
  joinedAs: z.string(),
  /** Null for the server's own bots. */
  tokenHash: z.string().nullable(),
  profile: idSchema.nullable(),
  screen: idSchema.nullable().default(null),
  handicap: handicapSchema.default(0),
  cohost: z.boolean().default(false),
  benched: z.boolean().default(false),
  /** The lower, the longer since they arrived or last played. */
  turn: z.int().default(0),
});
export type Member = z.infer<typeof memberRecordSchema>;

/** Its name, alias, profile and bot follow its member's, and stay as they last were when the member leaves. */
const seatRecordSchema = z.object({
  member: idSchema,
  name: z.string(),
  alias: z.string(),
  profile: idSchema.nullable(),
  bot: botSchema,
  loadout: choicesSchema,
  /** `released` was given up when its result was already decided, and `forfeited` before that. */
  status: z.enum(['held', 'released', 'forfeited']),
  pausesUsed: z.int(),
  /** How much of the match a stand-in has played, and when the one that is playing now began. */
  standInMs: z.number(),
  standInSinceMs: z.number().nullable(),
});
export type SeatRecord = z.infer<typeof seatRecordSchema>;

const roomMatchSchema = z.object({
  id: idSchema,
  heat: z.int(),
  choice: choiceSchema,
  timing: gameInfoSchema.shape.timing,
  seats: z.array(seatRecordSchema),
  ...termsSchema.shape,
  /** A member's pause, which only a member ends. Other pauses follow from who is there. */
  pausedBy: idSchema.nullable(),
  /** Why it can set no record, from the moment that it cannot. */
  unrated: z.string().nullable(),
  /** Someone was seated while away, or was kicked, which must cost them no rating. */
  isUnfair: z.boolean().optional(),
});
export type RoomMatch = z.infer<typeof roomMatchSchema>;

/** `points` are before any doubling. */
const roundScoreSchema = z.object({ points: z.int(), place: z.int(), of: z.int() });
export type RoundScore = z.infer<typeof roundScoreSchema>;

/** Its name, alias, profile and bot follow its member's, as a seat's do. */
const entrantRecordSchema = seatRecordSchema
  .pick({ member: true, name: true, alias: true, profile: true, bot: true })
  .extend({
    id: idSchema,
    /** By round. */
    scores: z.array(roundScoreSchema.nullable()),
    /** Its place in the table after each round, or null before it had played. */
    places: z.array(z.int().nullable()),
  });
export type Entrant = z.infer<typeof entrantRecordSchema>;

const cupRecordSchema = cupSchema.omit({ secondsLeft: true, paused: true, votes: true }).extend({
  pausedBy: idSchema.nullable(),
  /** With how often each has been on a ballot, and played. */
  pool: z.array(z.object({ choice: choiceSchema, offered: z.int(), played: z.int() })),
  /** By member. */
  votes: z.record(idSchema, z.object({ pick: z.int(), changes: z.int() })),
  entrants: z.array(entrantRecordSchema),
  /** The members whose heat in this round broke down through no fault of theirs. */
  excused: z.array(idSchema),
});
export type Cup = z.infer<typeof cupRecordSchema>;

/** A saved run that was put aside has a room with no code, until someone comes back to it. */
export const noCode = '';

/** All of a room that outlives its process, as it is stored. */
export const roomRecordSchema = z.object({
  version: z.literal(2),
  id: idSchema,
  code: z.string(),
  watch: z.string(),
  /** Lets a big screen back in. It changes with the code, which a big screen shows. */
  screenKey: z.string(),
  /** Goes into the tokens that a repeated request must get again. */
  salt: z.string(),
  host: idSchema.nullable(),
  /** Who opened the room, and is its host whenever they are there. */
  opener: z.object({ member: idSchema, profile: idSchema.nullable() }).nullable(),
  choice: choiceSchema,
  policy: policySchema,
  members: z.array(memberRecordSchema),
  /** The marks of those who were kicked. A mark is a token's hash or a profile. */
  banned: z.array(z.string()),
  /** Whoever joins with one of these marks is muted, and has the name that they were muted under. */
  mutes: z.array(z.object({ name: z.string(), marks: z.array(z.string()) })),
  /** Hashes of tokens that are no longer in use, so that a late repeat of their `join` makes no new member. */
  retired: z.array(z.string()),
  /** Those of the round that are still running, and the results of those that are not. */
  matches: z.array(roomMatchSchema),
  results: z.array(resultMessageSchema),
  cup: cupRecordSchema.nullable(),
});
export type RoomRecord = z.infer<typeof roomRecordSchema>;
