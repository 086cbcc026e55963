import { Refused } from '@coinop/shared/protocol/errors';
import { idSchema } from '@coinop/shared/protocol/room';
import { boardQuerySchema, boardSchema, leaderboardSchema } from '@coinop/shared/protocol/routes';
import { replayExtension } from '@coinop/shared/replay/file';
import * as z from 'zod';
import type { Catalog } from '../matches/catalog';
import type { ReplayQueue } from '../matches/replay-queue';
import { withdrawnAmong } from '../store/contents';
import { boardId, dayOf, listBoards, readLeaderboard } from '../store/records';
import { readReplayFile } from '../store/replays';
import type { Db } from '../store/tables';
import { type Clock, within } from '../system/clock';
import type { Api } from './api';

/** Someone who opens the leaderboard straight from their result should find it there. */
const verifyingMs = 1000;

export interface RecordParts {
  db: Db;
  catalog: Catalog;
  clock: Clock;
  replays: Pick<ReplayQueue, 'add' | 'rename' | 'shortOnesDone'>;
}

export function recordRoutes(api: Api, { db, catalog, clock, replays }: RecordParts): void {
  const verified = (): Promise<void> => within(clock, verifyingMs, replays.shortOnesDone(), undefined);

  api.get(
    '/leaderboards',
    { schema: { summary: 'The leaderboards that have an entry', response: { 200: z.array(boardSchema) } } },
    async () => {
      await verified();
      return listBoards(db);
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
      const { players, rulesVersion = game.rulesVersion, period } = query;
      // Older rules may have had modes that are gone, and their boards stay readable.
      if (rulesVersion === game.rulesVersion) catalog.mode(game, params.mode);
      const content = query.content ?? Object.keys(game.content?.stock ?? {})[0];
      const hash = catalog.stock.find(({ name }) => name === content)?.hash ?? content;
      if (hash && (await withdrawnAmong(db, [hash])).has(hash)) return { entries: [] };
      await verified();
      const board = boardId({ ...params, players, rulesVersion }, hash);
      return { entries: await readLeaderboard(db, board, period === 'today' ? dayOf(clock.dateMs()) : null) };
    },
  );

  api.get(
    '/replays/:match',
    { schema: { summary: "A finished match's replay file", params: z.object({ match: idSchema }) } },
    async (request, reply) => {
      const id = request.params.match;
      await replays.add(id);
      await replays.rename(id);
      const file = await readReplayFile(db, id);
      if (!file)
        throw new Refused(
          'not-found',
          'There is no such replay. A match has one once its round is over, and old ones are deleted to make room.',
        );
      return reply
        .type('application/octet-stream')
        .header('content-disposition', `attachment; filename="${id}${replayExtension}"`)
        .send(file);
    },
  );
}
