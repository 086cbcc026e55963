import * as z from 'zod';
import type { Peer } from '../store/rooms';

export const healthSchema = z.object({ status: z.literal('ok'), saving: z.boolean() });

const timeoutMs = 1000;

/** Whether another process answers, and says that the database takes its writes. */
export function isSaving({ address }: Peer): Promise<boolean> {
  return fetch(new URL('/healthz', address), { redirect: 'error', signal: AbortSignal.timeout(timeoutMs) })
    .then(async (response) => healthSchema.parse(await response.json()).saving)
    .catch(() => false);
}
