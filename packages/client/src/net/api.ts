import { t } from '@coinop/shared/i18n/translate';
import { problemSchema, wordsOfProblem } from '@coinop/shared/protocol/errors';
import { claimedSchema, profileSecretSchema } from '@coinop/shared/protocol/routes';
import { ApiError } from '@coinop/shared/room-client/api-error';
import * as z from 'zod';
import { loadWords } from '../i18n/language';
import { once } from '../state/once';
import { playerName } from '../state/player';
import { stored } from '../state/stored';
import { urlOf } from './address';

export { ApiError };

export function isApiError(error: unknown, ...codes: string[]): error is ApiError {
  return error instanceof ApiError && codes.includes(error.code);
}

/** The secret of this browser's profile, once it has one. Every request carries it. */
export const profileSecret = stored('profile', z.string().nullable(), null);

interface Options {
  /** Sent as JSON, unless it is a file. */
  body?: unknown;
  /** Makes a profile first if there is none. One that is only `wanted` is done without if that fails. `none` sends none. */
  profile?: 'needed' | 'wanted' | 'none';
  /** They win over the profile's secret. */
  headers?: Record<string, string>;
  timeoutMs?: number;
}

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/** A header holds bytes, and the server reads them as UTF-8. */
export function headerOfText(text: string): string {
  return String.fromCharCode(...new TextEncoder().encode(text));
}

export function bearer(secret: string): Record<string, string> {
  return { authorization: `Bearer ${headerOfText(secret)}` };
}

const unreachable = (): ApiError =>
  new ApiError('unreachable', t('The arcade does not answer. Check your connection.'));

/** Calls a route such as `/api/v1/games`, and parses its JSON. Throws an `ApiError` that is fit to show. */
export async function request<Answer = unknown>(
  method: Method,
  path: string,
  { schema, ...options }: Options & { schema?: z.ZodType<Answer> } = {},
): Promise<Answer> {
  const answer: unknown = await (await fetchRoute(method, path, options)).json().catch(() => undefined);
  const parsed = schema?.safeParse(answer) ?? { success: true, data: answer as Answer };
  if (!parsed.success)
    throw new ApiError('bad-answer', t('The answer from the arcade makes no sense. Reload the page.'));
  return parsed.data;
}

/** Like `request`, for an answer that is not JSON. */
export async function fetchRoute(method: Method, path: string, options: Options = {}): Promise<Response> {
  try {
    return await fetchOnce(method, path, options);
  } catch (error) {
    if (!isApiError(error, 'bad-profile') || profileSecret.get() !== null) throw error;
    return fetchOnce(method, path, options);
  }
}

async function fetchOnce(method: Method, path: string, options: Options): Promise<Response> {
  const { body, profile, timeoutMs = 30_000 } = options;
  if (profile && profile !== 'none')
    await ensureProfile(timeoutMs).catch((error) => profile === 'needed' && Promise.reject(error));
  const secret = profile === 'none' ? null : profileSecret.get();
  const response = await fetch(urlOf(path), {
    method,
    headers: {
      ...(body !== undefined && { 'content-type': `application/${body instanceof Blob ? 'octet-stream' : 'json'}` }),
      ...(secret !== null && { authorization: `Bearer ${secret}` }),
      ...options.headers,
    },
    body: body instanceof Blob ? body : JSON.stringify(body),
    // Under the page's own policy, some browsers would hide even the origin.
    referrerPolicy: 'strict-origin',
    signal: AbortSignal.timeout(timeoutMs),
  }).catch(() => Promise.reject(unreachable()));
  if (response.ok) return response;
  // Anything but the arcade's own refusal is a proxy's page about it being down.
  const problem = problemSchema.safeParse(await response.json().catch(() => null)).data;
  if (!problem) throw unreachable();
  // The profile was deleted or moved away on another device.
  if (problem.code === 'bad-profile' && profileSecret.get() === secret) profileSecret.set(null);
  await loadWords('server');
  throw new ApiError(problem.code, wordsOfProblem(problem), response.status);
}

const cookieRoute = '/api/v1/profile/cookie';

/**
 * Safari deletes what scripts have stored after a week without a visit, but not a server's cookie. So a browser with
 * no secret asks once whether the cookie has one. It throws if it cannot ask, since a new profile would replace that.
 */
export async function hasProfile(timeoutMs?: number): Promise<boolean> {
  if (profileSecret.get() !== null) return true;
  await once('cookie', async () => {
    const nameBefore = playerName.get();
    const kept = await request('POST', cookieRoute, { schema: claimedSchema.nullable(), timeoutMs });
    if (!kept || profileSecret.get() !== null) return;
    if (kept.name !== null && playerName.get() === nameBefore) playerName.set(kept.name);
    profileSecret.set(kept.secret);
  });
  return profileSecret.get() !== null;
}

/** Keeps the cookie and the stored secret alike, from now on. */
export function followCookie(): void {
  const renew = (): void => void (profileSecret.get() !== null && request('POST', cookieRoute).catch(() => {}));
  renew();
  profileSecret.subscribe(renew);
  hasProfile().catch(() => {});
}

let creating: Promise<void> | null = null;

async function ensureProfile(timeoutMs: number): Promise<void> {
  if (await hasProfile(timeoutMs)) return;
  creating ??= request('POST', '/api/v1/profiles', { schema: profileSecretSchema, timeoutMs })
    .then(({ secret }) => profileSecret.set(secret))
    .finally(() => {
      creating = null;
    });
  return creating;
}
