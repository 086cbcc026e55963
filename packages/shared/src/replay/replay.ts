import * as z from 'zod';
import type { Checkpoint, Entry } from '../engine/journal';
import { t } from '../i18n/translate';
import { choicesSchema, idSchema, resultSchema, termsSchema } from '../protocol/room';
import type { FrameLayout } from '../snapshot/frames';
import type { Layout } from '../snapshot/layout';

const fieldName = z
  .string()
  .max(64)
  .refine((name) => name !== '__proto__');
const tagValue = z.union([z.string().max(64), z.number()]);

function layoutSchema(depth: number): z.ZodType<Layout> {
  const leaves = [
    z.object({ kind: z.literal(['int', 'boolean', 'text', 'grid', 'characters']) }),
    z.object({
      kind: z.literal('table'),
      columns: z
        .array(z.tuple([fieldName, z.enum(['int', 'boolean'])]))
        .min(1)
        .max(256),
    }),
    z.object({ kind: z.literal('enum'), values: z.array(tagValue).min(1).max(1024) }),
  ] as const;
  if (depth === 0) return z.discriminatedUnion('kind', leaves);
  const inner = layoutSchema(depth - 1);
  return z.discriminatedUnion('kind', [
    ...leaves,
    z.object({ kind: z.literal('nullable'), inner }),
    z.object({ kind: z.literal('list'), item: inner }),
    z.object({ kind: z.literal('object'), fields: z.array(z.tuple([fieldName, inner])).max(256) }),
    z.object({
      kind: z.literal('union'),
      tag: fieldName,
      cases: z
        .array(z.tuple([tagValue, inner]))
        .min(1)
        .max(256),
    }),
  ]);
}

const layout = layoutSchema(16);
const frameLayoutSchema: z.ZodType<FrameLayout> = z.object({ public: layout, seat: layout, events: layout });

/** What watching a replay needs, beside its recording. */
export const replayHeaderSchema = z.object({
  rulesVersion: z.int().min(1),
  ticksPerSecond: z.int().min(1).max(240),
  endedAt: z.int(),
  endTick: z.int32().min(0),
  /** The ticks between the recording's frames. */
  stride: z.int32().min(1),
  setup: z.object({
    mode: idSchema,
    options: choicesSchema,
    loadouts: z.array(choicesSchema).min(1).max(99),
    content: z.unknown(),
    ...termsSchema.shape,
  }),
  result: resultSchema,
  layout: frameLayoutSchema,
});
export type ReplayHeader = z.infer<typeof replayHeaderSchema>;

/** What verifying a replay needs, beside its header. */
export interface Proof {
  seed: string;
  /** Where the journal begins, for a takeover, or a saved run that was carried over from older rules. */
  start: Checkpoint | null;
  journal: Iterable<Entry>;
}

export interface Replay {
  header: ReplayHeader;
  /** A `Proof` as JSON. It is large, and left unparsed for those who only watch. */
  proof: Uint8Array;
  /** A spectator's frames, each behind its length. */
  recording: Uint8Array;
}

export type ReplayFault = 'not-a-replay' | 'truncated' | 'tampered' | 'oversized' | 'newer';

export class ReplayError extends Error {
  constructor(
    readonly fault: ReplayFault,
    message: string,
  ) {
    super(message);
  }
}

export function tampered(detail: string): ReplayError {
  return new ReplayError('tampered', t('This replay is damaged or has been tampered with: {detail}', { detail }));
}
