import { Refused } from '@coinop/shared/protocol/errors';
import { type ContentRef, idSchema } from '@coinop/shared/protocol/room';
import { admissionSchema, profileSchema, profileSecretSchema } from '@coinop/shared/protocol/routes';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import type { Quota } from '../moderation/quota';
import type { LiveRoom } from '../rooms/live-room';
import { noSuchRun } from '../rooms/machine/admission';
import { readRunsOf } from '../rooms/profile-runs';
import { createProfile, hasRecoveryCode } from '../store/profile-secrets';
import { deleteProfile, readBestsOf, readMatchesOf } from '../store/profiles';
import type { Db } from '../store/tables';
import type { Clock } from '../system/clock';
import { type Api, requireProfile, secretOf, security } from './api';
import type { Rates } from './rate-limits';
import { admissionTo, atOwner, type RoomAccess } from './room-routing';

export interface ProfileParts extends RoomAccess {
  db: Db;
  clock: Clock;
  quota: Pick<Quota, 'admit'>;
  /** Clears away what games keep for a profile that has been deleted. */
  cleanUp(db: Db): Promise<void>;
}

/** A profile's row, its secret's, and their indexes. */
const profileBytes = 300;

export function eraseProfile({ db, cleanUp }: Pick<ProfileParts, 'db' | 'cleanUp'>, profile: string): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await deleteProfile(transaction, profile);
    await cleanUp(transaction);
  });
}

export function profileRoutes(api: Api, parts: ProfileParts, rates: Rates): void {
  const { db, clock, directory, moderation, quota } = parts;
  const params = z.object({ room: idSchema });

  async function atRun<Schema extends z.ZodType>(
    request: FastifyRequest,
    id: string,
    schema: Schema,
    act: (room: LiveRoom, profile: string) => z.output<Schema>,
  ): Promise<z.output<Schema>> {
    const profile = await requireProfile(db, request);
    moderation.restrictions.refuseBarred(profile);
    const where = await directory.find({ by: 'id', value: id });
    if (!where) throw noSuchRun();
    const here = (room: LiveRoom): z.output<Schema> => act(room, profile);
    return atOwner(parts, request, where, { schema, url: `${api.prefix}/profile/runs/${id}`, here });
  }

  const giveUp = (request: FastifyRequest, id: string): Promise<null> =>
    atRun(request, id, z.null(), (room, profile) => {
      room.giveUpRun(profile);
      return null;
    });

  api.post(
    '/profiles',
    { schema: { summary: 'Create a profile', response: { 201: profileSecretSchema } } },
    async (request, reply) => {
      await rates.creation(request);
      quota.admit(profileBytes);
      return reply.code(201).send({ secret: await createProfile(db, clock.dateMs()) });
    },
  );

  api.get(
    '/profile',
    { schema: { summary: 'Your matches, bests and saved runs', security, response: { 200: profileSchema } } },
    async (request) => {
      const profile = await requireProfile(db, request);
      const { restrictions } = moderation;
      const masked = <Item extends { content: ContentRef | null; replay: boolean }>(item: Item): Item =>
        item.content && restrictions.hides(item.content)
          ? { ...item, content: restrictions.maskContent(item.content), replay: false }
          : item;
      return {
        matches: (await readMatchesOf(db, profile)).map((match) => restrictions.maskResult(masked(match))),
        bests: (await readBestsOf(db, profile)).map(masked),
        runs: (await readRunsOf(db, profile)).map((run) => ({ ...run, names: run.names.map(restrictions.maskName) })),
        recoverable: await hasRecoveryCode(db, profile),
      };
    },
  );

  api.delete(
    '/profile',
    { schema: { summary: 'Delete your profile and all it owns', security } },
    async (request, reply) => {
      const profile = await requireProfile(db, request);
      // A barred profile's runs stay put aside, with nobody who can continue them, until they are forgotten.
      for (const { room } of moderation.restrictions.isBarred(profile) ? [] : await readRunsOf(db, profile)) {
        // One that has ended since it was listed needs no giving up.
        await giveUp(request, room).catch((error: unknown) => {
          if (!(error instanceof Refused && error.code === 'not-found')) throw error;
        });
      }
      await eraseProfile(parts, profile);
      return reply.code(204).send();
    },
  );

  api.post(
    '/profile/runs/:room',
    { schema: { summary: 'Continue a saved run', security, params, response: { 200: admissionSchema } } },
    (request) =>
      atRun(request, request.params.room, admissionSchema, (room, profile) =>
        admissionTo(parts, room, room.admit({ type: 'continue-run', profile, deviceKey: secretOf(request) ?? '' })),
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
