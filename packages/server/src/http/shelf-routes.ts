import { limits } from '@coinop/shared/protocol/limits';
import { idSchema } from '@coinop/shared/protocol/room';
import { shelvedSchema, shelveSchema } from '@coinop/shared/protocol/shelf';
import * as z from 'zod';
import { Shelf, type ShelfParts } from '../rooms/shelf';
import { type Api, secretOf } from './api';
import type { Rates } from './rate-limits';

const security = [{ member: [] }];
const hashSchema = z.object({ hash: idSchema });

export function shelfRoutes(api: Api, parts: ShelfParts, rates: Rates): void {
  api.get(
    '/shelf',
    { schema: { summary: "The games on your room's shelf", security, response: { 200: z.array(shelvedSchema) } } },
    async (request) => (await Shelf.open(parts, secretOf(request))).list(),
  );

  api.post(
    '/shelf',
    {
      bodyLimit: limits.contentBytes,
      schema: {
        summary: "Put a game on your room's shelf",
        security,
        body: shelveSchema,
        response: { 200: hashSchema },
      },
    },
    async (request) => {
      await rates.creation(request);
      const shelf = await Shelf.open(parts, secretOf(request));
      return { hash: await shelf.add(request.body.game, request.body.document) };
    },
  );

  api.delete(
    '/shelf/:hash',
    { schema: { summary: "Take a game off your room's shelf", security, params: hashSchema } },
    async (request, reply) => {
      await (await Shelf.open(parts, secretOf(request))).remove(request.params.hash);
      return reply.code(204).send();
    },
  );
}
