import * as z from 'zod';
import { botLevels } from '../engine/game';
import { ballotSize, cupPlanSchema, cupSchema, poolEntrySchema, reactions } from './cup';
import { limits } from './limits';
import {
  choicesSchema,
  deviceSchema,
  handicapSchema,
  heldSchema,
  idSchema,
  policySchema,
  roleSchema,
  tokenSchema,
} from './room';
import { chatSchema, nameSchema } from './text';

const count = z.int32().min(0);

/** On a connection with several members: whose message it is. Only an intent or a probe must say; others default to `you`. */
const member = idSchema.optional();

const intent = z.object({
  type: z.literal('intent'),
  member,
  intent: z.unknown(),
  /** The tick that it is meant for. Without one it is applied on arrival. */
  tick: count.optional(),
  /** If given, the intent is dropped unless the match is still in this epoch. */
  epoch: count.optional(),
  /** Comes back as a snapshot's `ack`, or with the error that refuses it. */
  seq: count.optional(),
});

/** Asks only to be timed against `tick`, for a player who sends no intents for a while. */
const probe = z.object({ type: z.literal('probe'), member, tick: z.int32(), seq: count });

export const playMessageSchema = z.discriminatedUnion('type', [intent, probe]);
export type PlayMessage = z.infer<typeof playMessageSchema>;

/** What is left out stays as it is; a new game or mode starts from its default options. */
export const choiceChangeSchema = z.object({
  game: idSchema.optional(),
  mode: idSchema.optional(),
  options: choicesSchema.optional(),
  /** A hash, or the name of a stock game. */
  content: idSchema.optional(),
  /** The game's challenge of the day, in place of `mode` and `content`. With false, its mode on any seed. */
  daily: z.boolean().optional(),
  /** An id from `POST /takeovers`, in place of all the above. */
  takeover: idSchema.optional(),
});
export type ChoiceChange = z.infer<typeof choiceChangeSchema>;

/** First on every socket. */
const helloSchema = z.object({
  type: z.literal('hello'),
  token: tokenSchema,
  /** Further members on this connection, each from a `join` of its own. */
  tokens: z
    .array(tokenSchema)
    .max(limits.membersPerConnection - 1)
    .optional(),
  /** On the JSON sub-protocol: a human is playing, and not a bot. */
  person: z.boolean().optional(),
  /** After the first `room`, send `patch` messages in place of whole ones. */
  patches: z.boolean().optional(),
});
export type Hello = z.infer<typeof helloSchema>;

export const clientMessageSchema = z.discriminatedUnion('type', [
  helloSchema,
  intent,
  probe,
  /** From a controller, for its screen. Send it at each change, and again within `limits.heldMs` while anything is held. */
  z.object({ type: z.literal('press'), member, held: heldSchema }),

  // Any connection:
  /** Chooses what to watch while the connection holds no seat. With none that are running, the server chooses. */
  z.object({ type: z.literal('watch'), matches: z.array(idSchema).max(limits.heatsShown) }),
  z.object({ type: z.literal('react'), reaction: z.enum(reactions) }),
  /** From a connection with no seat, early in a round: the member who will win their heat. */
  z.object({ type: z.literal('predict'), winner: idSchema }),

  // Any connection but a watcher's:
  /** As if the token had been among those of `hello`. */
  z.object({ type: z.literal('add-member'), token: tokenSchema }),
  /** Offers to play the seats of controllers, or with null stops. The same secret `key` gives the same screen id. */
  z.object({ type: z.literal('screen'), key: tokenSchema.nullable() }),

  // Any member:
  /** Lets that screen play the member's seat while both are there, or with null takes it back. */
  z.object({ type: z.literal('controller'), member, screen: idSchema.nullable() }),
  z.object({ type: z.literal('ready'), member, ready: z.boolean() }),
  /** Asking to play in a full room joins the queue for a seat. */
  z.object({ type: z.literal('role'), member, role: roleSchema }),
  z.object({ type: z.literal('name'), member, name: nameSchema }),
  z.object({ type: z.literal('loadout'), member, loadout: choicesSchema }),
  /** It lasts until the server restarts, so say it on each connection. */
  z.object({ type: z.literal('device'), member, device: deviceSchema }),
  z.object({ type: z.literal('chat'), member, text: chatSchema }),
  /** For a game on a cup's ballot, by its index. */
  z.object({
    type: z.literal('vote'),
    member,
    pick: z
      .int()
      .min(0)
      .max(ballotSize - 1),
  }),
  /** Leaves the room for good, and gives up any seat. To keep a turn game as a saved run, just close the socket. */
  z.object({ type: z.literal('leave'), member }),

  // Whoever has a seat, and the host:
  z.object({ type: z.literal('pause'), member, paused: z.boolean() }),
  /** Gives up the seat and stays in the room. The match is abandoned when the last person has quit. */
  z.object({ type: z.literal('quit'), member }),

  // The host, or a co-host:
  choiceChangeSchema.extend({ type: z.literal('choose') }),
  policySchema
    .omit({ matchmaking: true })
    .partial()
    .extend({ type: z.literal('policy') }),
  z.object({ type: z.literal('add-bot'), level: z.enum(botLevels) }),
  /** Also removes a bot. */
  z.object({ type: z.literal('kick'), member: idSchema }),
  z.object({ type: z.literal('mute'), member: idSchema, muted: z.boolean() }),
  /** For good: the room does not go back to whoever opened it, if they are the sender. */
  z.object({ type: z.literal('make-host'), member: idSchema }),
  z.object({ type: z.literal('co-host'), member: idSchema, cohost: z.boolean() }),
  /** From the next round on. In a full room, the last player makes way. `spectator` benches the member. */
  z.object({ type: z.literal('seat'), member: idSchema, role: roleSchema }),
  z.object({ type: z.literal('handicap'), member: idSchema, handicap: handicapSchema }),
  z.object({ type: z.literal('new-code') }),
  /** Ends the old watch link, and lets go of everyone who came by it. */
  z.object({ type: z.literal('new-watch-key') }),
  z.object({ type: z.literal('reset-points') }),
  /** Starts a match or a rematch. Ready marks only advise. */
  z.object({ type: z.literal('start') }),
  /** Like `start`, but first drops a match that nobody plays elsewhere, with no result. One player gets a short countdown. */
  z.object({ type: z.literal('restart') }),
  /** Starts a cup or a tournament, which then runs itself. */
  cupPlanSchema.partial().extend({
    type: z.literal('cup'),
    pool: z.array(poolEntrySchema).min(1).max(limits.cupPool).optional(),
  }),
  /** In a cup: ends the vote or the card now, or drops the round that is on and votes again. It does nothing once `phase` is over. */
  z.object({ type: z.literal('skip'), phase: cupSchema.shape.phase }),
  /** Abandons every match, and ends a cup as it stands. A saved run in which the host has no seat is put aside for its players instead. */
  z.object({ type: z.literal('stop') }),
]);
export type ClientMessage = z.infer<typeof clientMessageSchema>;
