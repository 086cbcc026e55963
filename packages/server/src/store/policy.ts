import { type ArcadePolicy, arcadePolicySchema } from '@coinop/shared/protocol/admin';
import { usualArcade } from '@coinop/shared/protocol/arcade';
import * as z from 'zod';
import { upsert } from './bulk';
import { readJson } from './json';
import type { Db } from './tables';

/** `draining` names leases, so a drain ends with the processes that it was for. */
const storedPolicySchema = arcadePolicySchema.extend({ draining: z.array(z.string()) });
export type StoredPolicy = ArcadePolicy & { draining: string[] };

const { takesReports: _takesReports, ...usual } = usualArcade;
export const usualArcadePolicy: StoredPolicy = { ...usual, wordFilter: false, draining: [] };

export async function readPolicy(db: Db): Promise<StoredPolicy> {
  const rows = new Map((await db.selectFrom('policy').selectAll().execute()).map(({ name, value }) => [name, value]));
  const stored = Object.entries(storedPolicySchema.shape).flatMap(([name, schema]) => {
    const value = readJson(schema, rows.get(name) ?? '');
    return value === undefined ? [] : [[name, value]];
  });
  return { ...usualArcadePolicy, ...Object.fromEntries(stored) };
}

export function writePolicy(db: Db, changes: Partial<StoredPolicy>): Promise<void> {
  const rows = Object.entries(changes).map(([name, value]) => ({ name, value: JSON.stringify(value) }));
  return upsert(db, 'policy', ['name'], rows);
}
