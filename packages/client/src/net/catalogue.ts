import type { Game } from '@coinop/shared/engine/game';
import type { ContentRef } from '@coinop/shared/protocol/room';
import { type GameInfo, gameInfoSchema, serverInfoSchema } from '@coinop/shared/protocol/routes';
import * as z from 'zod';
import type { Cabinet } from '../games/cabinet';
import { listings } from '../games/registry';
import { baseUrl, urlOf } from './address';
import { request } from './api';

const loads = new Map<string, Promise<unknown>>();

/** Loads what never changes once for the page. A failure is not kept. */
function once<Value>(key: string, load: () => Promise<Value>): Promise<Value> {
  const known = loads.get(key);
  if (known) return known as Promise<Value>;
  const loading = load();
  loads.set(key, loading);
  loading.catch(() => loads.delete(key));
  return loading;
}

export function titleOf(game: string): string {
  return listings.find(({ id }) => id === game)?.title ?? game;
}

export function loadCabinet(game: string): Promise<Cabinet> {
  return once(`cabinet ${game}`, async () => {
    const listing = listings.find(({ id }) => id === game);
    if (!listing) throw new Error(`This arcade has no game called "${game}".`);
    return (await listing.load().catch(() => Promise.reject(new Error(`${listing.title} could not be loaded.`))))
      .default;
  });
}

export async function loadContent(game: Game, ref: ContentRef | null): Promise<unknown> {
  if (!ref || !game.content) return null;
  const { schema } = game.content;
  return once(`content ${ref.hash}`, () => request('GET', `/api/v1/content/${ref.hash}`, { schema }));
}

export function loadGames(): Promise<GameInfo[]> {
  return once('games', () => request('GET', '/api/v1/games', { schema: z.array(gameInfoSchema) }));
}

/** The address of a path within the arcade, as others reach it. */
export async function publicUrlOf(path: string): Promise<string> {
  const loading = once('server', () => request('GET', '/api/v1/server', { schema: serverInfoSchema }));
  return urlOf(path, (await loading.catch(() => null))?.publicUrl ?? baseUrl);
}
