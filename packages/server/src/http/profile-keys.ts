import { en } from '@coinop/shared/i18n/translate';
import { isRecoveryCode, readCode } from '@coinop/shared/protocol/codes';
import { Refused } from '@coinop/shared/protocol/errors';
import { claimedSchema, claimSchema, recoverySchema, transferSchema } from '@coinop/shared/protocol/routes';
import { parseCookie, stringifySetCookie } from 'cookie';
import type { FastifyRequest } from 'fastify';
import {
  claimRecoveryCode,
  claimTransfer,
  findProfile,
  issueRecoveryCode,
  offerTransfer,
} from '../store/profile-secrets';
import { readMatchesOf } from '../store/profiles';
import type { Db } from '../store/tables';
import type { Clock } from '../system/clock';
import { sha256 } from '../system/secrets';
import { type Api, requireProfile, secretOf, security } from './api';
import type { Rates } from './rate-limits';

/** The longest that browsers allow. Each visit starts it again. */
const cookieSeconds = 400 * 24 * 3600;

/** The ways in which a browser that lacks a profile's secret gets one: a transfer key, a recovery code, a cookie. */
export function profileKeyRoutes(api: Api, { db, clock }: { db: Db; clock: Clock }, rates: Rates): void {
  /** A profile has no name but those that it has played under. */
  async function claimed(secret: string): Promise<{ secret: string; name: string | null }> {
    const [last] = await readMatchesOf(db, (await findProfile(db, secret)) ?? '', 1);
    return { secret, name: last?.seats[last.seat]?.name ?? null };
  }

  api.post(
    '/profile/transfer',
    {
      schema: {
        summary: 'Get a key that brings your profile to another device',
        security,
        response: { 200: transferSchema },
      },
    },
    async (request) => offerTransfer(db, await requireProfile(db, request), clock.dateMs()),
  );

  api.post(
    '/profile/recovery',
    {
      schema: { summary: 'Get a lasting recovery code, in place of any', security, response: { 200: recoverySchema } },
    },
    async (request) => ({ code: await issueRecoveryCode(db, await requireProfile(db, request)) }),
  );

  api.post(
    '/profile/claim',
    {
      schema: { summary: 'Use a transfer key or a recovery code', body: claimSchema, response: { 200: claimedSchema } },
    },
    async (request) => {
      const code = readCode(request.body.key);
      if (!isRecoveryCode(code)) {
        const secret = await claimTransfer(db, request.body.key, clock.dateMs());
        if (secret) return claimed(secret);
        throw new Refused(
          'not-found',
          en('This link has been used or has expired. Make a new one on the other device.'),
        );
      }
      await rates.creation(request);
      const secret = await claimRecoveryCode(db, code, clock.dateMs());
      if (secret) return claimed(secret);
      throw new Refused('not-found', en('No profile has this recovery code. Check it; only the newest one works.'));
    },
  );

  api.post(
    '/profile/cookie',
    {
      schema: {
        summary: "Keep the request's secret in a cookie, or without one read it back",
        response: { 200: claimedSchema.nullable() },
      },
    },
    async (request, reply) => {
      const cookie = cookieFor(request, `${api.prefix}/profile/cookie`);
      const given = secretOf(request);
      const secret = given ?? parseCookie(request.headers.cookie ?? '')[cookie.name];
      if (secret === undefined) return null;
      const isKnown = (await findProfile(db, secret)) !== undefined;
      const keeping = isKnown ? { value: secret, maxAge: cookieSeconds } : { value: '', maxAge: 0 };
      reply.header('set-cookie', stringifySetCookie({ ...cookie, ...keeping, httpOnly: true, sameSite: 'strict' }));
      return isKnown ? claimed(secret) : null;
    },
  );
}

/**
 * No other route looks at the cookie, so it lets no other site act. This one answers only scripts of the arcade's own
 * origin, since it allows no other to read an answer. A cookie knows no ports, so its name says which origin it is for.
 */
function cookieFor({ headers }: FastifyRequest, path: string): { name: string; path: string; secure: boolean } {
  const { origin, 'sec-fetch-site': site = 'same-origin' } = headers;
  if (origin === undefined || !URL.canParse(origin) || site !== 'same-origin')
    throw new Refused('bad-origin', "Only the arcade's own page can use its cookie.");
  const name = `coinop-${sha256(origin + path).slice(0, 12)}`;
  // The prefix stops a neighbouring subdomain from planting a profile of its own. It needs HTTPS and the root path.
  return origin.startsWith('https:')
    ? { name: `__Host-${name}`, path: '/', secure: true }
    : { name, path, secure: false };
}
