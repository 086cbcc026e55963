import type { Cabinet } from '../cabinet/cabinet';
import { type Listing, listings } from '../games/registry';
import { useArcade } from '../net/arcade';
import { once } from '../state/once';

export function titleOf(game: string): string {
  return listings.find(({ id }) => id === game)?.title ?? game;
}

/** Those that the operator has not switched off. */
export function useListings(): Listing[] {
  const { hiddenCabinets } = useArcade();
  return listings.filter(({ id }) => !hiddenCabinets.includes(id));
}

export function loadCabinet(game: string): Promise<Cabinet> {
  return once(`cabinet ${game}`, async () => {
    const listing = listings.find(({ id }) => id === game);
    if (!listing) throw new Error(`This arcade has no game called "${game}".`);
    return (await listing.load().catch(() => Promise.reject(new Error(`${listing.title} could not be loaded.`))))
      .default;
  });
}
