import { randomInt } from 'node:crypto';
import { Refused } from '@coinop/shared/protocol/errors';
import type { Admission } from '@coinop/shared/protocol/routes';
import type { FastifyRequest } from 'fastify';
import type * as z from 'zod';
import { forward, isFromPeer, tryAgain } from '../cluster/forward';
import type { Lease } from '../cluster/lease';
import type { Moderation } from '../moderation/moderation';
import type { Directory, Whereabouts } from '../rooms/directory';
import { LiveRoom } from '../rooms/live-room';
import type { Peer } from '../store/rooms';
import { socketPath } from '../system/addresses';
import type { Settings } from '../system/settings';

/** What the routes that lead to a room are given. */
export interface RoomAccess {
  directory: Pick<Directory, 'find' | 'create' | 'listed' | 'refusal'>;
  lease: Pick<Lease, 'id' | 'secret' | 'isHeld' | 'peers'>;
  moderation: Pick<Moderation, 'restrictions'>;
  settings: Pick<Settings, 'basePath' | 'name' | 'password'>;
}

export function admissionTo({ settings }: RoomAccess, room: LiveRoom, token: string): Admission {
  const { id, code, watch } = room.keys;
  return { code, watch, token, member: room.memberOf(token), socket: socketPath(settings, id) };
}

/** Answers a request about a room, here if this process holds it and through its owner if not. */
export async function atOwner<Schema extends z.ZodType>(
  { lease }: RoomAccess,
  request: FastifyRequest,
  where: NonNullable<Whereabouts>,
  answer: { schema: Schema; url?: string; changesNothing?: boolean; here(room: LiveRoom): z.output<Schema> },
): Promise<z.output<Schema>> {
  if (!(where instanceof LiveRoom)) {
    // A request is passed on once. If the room has moved again since, the client asks again.
    if (isFromPeer(request, lease)) throw tryAgain();
    return answer.schema.parse(await forward(request, where, answer.url));
  }
  if (where.isClosed) throw tryAgain();
  const body = answer.here(where);
  // A token should outlive a crash from the moment that it is handed out.
  if (!answer.changesNothing) await where.stored();
  if (where.isClosed && !lease.isHeld) throw tryAgain();
  return body;
}

/**
 * Offers a new room to a live process picked at random. Null means that it is for this one.
 * Those who are looking for a match must meet, so they all go to the process with the lowest id.
 */
export async function placeElsewhere(
  { lease, directory }: RoomAccess,
  request: FastifyRequest,
  isLooking: boolean,
): Promise<unknown> {
  const places: { id: string; peer?: Peer }[] = lease.peers.map((peer) => ({ id: peer.id, peer }));
  if (!directory.refusal || places.length === 0) places.push({ id: lease.id });
  places.sort((one, other) => (one.id < other.id ? -1 : 1));
  const peer = places[isLooking ? 0 : randomInt(places.length)]?.peer;
  if (!peer || isFromPeer(request, lease)) return null;
  return forward(request, peer).catch((error: unknown) => {
    if (error instanceof Refused && (error.code === 'unavailable' || error.code === 'server-full')) return null;
    throw error;
  });
}
