import { isCode, readCode } from '@coinop/shared/protocol/codes';
import { Refused } from '@coinop/shared/protocol/errors';
import { idSchema } from '@coinop/shared/protocol/room';
import {
  type Admission,
  admissionSchema,
  createRoomSchema,
  joinRoomSchema,
  listedRoomSchema,
  ticketSchema,
  watchRoomSchema,
} from '@coinop/shared/protocol/routes';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import type { Arcade } from '../arcade';
import { within } from '../clock';
import { atOwner, placeElsewhere } from '../cluster/routing';
import { admit, admitWatcher, noSuchRoom, roomIdOf } from '../rooms/admission';
import type { Whereabouts } from '../rooms/directory';
import type { Room } from '../rooms/room';
import { sameSecret } from '../secrets';
import { socketPath } from '../socket/sockets';
import { type Api, profileOf } from './api';
import type { Rates } from './rate-limits';

const profileLookupMs = 1000;

export function admissionTo({ settings }: Arcade, { record }: Room, token: string): Admission {
  return { code: record.code, watch: record.watch, token, socket: socketPath(settings, record.id) };
}

export function roomRoutes(api: Api, arcade: Arcade, rates: Rates): void {
  const { directory, settings, services, store } = arcade;

  /** With the database away, people still get to play, only without their profile. */
  const optionalProfile = (request: FastifyRequest): Promise<string | null> =>
    within(services.clock, profileLookupMs, profileOf(store.db, request), null).catch(() => null);

  const findById = async (by: 'id' | 'watch', value: string): Promise<Whereabouts> =>
    idSchema.safeParse(value).success ? directory.find({ by, value }) : null;

  api.get('/rooms', { schema: { summary: 'The listed rooms', response: { 200: z.array(listedRoomSchema) } } }, () =>
    directory.listed(),
  );

  api.post(
    '/rooms',
    {
      schema: {
        summary: 'Create a room, and join it as its host',
        body: createRoomSchema,
        response: { 201: admissionSchema },
      },
    },
    async (request, reply) => {
      await rates.creation(request);
      if (settings.password) {
        await rates.checkGuesses(request);
        if (!sameSecret(request.body.password ?? '', settings.password)) {
          await rates.wrongGuess(request);
          throw new Refused('bad-password', 'Creating a room here takes the password. Ask whoever runs this arcade.');
        }
      }
      const elsewhere = await placeElsewhere(arcade, request);
      if (elsewhere) return reply.code(201).send(admissionSchema.parse(elsewhere));
      const profile = await optionalProfile(request);
      const room = await directory.prepare(request.body);
      if (arcade.refusal) throw arcade.refusal;
      const admission = admissionTo(
        arcade,
        directory.hold(room),
        admit(room, { name: request.body.name }, profile, true),
      );
      await services.scribe.commit();
      return reply.code(201).send(admission);
    },
  );

  api.post(
    '/rooms/:code/join',
    {
      schema: {
        summary: 'Join a room, or take a place back',
        params: z.object({ code: z.string() }),
        body: joinRoomSchema,
        response: { 200: admissionSchema },
      },
    },
    async (request) => {
      const { token } = request.body;
      const code = readCode(request.params.code);
      const profile = await optionalProfile(request);
      // Someone with a place gets back to it even if others at their address have been guessing.
      const own = token ? await findById('id', roomIdOf(token)) : null;
      const guessing = await rates.checkGuesses(request).then(
        () => null,
        (refusal: unknown) => refusal,
      );
      if (guessing && !own) throw guessing;
      const looksUp = !guessing && isCode(code);
      const byCode = looksUp ? await directory.find({ by: 'code', value: code }) : null;
      const missed = looksUp && !byCode;
      // With a token too, or any room of one's own would be a place to guess from for free.
      if (missed) await rates.wrongGuess(request).catch((refusal: unknown) => (own ? null : Promise.reject(refusal)));
      const where = byCode ?? own;
      try {
        if (!where) throw noSuchRoom();
        const here = (room: Room): Admission =>
          admissionTo(arcade, room, admit(room, request.body, profile, byCode !== null));
        // The owner limits no request of a peer, so it is shown no code that has not been accepted here.
        const url = `${api.prefix}/rooms/${byCode ? code : '-'}/join`;
        return await atOwner(arcade, request, where, { schema: admissionSchema, url, here });
      } catch (error) {
        if (!missed && error instanceof Refused && error.code === 'room-not-found') await rates.wrongGuess(request);
        throw error;
      }
    },
  );

  api.post(
    '/watch/:key',
    {
      schema: {
        summary: 'Watch a room, with a token that never takes a seat',
        params: z.object({ key: z.string() }),
        body: watchRoomSchema,
        response: { 200: ticketSchema },
      },
    },
    async (request) => {
      const where = await findById('watch', request.params.key);
      if (!where) throw new Refused('room-not-found', 'There is no room with this watch link. It may have closed.');
      return atOwner(arcade, request, where, {
        schema: ticketSchema,
        changesNothing: true,
        here: (room) => ({ token: admitWatcher(room), socket: socketPath(settings, room.record.id) }),
      });
    },
  );
}
