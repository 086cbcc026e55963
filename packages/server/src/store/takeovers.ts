import { canonicalJson } from '@coinop/shared/engine/hash';
import { checkpointSchema } from '@coinop/shared/engine/journal';
import { choicesSchema, idSchema, termsSchema } from '@coinop/shared/protocol/room';
import * as z from 'zod';
import { sha256 } from '../system/secrets';
import { readJson } from './json';
import type { Db } from './tables';

/** A match as it stood at one tick of its replay. */
const momentSchema = z.object({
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

export function fingerprintOf(document: unknown): string {
  return sha256(canonicalJson(document));
}

export async function addTakeover(db: Db, row: { id: string; seat: number; at: number; data: string }): Promise<void> {
  await db.insertInto('takeovers').values(row).execute();
}

export async function readTakeover(db: Db, id: string): Promise<{ moment: Moment; seat: number } | undefined> {
  const row = await db.selectFrom('takeovers').selectAll().where('id', '=', id).executeTakeFirst();
  const moment = row && readJson(momentSchema, row.data);
  return moment ? { moment, seat: row.seat } : undefined;
}

export async function deleteTakeovers(db: Db, beforeMs: number): Promise<void> {
  await db.deleteFrom('takeovers').where('at', '<', beforeMs).execute();
}
