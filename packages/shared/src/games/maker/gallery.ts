import * as z from 'zod';
import { idSchema } from '../../protocol/room';
import { nameSchema } from '../../protocol/text';
import { madeGameSchema } from './file';

/** `docs/maker.md` lists these. */
export const galleryLimits = {
  gamesPerProfile: 100,
  revisionsKept: 50,
  gamesPerPage: 12,
  searchCharacters: 80,
} as const;

export const revisionNumber = z.int32().min(1);

/** The credit on a remix. `id` is null unless the original is in the gallery. */
export const creditSchema = z.object({ id: idSchema.nullable(), title: z.string(), author: z.string() });
export type Credit = z.infer<typeof creditSchema>;

/** GET /api/v1/maker/games/:id. `hash` names the game's document, and opens a room as its `content`. */
export const publishedSchema = z.object({
  id: idSchema,
  title: z.string(),
  author: z.string(),
  revision: z.int(),
  hash: idSchema,
  /** Shown in the gallery, and not only to those who have the link. */
  listed: z.boolean(),
  publishedAt: z.int(),
  /** The matches that have been played to a result. */
  plays: z.int(),
  remixOf: creditSchema.nullable(),
  /** The request came from its owner's profile. */
  mine: z.boolean(),
});
export type Published = z.infer<typeof publishedSchema>;

/** GET /api/v1/maker/games */
export const galleryQuerySchema = z.object({
  search: z.string().max(galleryLimits.searchCharacters).default(''),
  page: z.coerce.number().int().min(1).max(100_000).default(1),
  order: z.enum(['newest', 'most-played']).default('newest'),
});
export type GalleryQuery = z.infer<typeof galleryQuerySchema>;
export const gallerySchema = z.object({ games: z.array(publishedSchema), more: z.boolean() });

/** A game as its owner sees it, at its newest revision. */
export const savedSchema = z.object({
  id: idSchema,
  revision: z.int(),
  savedAt: z.int(),
  game: madeGameSchema,
  remixOf: creditSchema.nullable(),
  published: publishedSchema.nullable(),
  /** What the operator has to say of it: it is `waiting` for approval, was `declined`, or is `hidden`. */
  review: z.enum(['waiting', 'declined', 'hidden']).optional(),
});
export type Saved = z.infer<typeof savedSchema>;

/** POST /api/v1/maker/mine. `remixOf` is the id of a published game. */
export const createSchema = z.object({ game: madeGameSchema, remixOf: idSchema.optional() });

/** POST /api/v1/maker/mine/:id/revisions. It is refused as a conflict unless `after` is the newest revision. */
export const reviseSchema = z.object({ game: madeGameSchema, after: revisionNumber });

/** GET /api/v1/maker/mine/:id/revisions answers with a list of these, the newest first. */
export const revisionSchema = z.object({ revision: z.int(), savedAt: z.int(), game: madeGameSchema });
export type Revision = z.infer<typeof revisionSchema>;

/** PUT /api/v1/maker/mine/:id/publication */
export const publishSchema = z.object({ revision: revisionNumber, author: nameSchema, listed: z.boolean() });
export type Publish = z.infer<typeof publishSchema>;
