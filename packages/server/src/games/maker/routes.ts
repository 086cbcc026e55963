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
import { en, phrase } from '@coinop/shared/i18n/translate';
import { Refused } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import { idSchema } from '@coinop/shared/protocol/room';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import { type Api, profileOf, requireProfile, security } from '../../http/api';
import type { Db } from '../../store/tables';
import type { RouteTools } from '../module';
import { embedRoute } from './embed';
import { offer, readGallery, readShown, unpublish } from './publications';
import {
  bytesOfProfile,
  createGame,
  deleteGame,
  readRevision,
  readRevisions,
  readSaved,
  requireSaved,
  reviseGame,
} from './saved-games';

const params = z.object({ id: idSchema });
const bodyLimit = limits.contentBytes;

/** Made games: anyone reads what is published, and only a game's own profile reaches the rest. */
export function galleryRoutes(api: Api, tools: RouteTools): void {
  publicRoutes(api, tools);
  embedRoute(api, tools);
  ownerRoutes(api, tools);
}

function publicRoutes(api: Api, { db, moderation, requireGallery }: RouteTools): void {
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
    async (request) => {
      await requireGallery(request);
      return readGallery(db, request.query, await profileOf(db, request), moderation.restrictions);
    },
  );

  api.get(
    '/maker/games/:id',
    { schema: { summary: 'A published game', params, response: { 200: publishedSchema } } },
    async (request) => {
      await requireGallery(request);
      const published = await readShown(db, request.params.id, await profileOf(db, request), moderation.restrictions);
      if (!published) throw new Refused('not-found', en('There is no such game. It may have been removed.'));
      return published;
    },
  );
}

function ownerRoutes(api: Api, { db, clock, rates, moderation, quota, requireGallery }: RouteTools): void {
  const answer = { security, params, response: { 200: savedSchema } };
  type Owned = FastifyRequest<{ Params: { id: string } }>;
  const read = async (request: Owned): Promise<Saved> =>
    requireSaved(db, await requireProfile(db, request), moderation.restrictions, request.params.id);

  /** Writes one of the profile's games in a transaction, if there is space for it, and answers with how it then stands. */
  async function write(request: FastifyRequest, act: (db: Db, profile: string) => Promise<string>): Promise<Saved> {
    const profile = await requireProfile(db, request);
    await rates.creation(request);
    const { restrictions } = moderation;
    restrictions.refuseBarred(profile);
    return db.transaction().execute(async (transaction) => {
      const before = await bytesOfProfile(transaction, profile);
      const id = await act(transaction, profile);
      const after = await bytesOfProfile(transaction, profile);
      if (after > Math.max(before, limits.profileGameBytes)) {
        const most = limits.profileGameBytes / 2 ** 20;
        throw new Refused(
          'not-allowed',
          phrase('A profile can keep {most} MB of games with their revisions. Delete one first.', { most }),
        );
      }
      if (after > before) quota.admit(after - before);
      return requireSaved(transaction, profile, restrictions, id);
    });
  }

  async function change(request: Owned, act: (db: Db, id: string) => Promise<void>): Promise<Saved> {
    const { id } = await read(request);
    return write(request, (transaction) => act(transaction, id).then(() => id));
  }

  api.get(
    '/maker/mine',
    { schema: { summary: 'Your made games', security, response: { 200: z.array(savedSchema) } } },
    async (request) => readSaved(db, await requireProfile(db, request), moderation.restrictions),
  );

  api.post(
    '/maker/mine',
    { bodyLimit, schema: { summary: 'Save a new game', security, body: createSchema, response: { 201: savedSchema } } },
    async (request, reply) => {
      const saved = await write(request, (db, profile) => createGame(db, profile, request.body, clock.dateMs()));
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
    async (request) => {
      await requireGallery(request);
      return change(request, async (db, id) => {
        const chosen = await readRevision(db, id, request.body.revision);
        if (!chosen) throw new Refused('not-found', `revision: the game has no revision ${request.body.revision}.`);
        await offer(db, id, chosen, request.body, clock.dateMs(), moderation.restrictions);
      });
    },
  );

  api.delete(
    '/maker/mine/:id/publication',
    { schema: { summary: 'Stop publishing your game', ...answer } },
    (request) => change(request, (db, id) => unpublish(db, id, clock.dateMs())),
  );
}
