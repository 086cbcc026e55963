import * as z from 'zod';
import type { Phrase } from '../i18n/translate';

/** The key and values of the English text beside it, so that each reader can have it in their own language. */
export const phraseSchema: z.ZodType<Phrase> = z.object({
  key: z.string(),
  values: z.record(z.string(), z.union([z.string(), z.number(), z.object({ key: z.string() })])).optional(),
});
