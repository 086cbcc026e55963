import type { Cabinet } from '../cabinet/cabinet';
import { listings } from '../games/registry';
import { once } from '../state/once';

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
