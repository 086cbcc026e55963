import { checkpointSchema } from '@coinop/shared/engine/journal';
import { botSchema, choiceSchema, choicesSchema, idSchema, matchInfoSchema } from '@coinop/shared/protocol/room';
import type { ReplayHeader } from '@coinop/shared/replay/replay';
import * as z from 'zod';

/** How a match began, as it is stored. With the journal it rebuilds the match. */
export const matchRecordSchema = z.object({
  version: z.literal(1),
  id: idSchema,
  room: idSchema,
  choice: choiceSchema,
  rulesVersion: z.int(),
  document: z.unknown(),
  seed: z.string(),
  seats: z.array(
    z.object({
      member: idSchema,
      name: z.string(),
      bot: botSchema,
      loadout: choicesSchema,
      profile: idSchema.nullable(),
      quit: z.boolean(),
    }),
  ),
  /** Why it can set no record, from the moment that it cannot. */
  unrated: z.string().nullable(),
  /** A player's pause, which only a player ends. Other pauses follow from who is connected. */
  pause: matchInfoSchema.shape.pause.default(null),
  /** For a run carried over from older rules: the state that it goes on from, and the first journal row after that. */
  start: z.object({ checkpoint: checkpointSchema, seq: z.int() }).nullable(),
});
export type MatchRecord = z.infer<typeof matchRecordSchema>;
export type SeatRecord = MatchRecord['seats'][number];

export function setupOf({ choice, seats, document }: MatchRecord): ReplayHeader['setup'] {
  return {
    mode: choice.mode,
    options: choice.options,
    loadouts: seats.map(({ loadout }) => loadout),
    content: document,
  };
}

/** A seat that is worked over a socket, by a person or by an outside bot. */
export function isRemote({ bot }: Pick<SeatRecord, 'bot'>): boolean {
  return bot === null || bot === 'outside';
}
