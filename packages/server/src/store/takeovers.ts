import { canonicalJson } from '@coinop/shared/engine/hash';
import { sha256 } from '../system/secrets';
import { readJson } from './json';
import { type Moment, momentSchema } from './moment';
import type { Db } from './tables';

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
