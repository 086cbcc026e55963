import * as z from 'zod';
import { limits } from './limits';
import { idSchema } from './room';
import { lineSchema, nameSchema } from './text';

/** The header that carries the room password, as UTF-8, to a gallery that is behind it. */
export const passwordHeader = 'x-coinop-password';

const galleryModes = ['open', 'password', 'approval', 'closed'] as const;

/** What the operator has set, as far as a page needs it. Text that is not set is null. */
export const arcadeSchema = z.object({
  name: z.string().nullable(),
  rules: z.string().nullable(),
  rulesLink: z.string().nullable(),
  notice: z.string().nullable(),
  gallery: z.enum(galleryModes),
  generatedNames: z.boolean(),
  /** The games in which no new match starts. */
  hiddenCabinets: z.array(idSchema),
  /** No room opens and no match starts, since the server is about to stop. */
  draining: z.boolean(),
  /** For players whose browser's first language the page does not have. */
  language: z.string().nullable(),
  takesReports: z.boolean(),
});
export type ArcadeInfo = z.infer<typeof arcadeSchema>;

export const usualArcade: ArcadeInfo = {
  name: null,
  rules: null,
  rulesLink: null,
  notice: null,
  gallery: 'open',
  generatedNames: false,
  hiddenCabinets: [],
  language: null,
  draining: false,
  takesReports: false,
};

/** A made game by its id or its hash, a record by its match, or a name as it is shown. */
export const reportableSchemas = [
  z.object({ kind: z.literal('game'), key: idSchema }),
  z.object({ kind: z.literal('record'), key: idSchema }),
  z.object({ kind: z.literal('name'), key: nameSchema }),
] as const;
export type Reportable = z.infer<(typeof reportableSchemas)[number]>;

export const noteSchema = lineSchema('note', limits.noteCharacters);

/** POST /api/v1/reports */
export const reportSchema = z.object({
  subject: z.discriminatedUnion('kind', reportableSchemas),
  note: noteSchema.optional(),
});
