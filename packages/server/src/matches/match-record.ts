import { checkpointSchema } from '@coinop/shared/engine/journal';
import { termsOf } from '@coinop/shared/engine/options';
import {
  botSchema,
  choiceSchema,
  choicesSchema,
  idSchema,
  matchInfoSchema,
  termsSchema,
} from '@coinop/shared/protocol/room';
import type { ReplayHeader } from '@coinop/shared/replay/replay';
import * as z from 'zod';

/** How a match began, as it is stored. With the journal it rebuilds the match. Who plays it is the room's to say. */
export const matchRecordSchema = z.object({
  version: z.literal(2),
  id: idSchema,
  choice: choiceSchema,
  rulesVersion: z.int(),
  document: z.unknown(),
  seed: z.string(),
  loadouts: z.array(choicesSchema),
  ...termsSchema.shape,
  /** For a takeover, or a run carried over from older rules: the state that it goes on from, and the first journal row after that. */
  start: z.object({ checkpoint: checkpointSchema, seq: z.int() }).nullable(),
});
export type MatchRecord = z.infer<typeof matchRecordSchema>;

/** Version 1 also held what a room's record does now. */
export const matchRecordV1Schema = matchRecordSchema.omit({ loadouts: true }).extend({
  version: z.literal(1),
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
  unrated: z.string().nullable(),
  pause: matchInfoSchema.shape.pause.default(null),
});

/** Reads a record of any version so far. */
export const storedMatchSchema: z.ZodType<MatchRecord> = z.union([
  matchRecordSchema,
  matchRecordV1Schema.transform(({ seats, unrated: _unrated, pause: _pause, ...record }) => ({
    ...record,
    version: 2 as const,
    loadouts: seats.map(({ loadout }) => loadout),
  })),
]);

export function parseMatchRecord(data: string): MatchRecord {
  return storedMatchSchema.parse(JSON.parse(data));
}

export function setupOf(record: MatchRecord): ReplayHeader['setup'] {
  const { choice, loadouts, document } = record;
  return { mode: choice.mode, options: choice.options, loadouts, content: document, ...termsOf(record) };
}
