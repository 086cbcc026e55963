import * as z from 'zod';
import { bearer, fetchRoute, isApiError, request } from '../../net/api';
import { refreshArcade } from '../../net/arcade';
import { Store } from '../../state/store';
import { stored } from '../../state/stored';
import { toast, toastError } from '../../ui/toasts';

/** It lasts as long as the tab. */
export const adminPassword = stored('operator', z.string().nullable(), null, 'sessionStorage');
/** Counts the actions taken from this page, so that every list loads again after one. */
export const actionsTaken = new Store(0);

type Method = Parameters<typeof request>[0];
const base = '/api/v1/admin';

/** A password that has stopped working is dropped, or the console's own polling would run into the limit on guesses. */
function guarded<Answer>(call: (headers: Record<string, string>) => Promise<Answer>): Promise<Answer> {
  return call(bearer(adminPassword.get() ?? '')).catch((error: unknown) => {
    if (isApiError(error, 'bad-password')) adminPassword.set(null);
    throw error;
  });
}

export async function signIn(password: string): Promise<void> {
  await request('GET', `${base}/policy`, { headers: bearer(password) });
  adminPassword.set(password);
}

export function read<Answer>(path: string, schema: z.ZodType<Answer>): Promise<Answer> {
  return guarded((headers) => request('GET', base + path, { schema, headers }));
}

/** A backup of a large database takes a while. */
export async function readFile(method: Method, path: string): Promise<Blob> {
  return (await guarded((headers) => fetchRoute(method, base + path, { headers, timeoutMs: 3_600_000 }))).blob();
}

/** Shows what was done, or why it was not. Resolves with whether it was. */
export async function act(method: Method, path: string, body?: unknown): Promise<boolean> {
  try {
    const schema = z.object({ done: z.string() });
    toast((await guarded((headers) => request(method, base + path, { schema, headers, body }))).done);
    return true;
  } catch (error) {
    toastError(error);
    return false;
  } finally {
    actionsTaken.set(actionsTaken.get() + 1);
    void refreshArcade();
  }
}
