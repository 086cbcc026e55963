import * as z from 'zod';
import { contentRefSchema, idSchema } from './room';

/** POST /api/v1/shelf, with a member's token as `Authorization: Bearer`. */
export const shelveSchema = z.object({ game: idSchema, document: z.unknown() });

/** GET /api/v1/shelf answers with a list of these, the newest first. Only that room can choose one, by its `hash`. */
export const shelvedSchema = contentRefSchema.extend({
  game: idSchema,
  /** The name of the member who put it there. */
  by: z.string(),
  mine: z.boolean(),
});
export type Shelved = z.infer<typeof shelvedSchema>;
