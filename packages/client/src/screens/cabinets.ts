import type { Action, Cabinet } from '../cabinet/cabinet';
import { type Listing, listings } from '../games/registry';
import { useArcade } from '../net/arcade';
import { once } from '../state/once';

/** Every game has it, and so it is rebound with the game's own keys. */
const retry: Action = { label: 'New try, when you play alone', keys: ['KeyN'], isKeyOnly: true };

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
    const loaded = await listing.load().catch(() => Promise.reject(new Error(`${listing.title} could not be loaded.`)));
    return { ...loaded.default, actions: { ...loaded.default.actions, retry } };
  });
}
