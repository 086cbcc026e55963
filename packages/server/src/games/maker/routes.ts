import { version1Schema } from '@coinop/shared/games/maker/file-1';
import { version2Schema } from '@coinop/shared/games/maker/file-2';
import {
  createSchema,
  galleryQuerySchema,
  gallerySchema,
  publishedSchema,
  publishSchema,
  reviseSchema,
  revisionSchema,
  type Saved,
  savedSchema,
} from '@coinop/shared/games/maker/gallery';
import { Refused } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import { idSchema } from '@coinop/shared/protocol/room';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import { type Api, profileOf, requireProfile, security } from '../../http/api';
import type { Db } from '../../store/tables';
import type { RouteTools } from '../module';
import { embedRoute } from './embed';
import { publish, readGallery, readPublished, unpublish } from './publications';
import { createGame, deleteGame, readRevisions, readSaved, requireSaved, reviseGame } from './saved-games';

const params = z.object({ id: idSchema });
const bodyLimit = limits.contentBytes;

/** Made games: anyone reads what is published, and only a game's own profile reaches the rest. */
export function galleryRoutes(api: Api, tools: RouteTools): void {
  publicRoutes(api, tools.db);
  embedRoute(api, tools.db);
  ownerRoutes(api, tools);
}

function publicRoutes(api: Api, db: Db): void {
  const fileSchemas = [version1Schema, version2Schema.extend({ version: z.literal(2) })].map((schema) => ({
    title: 'A Coinop Game Maker game',
    ...z.toJSONSchema(schema, { io: 'input' }),
  }));
  const querystring = z.object({ version: z.enum(['1', '2']).default('1') });
  api.get(
    '/maker/schema.json',
    { schema: { summary: "A made game's file as JSON Schema", querystring } },
    ({ query }) => fileSchemas[Number(query.version) - 1],
  );

  api.get(
    '/maker/games',
    { schema: { summary: 'The gallery', querystring: galleryQuerySchema, response: { 200: gallerySchema } } },
    async (request) => readGallery(db, request.query, await profileOf(db, request)),
  );

  api.get(
    '/maker/games/:id',
    { schema: { summary: 'A published game', params, response: { 200: publishedSchema } } },
    async (request) => {
      const [published] = await readPublished(db, [request.params.id], await profileOf(db, request));
      if (!published) throw new Refused('not-found', 'There is no such game. It may have been removed.');
      return published;
    },
  );
}

function ownerRoutes(api: Api, { db, clock, rates }: RouteTools): void {
  const answer = { security, params, response: { 200: savedSchema } };
  type Owned = FastifyRequest<{ Params: { id: string } }>;
  const read = async (request: Owned): Promise<Saved> =>
    requireSaved(db, await requireProfile(db, request), request.params.id);

  /** Changes one of the profile's games in a transaction, and answers with how it then stands. */
  async function change(request: Owned, act: (db: Db, id: string) => Promise<void>): Promise<Saved> {
    await rates.creation(request);
    const { id } = await read(request);
    const profile = await requireProfile(db, request);
    return db.transaction().execute(async (transaction) => {
      await act(transaction, id);
      return requireSaved(transaction, profile, id);
    });
  }

  api.get(
    '/maker/mine',
    { schema: { summary: 'Your made games', security, response: { 200: z.array(savedSchema) } } },
    async (request) => readSaved(db, await requireProfile(db, request)),
  );

  api.post(
    '/maker/mine',
    { bodyLimit, schema: { summary: 'Save a new game', security, body: createSchema, response: { 201: savedSchema } } },
    async (request, reply) => {
      const profile = await requireProfile(db, request);
      await rates.creation(request);
      const saved = await db.transaction().execute(async (transaction) => {
        return requireSaved(transaction, profile, await createGame(transaction, profile, request.body, clock.dateMs()));
      });
      return reply.code(201).send(saved);
    },
  );

  api.get('/maker/mine/:id', { schema: { summary: 'One of your games', ...answer } }, (request) => read(request));

  api.delete(
    '/maker/mine/:id',
    { schema: { summary: 'Delete your game', security, params } },
    async (request, reply) => {
      const { id } = await read(request);
      await db.transaction().execute((transaction) => deleteGame(transaction, id, clock.dateMs()));
      return reply.code(204).send();
    },
  );

  api.get(
    '/maker/mine/:id/revisions',
    { schema: { summary: "Your game's revisions", security, params, response: { 200: z.array(revisionSchema) } } },
    async (request) => readRevisions(db, (await read(request)).id),
  );

  api.post(
    '/maker/mine/:id/revisions',
    { bodyLimit, schema: { summary: 'Save a new revision', body: reviseSchema, ...answer } },
    (request) => change(request, (db, id) => reviseGame(db, id, request.body.game, request.body.after, clock.dateMs())),
  );

  api.put(
    '/maker/mine/:id/publication',
    { schema: { summary: 'Publish a revision', body: publishSchema, ...answer } },
    (request) =>
      change(request, async (db, id) => {
        const chosen = (await readRevisions(db, id)).find(({ revision }) => revision === request.body.revision);
        if (!chosen) throw new Refused('not-found', `revision: the game has no revision ${request.body.revision}.`);
        await publish(db, id, chosen.game, request.body, clock.dateMs());
      }),
  );

  api.delete(
    '/maker/mine/:id/publication',
    { schema: { summary: 'Stop publishing your game', ...answer } },
    (request) => change(request, (db, id) => unpublish(db, id, clock.dateMs())),
  );
}
