import { closeCodes, Refused } from '@coinop/shared/protocol/errors';
import { idSchema } from '@coinop/shared/protocol/room';
import {
  admissionSchema,
  claimSchema,
  type Profile,
  profileSchema,
  profileSecretSchema,
  transferSchema,
} from '@coinop/shared/protocol/routes';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import type { Arcade } from '../arcade';
import { atOwner } from '../cluster/routing';
import { sweepContents } from '../gallery/publications';
import { readmit, runnerOf } from '../rooms/admission';
import type { Room } from '../rooms/room';
import { type Member, roomRecordSchema, shownName } from '../rooms/room-record';
import { readJson } from '../store/json';
import {
  claimTransfer,
  createProfile,
  deleteProfile,
  offerTransfer,
  readBestsOf,
  readMatchesOf,
  readRunningOf,
} from '../store/profiles';
import type { Db } from '../store/tables';
import { type Api, requireProfile, security } from './api';
import type { Rates } from './rate-limits';
import { admissionTo } from './room-routes';

const noSuchRun = (): Refused => new Refused('not-found', 'This profile has no such saved run.');

export function profileRoutes(api: Api, arcade: Arcade, rates: Rates): void {
  const { db } = arcade.store;
  const { clock } = arcade.services;
  const params = z.object({ room: idSchema });

  async function atRun<Schema extends z.ZodType>(
    request: FastifyRequest,
    id: string,
    schema: Schema,
    act: (room: Room, member: Member) => z.output<Schema>,
  ): Promise<z.output<Schema>> {
    const profile = await requireProfile(db, request);
    const where = await arcade.directory.find({ by: 'id', value: id });
    if (!where) throw noSuchRun();
    const here = (room: Room): z.output<Schema> => {
      const member = runnerOf(room.record, profile);
      if (!member) throw noSuchRun();
      return act(room, member);
    };
    return atOwner(arcade, request, where, { schema, url: `${api.prefix}/profile/runs/${id}`, here });
  }

  const giveUp = (request: FastifyRequest, id: string): Promise<null> =>
    atRun(request, id, z.null(), (room, member) => {
      room.remove(member, closeCodes.left, 'This run has been given up.');
      return null;
    });

  api.post(
    '/profiles',
    { schema: { summary: 'Create a profile', response: { 201: profileSecretSchema } } },
    async (request, reply) => {
      await rates.creation(request);
      return reply.code(201).send({ secret: await createProfile(db, clock.dateMs()) });
    },
  );

  api.get(
    '/profile',
    { schema: { summary: 'Your matches, bests and saved runs', security, response: { 200: profileSchema } } },
    async (request) => {
      const profile = await requireProfile(db, request);
      return {
        matches: await readMatchesOf(db, profile),
        bests: await readBestsOf(db, profile),
        runs: await runsOf(db, profile),
      };
    },
  );

  api.delete(
    '/profile',
    { schema: { summary: 'Delete your profile and all it owns', security } },
    async (request, reply) => {
      const profile = await requireProfile(db, request);
      for (const { room } of await runsOf(db, profile)) await giveUp(request, room);
      await deleteProfile(db, profile);
      await db.transaction().execute(sweepContents);
      return reply.code(204).send();
    },
  );

  api.post(
    '/profile/transfer',
    {
      schema: {
        summary: 'Get a key that brings your profile to another device',
        security,
        response: { 200: transferSchema },
      },
    },
    async (request) => offerTransfer(db, await requireProfile(db, request), clock.dateMs()),
  );

  api.post(
    '/profile/claim',
    { schema: { summary: 'Use such a key', body: claimSchema, response: { 200: profileSecretSchema } } },
    async (request) => {
      const secret = await claimTransfer(db, request.body.key, clock.dateMs());
      if (!secret)
        throw new Refused('not-found', 'This link has been used or has expired. Make a new one on the other device.');
      return { secret };
    },
  );

  api.post(
    '/profile/runs/:room',
    { schema: { summary: 'Continue a saved run', security, params, response: { 200: admissionSchema } } },
    (request) =>
      atRun(request, request.params.room, admissionSchema, (room, member) =>
        admissionTo(arcade, room, readmit(room, member)),
      ),
  );

  api.delete(
    '/profile/runs/:room',
    { schema: { summary: 'Give a saved run up', security, params } },
    async (request, reply) => {
      await giveUp(request, request.params.room);
      return reply.code(204).send();
    },
  );
}

async function runsOf(db: Db, profile: string): Promise<Profile['runs']> {
  return (await readRunningOf(db, profile)).flatMap(({ data, at }) => {
    const record = readJson(roomRecordSchema, data);
    if (!record || !runnerOf(record, profile)) return [];
    const names = record.members
      .filter(({ id }) => record.match?.players.includes(id))
      .map((member) => shownName(record, member));
    return [{ room: record.id, game: record.choice.game, mode: record.choice.mode, names, at }];
  });
}
