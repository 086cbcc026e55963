import { en } from '@coinop/shared/i18n/translate';
import { type ErrorCode, errorStatus, problemSchema, Refused } from '@coinop/shared/protocol/errors';
import type { FastifyRequest } from 'fastify';
import type { Peer } from '../store/rooms';
import { sameSecret } from '../system/secrets';
import type { Lease } from './lease';

const peerHeader = 'x-coinop-peer';
/** Longer than the other process waits for the database, and short enough to give up on one that is frozen. */
const timeoutMs = 3000;

export function tryAgain(): Refused {
  return new Refused('unavailable', en('The room cannot be reached just now. Try again in a moment.'));
}

/** Whether another of our processes passed this request on. Only the database holds the secret that shows it. */
export function isFromPeer(request: FastifyRequest, lease: Pick<Lease, 'secret'>): boolean {
  const shown = request.headers[peerHeader];
  return typeof shown === 'string' && sameSecret(shown, lease.secret);
}

/** Asks another process to answer a request, or the one at `url` in its name, and returns its JSON or throws its refusal. */
export async function forward(
  request: Pick<FastifyRequest, 'method' | 'url' | 'body' | 'headers'>,
  peer: Peer,
  url = request.url,
): Promise<unknown> {
  const { method, body, headers } = request;
  const target = new URL(peer.address);
  target.pathname = new URL(url, peer.address).pathname;
  const answer = await fetch(target, {
    method,
    headers: {
      [peerHeader]: peer.secret,
      ...(headers.authorization ? { authorization: headers.authorization } : {}),
      ...(body ? { 'content-type': 'application/json' } : {}),
    },
    body: body ? JSON.stringify(body) : undefined,
    redirect: 'error',
    signal: AbortSignal.timeout(timeoutMs),
  })
    .then(async (response) => ({ ok: response.ok, json: response.status === 204 ? null : await response.json() }))
    .catch(() => Promise.reject(tryAgain()));
  if (answer.ok) return answer.json;
  const problem = problemSchema.safeParse(answer.json).data;
  throw problem && Object.hasOwn(errorStatus, problem.code)
    ? new Refused(problem.code as ErrorCode, problem.phrase ?? problem.message, problem.message)
    : tryAgain();
}
