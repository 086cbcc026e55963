import { en } from '@coinop/shared/i18n/translate';
import { Refused } from '@coinop/shared/protocol/errors';
import { idSchema, type Result } from '@coinop/shared/protocol/room';
import { boardQuerySchema, boardSchema, leaderboardSchema, ratingsSchema } from '@coinop/shared/protocol/routes';
import { replayExtension } from '@coinop/shared/replay/file';
import type { FastifyReply } from 'fastify';
import * as z from 'zod';
import type { Catalog } from '../matches/catalog';
import type { ReplayQueue } from '../matches/replay-queue';
import { readTitle } from '../store/contents';
import { readRatings } from '../store/ratings';
import { boardId, dayOf, listBoards, readLeaderboard } from '../store/records';
import { readReplayedResult } from '../store/replays';
import type { Db } from '../store/tables';
import { type Clock, within } from '../system/clock';
import { type Api, profileOf } from './api';
import { type GalleryParts, seesGallery } from './gallery-access';
import type { Rates } from './rate-limits';

/** Someone who opens the leaderboard straight from their result should find it there. */
const verifyingMs = 1000;

export interface RecordParts extends GalleryParts {
  db: Db;
  catalog: Catalog;
  clock: Clock;
  replays: Pick<ReplayQueue, 'add' | 'read' | 'shortOnesDone'>;
}

export function verified({ clock, replays }: RecordParts): Promise<void> {
  return within(clock, verifyingMs, replays.shortOnesDone(), undefined);
}

/** The result of a match whose replay anyone may see. */
export async function findReplayed({ db, replays, moderation }: RecordParts, id: string): Promise<Result> {
  await replays.add(id);
  const result = await readReplayedResult(db, id);
  if (!result || (result.content && moderation.restrictions.hides(result.content))) throw noSuchReplay();
  return result;
}

export function recordRoutes(api: Api, parts: RecordParts, rates: Rates): void {
  const { db, catalog, clock } = parts;

  /** A stock game of an earlier release is still published, and its board readable. */
  const isTakenDown = async (hash: string): Promise<boolean> => {
    const title = await readTitle(db, hash);
    return title === undefined || parts.moderation.restrictions.hides({ hash, title });
  };

  api.get(
    '/leaderboards',
    { schema: { summary: 'The leaderboards that have an entry', response: { 200: z.array(boardSchema) } } },
    async (request) => {
      await verified(parts);
      const [boards, seesMade] = [await listBoards(db), await seesGallery(parts, rates, request)];
      const { restrictions } = parts.moderation;
      return boards.filter(
        ({ content }) => !content || catalog.isStock(content.hash) || (seesMade && !restrictions.hides(content)),
      );
    },
  );

  api.get(
    '/leaderboards/:game/:mode',
    {
      schema: {
        summary: 'One leaderboard',
        params: z.object({ game: idSchema, mode: idSchema }),
        querystring: boardQuerySchema,
        response: { 200: leaderboardSchema },
      },
    },
    async ({ params, query }) => {
      const game = catalog.game(params.game);
      const { players, rulesVersion = game.rulesVersion, period, daily } = query;
      // Older rules may have had modes that are gone, and their boards stay readable.
      if (rulesVersion === game.rulesVersion) catalog.mode(game, params.mode);
      const content = query.content ?? Object.keys(game.content?.stock ?? {})[0];
      const hash = catalog.stock.find(({ name }) => name === content)?.hash ?? content;
      if (hash && !catalog.isStock(hash) && (await isTakenDown(hash))) return { entries: [] };
      await verified(parts);
      const board = boardId({ ...params, players, rulesVersion }, hash, daily);
      const entries = await readLeaderboard(db, board, period === 'today' ? dayOf(clock.dateMs()) : null);
      const { maskName } = parts.moderation.restrictions;
      return { entries: entries.map((entry) => ({ ...entry, names: entry.names.map(maskName) })) };
    },
  );

  api.get(
    '/ratings/:game/:mode',
    {
      schema: {
        summary: "A mode's best ratings, and your own",
        params: z.object({ game: idSchema, mode: idSchema }),
        response: { 200: ratingsSchema },
      },
    },
    async (request) => {
      const { params } = request;
      if (!catalog.mode(catalog.game(params.game), params.mode).hasRatings)
        throw new Refused('not-found', `mode: ${params.mode} has no ratings.`);
      await verified(parts);
      const { entries, you } = await readRatings(db, params, await profileOf(db, request));
      const masked = <Entry extends { name: string }>(entry: Entry): Entry => ({
        ...entry,
        name: parts.moderation.restrictions.maskName(entry.name),
      });
      return { entries: entries.map(masked), you: you && masked(you) };
    },
  );

  api.get(
    '/replays/:match',
    { schema: { summary: "A finished match's replay file", params: z.object({ match: idSchema }) } },
    async (request, reply) => {
      const id = request.params.match;
      const result = await findReplayed(parts, id);
      const masked = parts.moderation.restrictions.maskResult(result);
      return sendReplay(parts, reply, id, masked === result ? undefined : masked);
    },
  );
}

export function noSuchReplay(): Refused {
  return new Refused(
    'not-found',
    en('There is no such replay. A match has one once its round is over, and old ones are deleted to make room.'),
  );
}

/** With `shown`, the file holds that in place of its own result. */
export async function sendReplay(
  { replays }: RecordParts,
  reply: FastifyReply,
  id: string,
  shown?: Result,
): Promise<FastifyReply> {
  const file = await replays.read(id, shown);
  if (!file) throw noSuchReplay();
  return reply
    .type('application/octet-stream')
    .header('content-disposition', `attachment; filename="${id}${replayExtension}"`)
    .send(file);
}
