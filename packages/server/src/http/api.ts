import { Refused } from '@coinop/shared/protocol/errors';
import type {
  FastifyBaseLogger,
  FastifyInstance,
  FastifyRequest,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { findProfile } from '../store/profile-secrets';
import type { Db } from '../store/tables';

/** Fastify, with route types inferred from zod schemas. */
export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

/** For the schema of a route that needs a profile. */
export const security = [{ profile: [] }];

/** Node reads a header as Latin-1, while a terminal and the page send UTF-8. */
export function textOfHeader(value: string | string[] | undefined): string | undefined {
  return typeof value === 'string' ? Buffer.from(value, 'latin1').toString() : undefined;
}

export function secretOf(request: FastifyRequest): string | undefined {
  return /^Bearer +(\S{1,128})$/i.exec(request.headers.authorization ?? '')?.[1];
}

/** The id of the profile whose secret came with the request, if it is one that we know. */
export async function profileOf(db: Db, request: FastifyRequest): Promise<string | null> {
  const secret = secretOf(request);
  return (secret && (await findProfile(db, secret))) || null;
}

export async function requireProfile(db: Db, request: FastifyRequest): Promise<string> {
  const profile = await profileOf(db, request);
  if (!profile) throw new Refused('bad-profile', 'This needs a known profile secret, as "Authorization: Bearer …".');
  return profile;
}
