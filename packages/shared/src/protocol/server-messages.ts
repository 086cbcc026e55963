import * as z from 'zod';
import { progressUnits } from '../engine/game';
import { phases } from '../snapshot/frames';
import { arcadeSchema } from './arcade';
import { cupSchema, entrantSchema, finishSchema, reactions } from './cup';
import { problemSchema } from './errors';
import {
  choiceSchema,
  heldSchema,
  idSchema,
  matchInfoSchema,
  memberSchema,
  policySchema,
  resultSchema,
  screenSchema,
} from './room';

/** The whole room, sent after `hello` and, unless the client takes patches, after every change. A match is announced here before its first snapshot. */
export const roomMessageSchema = choiceSchema.extend({
  type: z.literal('room'),
  /** Differs between releases, so that a page from an older one can reload. */
  build: z.string(),
  id: idSchema,
  /** Null for those who came by the watch link. */
  code: z.string().nullable(),
  watch: z.string(),
  /** The receiver's member id. Null for a watcher or a big screen. */
  you: idSchema.nullable(),
  /** All of the receiver's members, in the order of their tokens. */
  yours: z.array(idSchema),
  /** The receiver's own id among `screens`. */
  screen: idSchema.nullable(),
  /** The controllers whose presses are relayed just now, from the receiver or to it. */
  relayed: z.array(idSchema),
  screens: z.array(screenSchema),
  host: idSchema.nullable(),
  policy: policySchema,
  members: z.array(memberSchema),
  /** How many are connected without playing. */
  viewers: z.int(),
  /** The match that the receiver plays or watches. */
  match: matchInfoSchema.nullable(),
  matches: z.array(matchInfoSchema),
  /** All the matches whose snapshots the receiver gets. The first is `match`. */
  following: z.array(idSchema),
  finishes: z.array(finishSchema),
  /** It stays, with its `standings`, until the next match or cup starts. */
  cup: cupSchema.nullable(),
  standings: z.array(entrantSchema),
  /** What the receiver's members have voted for. */
  picks: z.record(idSchema, z.int()),
});
export type RoomMessage = z.infer<typeof roomMessageSchema>;

const seatPatchSchema = matchInfoSchema.shape.seats.element.partial().extend({ member: idSchema });

/**
 * The fields of `room` that have changed. `members`, `matches`, `seats`, `finishes` and `standings` hold only the items
 * that have, each with its id and its changed fields. A new item comes whole, and goes last. `cup` has only its changes.
 */
const patchMessageSchema = roomMessageSchema.partial().extend({
  type: z.literal('patch'),
  members: z.array(memberSchema.partial().extend({ id: idSchema })).optional(),
  matches: z
    .array(matchInfoSchema.partial().extend({ id: idSchema, seats: z.array(seatPatchSchema).optional() }))
    .optional(),
  finishes: z.array(finishSchema.partial().extend({ id: idSchema })).optional(),
  standings: z.array(entrantSchema.partial().extend({ id: idSchema })).optional(),
  cup: cupSchema.partial().nullable().optional(),
  /** The id of one of `matches`. */
  match: idSchema.nullable().optional(),
  /** The items that are gone. */
  removed: z.array(idSchema).optional(),
  /** Members who were muted or kicked, and whose chat lines are to leave the screen. */
  silenced: z.array(idSchema).optional(),
});
export type PatchMessage = z.infer<typeof patchMessageSchema>;

/** Only on the JSON sub-protocol; the other sends the same as a binary frame. Each seat gets one of its own. */
export const snapshotMessageSchema = z.object({
  type: z.literal('snapshot'),
  /** On a connection with several members: whose seat it is. */
  member: idSchema.optional(),
  /** On a connection that watches several matches: which it is of. */
  heat: z.int().optional(),
  epoch: z.int(),
  tick: z.int(),
  phase: z.enum(phases),
  countdownMs: z.int(),
  seat: z.int().nullable(),
  ack: z.int(),
  timed: z.int(),
  earlyMs: z.int(),
  view: z.object({ public: z.unknown(), own: z.unknown() }),
  events: z.array(z.unknown()),
});

/**
 * Sent once the result is stored, and again after `hello` until the next match starts or the game is changed.
 * If storing failed, `saved` is false, and the message comes again when a later attempt has worked.
 */
export const resultMessageSchema = resultSchema.extend({
  type: z.literal('result'),
  saved: z.boolean(),
  /** The member in each seat. */
  members: z.array(idSchema),
});
export type ResultMessage = z.infer<typeof resultMessageSchema>;

/** Recent lines come again after `hello`; `id` tells them apart. Watchers get no chat, since it may hold the code. */
export const chatMessageSchema = z.object({
  type: z.literal('chat'),
  id: idSchema,
  member: idSchema,
  name: z.string(),
  text: z.string(),
});
export type ChatMessage = z.infer<typeof chatMessageSchema>;

export const noticeMessageSchema = z.object({
  type: z.literal('notice'),
  code: z.enum(['restarting', 'not-saving', 'saving-again']),
  message: z.string(),
});
export type NoticeMessage = z.infer<typeof noticeMessageSchema>;

/** To a screen, from one of its controllers. */
const pressMessageSchema = z.object({ type: z.literal('press'), member: idSchema, held: heldSchema });
export type PressMessage = z.infer<typeof pressMessageSchema>;

/** Once a second while heats or a cup's round are played, to connections that take patches. */
const progressMessageSchema = z.object({
  type: z.literal('progress'),
  /** Null if the round has no time limit. */
  secondsLeft: z.int().nullable(),
  unit: z.enum(progressUnits),
  /** By heat and by seat, and empty for a heat that is over. Those who play against others in a heat get none. */
  heats: z.array(z.array(z.int())),
});
export type ProgressMessage = z.infer<typeof progressMessageSchema>;

/** At most twice a second, to connections that take patches. */
const audienceMessageSchema = z.object({
  type: z.literal('audience'),
  /** Since the last such message. */
  reactions: z.partialRecord(z.enum(reactions), z.int()),
  /** For this round or, between rounds, the last: how many back each of the most backed members. */
  predictions: z.record(idSchema, z.int()),
  takesPredictions: z.boolean(),
});
export type AudienceMessage = z.infer<typeof audienceMessageSchema>;

export const serverMessageSchema = z.discriminatedUnion('type', [
  roomMessageSchema,
  patchMessageSchema,
  snapshotMessageSchema,
  resultMessageSchema,
  chatMessageSchema,
  noticeMessageSchema,
  pressMessageSchema,
  progressMessageSchema,
  audienceMessageSchema,
  /** To connections that take patches, when it changes, and after `hello` if there is a notice or a drain. */
  arcadeSchema.extend({ type: z.literal('arcade') }),
  /** `seq` is that of the refused intent, if it had one. `member` is whose it was, on a connection with several. */
  problemSchema.extend({ type: z.literal('error'), seq: z.int().optional(), member: idSchema.optional() }),
  /** Sent after a second of silence, since a page cannot see pings. */
  z.object({ type: z.literal('beat') }),
]);
export type ServerMessage = z.infer<typeof serverMessageSchema>;
