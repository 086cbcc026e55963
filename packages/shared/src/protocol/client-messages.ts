import * as z from 'zod';
import { botLevels } from '../engine/game';
import { choicesSchema, idSchema, policySchema, roleSchema, tokenSchema } from './room';
import { chatSchema, nameSchema } from './text';

const count = z.int32().min(0);

const intent = z.object({
  type: z.literal('intent'),
  intent: z.unknown(),
  /** The tick that it is meant for. Without one it is applied on arrival. */
  tick: count.optional(),
  /** If given, the intent is dropped unless the match is still in this epoch. */
  epoch: count.optional(),
  /** Comes back as a snapshot's `ack`, or with the error that refuses it. */
  seq: count.optional(),
});

/** Asks only to be timed against `tick`, for a player who sends no intents for a while. */
const probe = z.object({ type: z.literal('probe'), tick: z.int32(), seq: count });

export const playMessageSchema = z.discriminatedUnion('type', [intent, probe]);
export type PlayMessage = z.infer<typeof playMessageSchema>;

/** What is left out stays as it is; a new game or mode starts from its default options. */
export const choiceChangeSchema = z.object({
  game: idSchema.optional(),
  mode: idSchema.optional(),
  options: choicesSchema.optional(),
  /** A hash, or the name of a stock game. */
  content: idSchema.optional(),
});
export type ChoiceChange = z.infer<typeof choiceChangeSchema>;

export const clientMessageSchema = z.discriminatedUnion('type', [
  /** First on every socket. On the JSON sub-protocol, `person` says that a human is playing and not a bot. */
  z.object({ type: z.literal('hello'), token: tokenSchema, person: z.boolean().optional() }),
  intent,
  probe,

  // Any member:
  z.object({ type: z.literal('ready'), ready: z.boolean() }),
  /** Asking to play in a full room joins the queue for a seat. */
  z.object({ type: z.literal('role'), role: roleSchema }),
  z.object({ type: z.literal('name'), name: nameSchema }),
  z.object({ type: z.literal('loadout'), loadout: choicesSchema }),
  z.object({ type: z.literal('chat'), text: chatSchema }),
  /** Leaves the room for good, and gives up any seat. To keep a turn game as a saved run, just close the socket. */
  z.object({ type: z.literal('leave') }),

  // Whoever has a seat, and the host:
  z.object({ type: z.literal('pause'), paused: z.boolean() }),
  /** Gives up the seat and stays in the room. The match is abandoned when the last person has quit. */
  z.object({ type: z.literal('quit') }),

  // The host:
  choiceChangeSchema.extend({ type: z.literal('choose') }),
  policySchema.partial().extend({ type: z.literal('policy') }),
  z.object({ type: z.literal('add-bot'), level: z.enum(botLevels) }),
  /** Also removes a bot. */
  z.object({ type: z.literal('kick'), member: idSchema }),
  z.object({ type: z.literal('mute'), member: idSchema, muted: z.boolean() }),
  z.object({ type: z.literal('new-code') }),
  z.object({ type: z.literal('reset-points') }),
  /** Starts a match or a rematch. Ready marks only advise. */
  z.object({ type: z.literal('start') }),
  /** Abandons the match for everyone. */
  z.object({ type: z.literal('stop') }),
]);
export type ClientMessage = z.infer<typeof clientMessageSchema>;
