import { en } from '@coinop/shared/i18n/translate';
import { isCode } from '@coinop/shared/protocol/codes';
import { Refused } from '@coinop/shared/protocol/errors';
import { codeIn } from '@coinop/shared/protocol/links';
import { idSchema } from '@coinop/shared/protocol/room';
import {
  admissionSchema,
  createRoomSchema,
  joinRoomSchema,
  listedRoomSchema,
  placeSchema,
  placesQuerySchema,
  ticketSchema,
  watchRoomSchema,
} from '@coinop/shared/protocol/routes';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import type { Whereabouts } from '../rooms/directory';
import { noSuchRoom } from '../rooms/machine/admission';
import { roomIdOf } from '../rooms/machine/tokens';
import { readPlaces } from '../rooms/places';
import { optionalQueryMs } from '../rooms/room-commands';
import type { Db } from '../store/tables';
import { socketPath } from '../system/addresses';
import { type Clock, within } from '../system/clock';
import { sameSecret } from '../system/secrets';
import { type Api, profileOf } from './api';
import type { Rates } from './rate-limits';
import { admissionTo, atOwner, placeElsewhere, type RoomAccess } from './room-routing';

export interface RoomParts extends RoomAccess {
  db: Db;
  clock: Clock;
}

/** How a `join` found its room. `otherwise` is the answer if its token turns out to be none of that room's. */
type Way = { where: NonNullable<Whereabouts> } & ({ by: 'code' } | { by: 'token'; otherwise: unknown });

export function roomRoutes(api: Api, parts: RoomParts, rates: Rates): void {
  const { directory, settings, db, clock, moderation } = parts;

  /** With the database away, people still get to play, only without their profile. */
  const optionalProfile = (request: FastifyRequest): Promise<string | null> =>
    within(clock, optionalQueryMs, profileOf(db, request), null).catch(() => null);

  const findById = async (by: 'id' | 'watch', value: string): Promise<Whereabouts> =>
    idSchema.safeParse(value).success ? directory.find({ by, value }) : null;

  async function findByCode(request: FastifyRequest, code: string, hasToken: boolean): Promise<Way> {
    await rates.checkGuesses(request);
    const where = isCode(code) ? await directory.find({ by: 'code', value: code }) : null;
    if (where) return { where, by: 'code' };
    // With a token too, or any room of one's own would be a place to guess from for free.
    if (isCode(code) || !hasToken) await rates.wrongGuess(request);
    throw noSuchRoom();
  }

  /** Someone with a place gets back to it even if the code has changed, or others at their address have been guessing. */
  const findWay = (request: FastifyRequest, code: string, token: string | undefined): Promise<Way> =>
    findByCode(request, code, token !== undefined).catch(async (otherwise: unknown) => {
      const where = token ? await findById('id', roomIdOf(token)) : null;
      if (!where) throw otherwise;
      return { where, by: 'token', otherwise };
    });

  api.get('/rooms', { schema: { summary: 'The listed rooms', response: { 200: z.array(listedRoomSchema) } } }, () =>
    directory.listed(),
  );

  api.post(
    '/rooms',
    {
      schema: {
        summary: 'Create a room and join it as its host, or find a match',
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
          throw new Refused(
            'bad-password',
            en('Creating a room here takes the password. Ask whoever runs this arcade.'),
          );
        }
      }
      const profile = await optionalProfile(request);
      moderation.restrictions.refuseBarred(profile);
      const elsewhere = await placeElsewhere(parts, request, request.body.find === true);
      if (elsewhere) return reply.code(201).send(admissionSchema.parse(elsewhere));
      const { room, token } = await directory.create(request.body, profile);
      await room.stored();
      return reply.code(201).send(admissionTo(parts, room, token));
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
      const code = codeIn(request.params.code);
      const profile = await optionalProfile(request);
      moderation.restrictions.refuseBarred(profile);
      const way = await findWay(request, code, request.body.token);
      const join = { type: 'join', request: request.body, profile, hasCode: way.by === 'code' } as const;
      return atOwner(parts, request, way.where, {
        schema: admissionSchema,
        // The owner limits no request of a peer, so it is shown no code that has not been accepted here.
        url: `${api.prefix}/rooms/${join.hasCode ? code : '-'}/join`,
        here: (room) => admissionTo(parts, room, room.admit(join)),
      }).catch((error: unknown) => {
        throw way.by === 'token' && error instanceof Refused && error.code === 'room-not-found' ? way.otherwise : error;
      });
    },
  );

  api.post(
    '/places',
    {
      schema: {
        summary: 'The open rooms in which these tokens still have a member',
        body: placesQuerySchema,
        response: { 200: z.array(placeSchema) },
      },
    },
    ({ body }) => readPlaces(db, body.tokens, moderation.restrictions),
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
      const profile = await optionalProfile(request);
      const where = await findById('watch', request.params.key);
      if (!where) throw new Refused('room-not-found', en('There is no room with this watch link. It may have closed.'));
      return atOwner(parts, request, where, {
        schema: ticketSchema,
        changesNothing: true,
        here: (room) => ({
          token: room.watchToken(request.body.token, profile),
          socket: socketPath(settings, room.keys.id),
        }),
      });
    },
  );
}
