import { randomInt } from 'node:crypto';
import { Refused } from '@coinop/shared/protocol/errors';
import type { FastifyRequest } from 'fastify';
import type * as z from 'zod';
import type { Arcade } from '../arcade';
import { tryAgain, type Whereabouts } from '../rooms/directory';
import { Room } from '../rooms/room';
import type { Peer } from '../store/rooms';
import { forward, isFromPeer } from './forward';

/** Answers a request about a room, here if this process holds it and through its owner if not. */
export async function atOwner<Schema extends z.ZodType>(
  { lease, services }: Arcade,
  request: FastifyRequest,
  where: NonNullable<Whereabouts>,
  answer: { schema: Schema; url?: string; changesNothing?: boolean; here(room: Room): z.output<Schema> },
): Promise<z.output<Schema>> {
  if (!(where instanceof Room)) {
    // A request is passed on once. If the room has moved again since, the client asks again.
    if (isFromPeer(request, lease)) throw tryAgain();
    return answer.schema.parse(await forward(request, where, answer.url));
  }
  if (where.isClosed) throw tryAgain();
  const body = answer.here(where);
  // A token should outlive a crash from the moment that it is handed out.
  if (!answer.changesNothing) await services.scribe.commit();
  if (where.isClosed && !lease.isHeld) throw tryAgain();
  return body;
}

/** Offers a new room to a live process picked at random. Null means that it is for this one. */
export async function placeElsewhere(arcade: Arcade, request: FastifyRequest): Promise<unknown> {
  const { peers } = arcade.lease;
  const peer: Peer | undefined = peers[randomInt(peers.length + (arcade.refusal && peers.length > 0 ? 0 : 1))];
  if (!peer || isFromPeer(request, arcade.lease)) return null;
  return forward(request, peer).catch((error: unknown) => {
    if (error instanceof Refused && (error.code === 'unavailable' || error.code === 'server-full')) return null;
    throw error;
  });
}
