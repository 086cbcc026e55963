import type { Game } from '@coinop/shared/engine/game';
import type { ContentRef } from '@coinop/shared/protocol/room';
import { type GameInfo, gameInfoSchema } from '@coinop/shared/protocol/routes';
import * as z from 'zod';
import { worded } from '../i18n/tables';
import { once } from '../state/once';
import { request } from './api';

export async function loadContent(game: Game, ref: ContentRef | null): Promise<unknown> {
  if (!ref || !game.content) return null;
  const { schema } = game.content;
  return once(`content ${ref.hash}`, () => request('GET', `/api/v1/content/${ref.hash}`, { schema }));
}

export function loadGames(): Promise<GameInfo[]> {
  return once('games', async () => {
    const games = await request('GET', '/api/v1/games', { schema: z.array(gameInfoSchema) });
    return games.map((game) => ({ ...game, modes: game.modes.map(worded) }));
  });
}
