import * as z from 'zod';
import { arcadeSchema, noteSchema, reportableSchemas } from './arcade';
import { idSchema } from './room';
import { lineSchema } from './text';

// The routes under /api/v1/admin. Times are milliseconds since 1970, and every name is as its player typed it.

export const rowsPerPage = 25;

export const pageQuerySchema = z.object({
  search: z.string().max(200).default(''),
  page: z.coerce.number().int().min(1).max(200).default(1),
});
export type PageQuery = z.infer<typeof pageQuerySchema>;

export interface Paged<Row> {
  rows: Row[];
  more: boolean;
}

export function pageOf<Row extends z.ZodType>(row: Row): z.ZodObject<{ rows: z.ZodArray<Row>; more: z.ZodBoolean }> {
  return z.object({ rows: z.array(row), more: z.boolean() });
}

export const arcadePolicySchema = z.strictObject({
  ...arcadeSchema.pick({ gallery: true, generatedNames: true }).shape,
  hiddenCabinets: z.array(idSchema).max(99),
  language: z
    .string()
    .regex(/^[a-z]{2,3}(-\w{2,8})?$/, 'A language is a tag such as de or pt-BR.')
    .nullable(),
  /** For names, titles and chat. */
  wordFilter: z.boolean(),
  name: lineSchema('name', 32).nullable(),
  rules: noteSchema.nullable(),
  rulesLink: z
    .url({ protocol: /^https?$/, error: 'A link starts with https:// or http://.' })
    .max(500)
    .nullable(),
  notice: noteSchema.nullable(),
});
export type ArcadePolicy = z.infer<typeof arcadePolicySchema>;

export const subjectSchema = z.discriminatedUnion('kind', [
  ...reportableSchemas,
  z.object({ kind: z.literal('profile'), key: idSchema }),
]);
export type Subject = z.infer<typeof subjectSchema>;

/** `label` says what it is, in the words that it had at the time. */
const labelledSchema = z.object({
  kind: z.enum(['game', 'record', 'name', 'profile']),
  key: z.string(),
  label: z.string(),
});
export type Labelled = z.infer<typeof labelledSchema>;

export const hiddenSchema = labelledSchema.extend({ at: z.int() });
export type Hidden = z.infer<typeof hiddenSchema>;

/** All the reports of one subject. `notes` are the latest few. */
export const reportedSchema = hiddenSchema.extend({ count: z.int(), notes: z.array(z.string()) });
export type Reported = z.infer<typeof reportedSchema>;

export const logEntrySchema = z.object({
  id: z.int(),
  at: z.int(),
  via: z.enum(['console', 'command']),
  what: z.string(),
});
export type LogEntry = z.infer<typeof logEntrySchema>;

const playerSchema = z.object({ name: z.string(), profile: idSchema.nullable() });
export type PlayerRow = z.infer<typeof playerSchema>;

export const roomRowSchema = z.object({
  id: idSchema,
  watch: z.string(),
  process: z.string(),
  game: idSchema,
  mode: idSchema,
  content: z.object({ hash: idSchema, title: z.string() }).nullable(),
  people: z.array(playerSchema),
  connections: z.int(),
  playing: z.boolean(),
});
export type RoomRow = z.infer<typeof roomRowSchema>;

export const recordRowSchema = z.object({
  match: idSchema,
  game: idSchema,
  mode: idSchema,
  title: z.string().nullable(),
  record: z.int().nullable(),
  people: z.array(playerSchema),
  at: z.int(),
  hidden: z.boolean(),
});
export type RecordRow = z.infer<typeof recordRowSchema>;

export const gameRowSchema = z.object({
  id: idSchema,
  title: z.string(),
  author: z.string(),
  profile: idSchema,
  /** Of the document. An approval names it, so that it cannot reach a later one. */
  hash: idSchema,
  listed: z.boolean(),
  at: z.int(),
  hidden: z.boolean(),
});
export type GameRow = z.infer<typeof gameRowSchema>;

export const gameQuerySchema = pageQuerySchema.extend({ show: z.enum(['published', 'waiting']).default('published') });
export type GameQuery = z.infer<typeof gameQuerySchema>;

export const verdictSchema = z.object({ hash: idSchema, approved: z.boolean() });

/** A made game for the operator to look at, whether or not players can. `game` is the cabinet that plays it. */
export const documentSchema = z.object({ game: idSchema, document: z.unknown() });

/** Of one process, over half a minute. `load` is the busy share of its thread, and `lateMs` the 99th percentile. */
const sampleSchema = z.object({
  at: z.int(),
  rooms: z.int(),
  players: z.int(),
  load: z.number(),
  lateMs: z.number(),
  unsavedMs: z.number(),
  storedBytes: z.int(),
});
export type Sample = z.infer<typeof sampleSchema>;

export const processStatusSchema = z.object({
  now: sampleSchema,
  history: z.array(sampleSchema),
  /** Those that an upgrade could cut short, which a saved run is not. */
  matches: z.int(),
  saving: z.boolean(),
  damaged: z.boolean(),
  overloaded: z.boolean(),
  draining: z.boolean(),
  build: z.string(),
});
export type ProcessStatus = z.infer<typeof processStatusSchema>;

const boundedSchema = z.object({ bytes: z.int(), maxBytes: z.int() });

const storageSchema = z.object({
  replays: boundedSchema,
  data: boundedSchema,
  diskBytes: z.int(),
  /** The profiles whose made games take the most. */
  largest: z.array(z.object({ profile: idSchema, bytes: z.int() })),
});
export type StorageStatus = z.infer<typeof storageSchema>;

export const statusSchema = z.object({
  /** `status` is null for one that does not answer. */
  processes: z.array(z.object({ name: z.string(), status: processStatusSchema.nullable() })),
  storage: storageSchema,
  engine: z.enum(['sqlite', 'postgres']),
  /** What waits for the operator. */
  reports: z.int(),
  waiting: z.int(),
});
export type Status = z.infer<typeof statusSchema>;
