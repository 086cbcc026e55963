import { checkpointSchema } from '@coinop/shared/engine/journal';
import { choicesSchema, idSchema, termsSchema } from '@coinop/shared/protocol/room';
import * as z from 'zod';

/** A match as it stood at one tick of its replay. */
export const momentSchema = z.object({
  game: idSchema,
  mode: idSchema,
  options: choicesSchema,
  /** A file could name one document and hold another, which `fingerprint` would show. */
  content: z.object({ hash: idSchema, fingerprint: z.string() }).nullable(),
  loadouts: z.array(choicesSchema),
  handicaps: termsSchema.shape.handicaps,
  rulesVersion: z.int(),
  checkpoint: checkpointSchema,
});
export type Moment = z.infer<typeof momentSchema>;
