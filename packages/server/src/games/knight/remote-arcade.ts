import { problemSchema } from '@coinop/shared/protocol/errors';
import { subProtocols } from '@coinop/shared/protocol/room';
import { type Admission, admissionSchema } from '@coinop/shared/protocol/routes';
import { ApiError } from '@coinop/shared/room-client/api-error';
import type { LinkSocket } from '@coinop/shared/room-client/link';
import { WebSocket } from 'ws';

const answerMs = 10_000;
const closingMs = 1000;

/** Creates or joins a room at `server`, which ends in a slash. Throws an `ApiError` that is fit to show. */
export async function askForPlace(server: URL, path: string, body: object): Promise<Admission> {
  const response = await fetch(new URL(`api/v1/${path}`, server), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(answerMs),
  }).catch(() => Promise.reject(new ApiError('unreachable', `Nothing answers at ${server}.`)));
  const answer: unknown = await response.json().catch(() => null);
  const admission = admissionSchema.safeParse(answer).data;
  if (admission) return admission;
  const problem = problemSchema.safeParse(answer).data;
  throw new ApiError(
    problem?.code ?? 'unreachable',
    problem?.message ?? `There is no Coinop at ${server}.`,
    response.status,
  );
}

export function openSocket(server: URL, path: string): LinkSocket {
  const url = new URL(path, server.href.replace(/^http/, 'ws'));
  // Its types say less than it does: it has a browser's interface, and takes a time limit for closing.
  return new WebSocket(url, subProtocols.json, { closeTimeout: closingMs } as object) as unknown as LinkSocket;
}
