import { idSchema } from '@coinop/shared/protocol/room';
import { type Shelved, shelvedSchema } from '@coinop/shared/protocol/shelf';
import * as z from 'zod';
import { bearer, request } from './api';

const path = '/api/v1/shelf';

/** `token` is a member's, and says which room's shelf is meant. */
export function loadShelf(token: string): Promise<Shelved[]> {
  return request('GET', path, { schema: z.array(shelvedSchema), headers: bearer(token) });
}

/** Returns the document's hash. */
export async function shelve(token: string, game: string, document: unknown): Promise<string> {
  const schema = z.object({ hash: idSchema });
  return (await request('POST', path, { schema, headers: bearer(token), body: { game, document } })).hash;
}

export async function unshelve(token: string, hash: string): Promise<void> {
  await request('DELETE', `${path}/${hash}`, { headers: bearer(token) });
}
