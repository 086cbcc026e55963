import { en, t } from '@coinop/shared/i18n/translate';
import type { Action, Cabinet } from '../cabinet/cabinet';
import { type Listing, listings } from '../games/registry';
import { withWords } from '../i18n/language';
import { worded } from '../i18n/tables';
import { useArcade } from '../net/arcade';
import { once } from '../state/once';

/** Every game has it, and so it is rebound with the game's own keys. */
const retry: Action = { label: en('New try, when you play alone'), keys: ['KeyN'], isKeyOnly: true };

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
    if (!listing) throw new Error(t('This arcade has no game called “{game}”.', { game }));
    const loaded = await withWords(listing.load()).catch(() =>
      Promise.reject(new Error(t('{title} could not be loaded.', { title: listing.title }))),
    );
    const actions = Object.entries({ ...loaded.default.actions, retry }).map(([name, action]) => [
      name,
      worded(action),
    ]);
    return { ...loaded.default, actions: Object.fromEntries(actions) };
  });
}
