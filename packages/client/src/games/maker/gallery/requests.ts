import { times } from '@coinop/shared/engine/lists';
import { designOf, type MadeGame } from '@coinop/shared/games/maker/file';
import {
  type GalleryQuery,
  gallerySchema,
  type Publish,
  type Published,
  publishedSchema,
  type Revision,
  revisionSchema,
  type Saved,
  savedSchema,
} from '@coinop/shared/games/maker/gallery';
import { maker } from '@coinop/shared/games/maker/game';
import * as z from 'zod';
import { hasProfile, isApiError, request } from '../../../net/api';
import { loadContent } from '../../../net/catalogue';
import { passwordHeaders, withPassword } from '../../../net/password';
import { openRoom } from '../../../net/rooms';
import { shelve } from '../../../net/shelf';

const games = '/api/v1/maker/games';
const mine = '/api/v1/maker/mine';

/** Asks for the arcade's password if the gallery is behind it. */
const atGallery: typeof request = (method, path, options) =>
  withPassword('gallery', () => request(method, path, { ...options, headers: passwordHeaders() }));
const owned = { schema: savedSchema, profile: 'needed' } as const;

export type PublishedGame = Published & { game: MadeGame };

async function withGame(published: Published): Promise<PublishedGame> {
  return { ...published, game: (await loadContent(maker, published)) as MadeGame };
}

export async function loadGallery({
  search,
  page,
  order,
}: GalleryQuery): Promise<{ games: PublishedGame[]; more: boolean }> {
  const query = new URLSearchParams({ search, order, page: String(page) });
  const found = await atGallery('GET', `${games}?${query}`, { schema: gallerySchema });
  return { more: found.more, games: await Promise.all(found.games.map(withGame)) };
}

/** Null if there is no such game. */
export function loadPublishedGame(id: string): Promise<PublishedGame | null> {
  return atGallery('GET', `${games}/${encodeURIComponent(id)}`, { schema: publishedSchema }).then(withGame, orNull);
}

function orNull(error: unknown): null {
  if (isApiError(error, 'not-found', 'bad-profile', 'bad-request')) return null;
  throw error;
}

/** Only looking makes no profile. */
export async function loadMine(): Promise<Saved[]> {
  if (!(await hasProfile())) return [];
  return (await request('GET', mine, { schema: z.array(savedSchema) }).catch(orNull)) ?? [];
}

/** Null if this profile has no such game. */
export async function loadSaved(id: string): Promise<Saved | null> {
  if (!(await hasProfile())) return null;
  return request('GET', `${mine}/${encodeURIComponent(id)}`, { schema: savedSchema }).catch(orNull);
}

export function loadRevisions(id: string): Promise<Revision[]> {
  return request('GET', `${mine}/${id}/revisions`, { schema: z.array(revisionSchema) });
}

export function createGame(game: MadeGame, remixOf: string | undefined): Promise<Saved> {
  return request('POST', mine, { ...owned, body: { game, remixOf } });
}

export function reviseGame(id: string, game: MadeGame, after: number): Promise<Saved> {
  return request('POST', `${mine}/${id}/revisions`, { ...owned, body: { game, after } });
}

export function publishGame(id: string, body: Publish): Promise<Saved> {
  return atGallery('PUT', `${mine}/${id}/publication`, { ...owned, body });
}

export function unpublishGame(id: string): Promise<Saved> {
  return request('DELETE', `${mine}/${id}/publication`, owned);
}

export async function deleteGame(id: string): Promise<void> {
  await request('DELETE', `${mine}/${id}`).catch(orNull);
}

/** `content` is a hash, or the name of a stock game. Bots fill the seats that one person leaves. */
export function playInRoom(content: string, game: MadeGame, company: 'alone' | 'friends'): Promise<void> {
  const { mode, least, most } = designOf(game).together;
  const rivals = mode === 'versus' ? Math.min(most, 3) - 1 : 0;
  const bots = times(Math.max(least - 1, rivals), () => ({ type: 'add-bot', level: 'normal' }) as const);
  return openRoom({ game: maker.id, content }, company === 'alone' ? [...bots, { type: 'start' }] : []);
}

/** With a game that is not published, which goes on the new room's shelf. */
export function playFromShelf(game: MadeGame): Promise<void> {
  return openRoom({ game: maker.id }, async (token) => [
    { type: 'choose', content: await shelve(token, maker.id, game) },
  ]);
}
