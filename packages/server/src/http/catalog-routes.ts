import { gzipSync } from 'node:zlib';
import type { Game } from '@coinop/shared/engine/game';
import { Refused } from '@coinop/shared/protocol/errors';
import { idSchema } from '@coinop/shared/protocol/room';
import { type GameInfo, gameInfoSchema, gameSchemasSchema, serverInfoSchema } from '@coinop/shared/protocol/routes';
import * as z from 'zod';
import type { Catalog } from '../matches/catalog';
import { describeSchemas } from '../matches/game-schemas';
import { parseMatchRecord } from '../matches/match-record';
import type { Moderation } from '../moderation/moderation';
import { readMatchPlaying } from '../store/matches';
import { readShelved } from '../store/shelves';
import type { Db } from '../store/tables';
import { type AddressSettings, addressesFor } from '../system/network';
import type { Settings } from '../system/settings';
import type { Api } from './api';

export interface CatalogParts {
  catalog: Catalog;
  db: Db;
  build: string;
  moderation: Pick<Moderation, 'info' | 'restrictions'>;
  settings: AddressSettings & Pick<Settings, 'password'>;
}

export function catalogRoutes(api: Api, { catalog, db, build, settings, moderation }: CatalogParts): void {
  const games = catalog.games.map((game) => describeGame(game, catalog));
  const zippedGames = gzipSync(JSON.stringify(z.array(gameInfoSchema).parse(games)));

  api.get(
    '/server',
    { schema: { summary: 'What a page needs to know of this server', response: { 200: serverInfoSchema } } },
    (request) => ({
      build,
      password: settings.password !== undefined,
      arcade: moderation.info,
      ...addressesFor(request, settings),
    }),
  );

  api.get(
    '/games',
    {
      schema: { summary: 'The games, with their modes and options', response: { 200: z.array(gameInfoSchema) } },
      // Every page loads this, and it never changes.
      onSend: async ({ headers }, reply, payload) => {
        reply.header('vary', 'accept-encoding');
        if (reply.statusCode !== 200 || !/\bgzip\s*(,|$)/.test(headers['accept-encoding'] ?? '')) return payload;
        reply.header('content-encoding', 'gzip');
        return zippedGames;
      },
    },
    () => games,
  );

  api.get(
    '/games/:game/schema',
    {
      schema: {
        summary: "A game's intent, view and events as JSON Schema",
        params: z.object({ game: idSchema }),
        response: { 200: gameSchemasSchema },
      },
    },
    ({ params }) => {
      const game = catalog.find(params.game);
      if (!game) throw new Refused('not-found', `There is no game "${params.game}".`);
      return describeSchemas(game);
    },
  );

  api.get(
    '/content/:hash',
    { schema: { summary: 'The document that a game is played from', params: z.object({ hash: idSchema }) } },
    async ({ params }, reply) => {
      const content = await catalog.content(params.hash);
      // A proxy's cache would go on serving a game that has been hidden.
      if (content?.hash === params.hash)
        reply.header(
          'cache-control',
          `${catalog.isStock(content.hash) ? 'public' : 'private'}, max-age=86400, immutable`,
        );
      if (content) return reply.type('application/json').send(content.data);
      const { restrictions } = moderation;
      // Only its room is told the hash of a game on a shelf.
      const shelved = await readShelved(db, params.hash);
      if (shelved && !restrictions.hides(shelved)) return reply.type('application/json').send(shelved.data);
      // A match that was running when its game was withdrawn is played to its end, and can be joined until then.
      const data = await readMatchPlaying(db, params.hash);
      const match = data === undefined ? undefined : parseMatchRecord(data);
      if (!match?.choice.content || restrictions.hides(match.choice.content))
        throw new Refused('not-found', 'There is no such game. It may have been removed.');
      return match.document;
    },
  );
}

function describeGame(game: Game, catalog: Catalog): GameInfo {
  const { id, title, rulesVersion, timing, ticksPerSecond, modes, shortRounds } = game;
  return {
    id,
    title,
    rulesVersion,
    timing,
    ticksPerSecond,
    modes: modes.map((mode) => ({
      ...mode,
      options: z.toJSONSchema(mode.options, { io: 'input' }),
      loadout: z.toJSONSchema(mode.loadout, { io: 'input' }),
    })),
    pool: [...(shortRounds?.pool ?? [])],
    stock: catalog.stock.filter(({ game }) => game === id).map(({ name, hash, title }) => ({ name, hash, title })),
  };
}
