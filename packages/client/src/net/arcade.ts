import { t } from '@coinop/shared/i18n/translate';
import { type ArcadeInfo, usualArcade } from '@coinop/shared/protocol/arcade';
import { serverInfoSchema } from '@coinop/shared/protocol/routes';
import { Store, useStore } from '../state/store';
import { request } from './api';

/** The home page waits for it, so as not to show a cabinet that is switched off. */
const timeoutMs = 3000;

/** What the operator has set. It is null until the server has first answered, or failed to. */
export const arcade = new Store<ArcadeInfo | null>(null);

export async function refreshArcade(): Promise<void> {
  const before = arcade.get();
  const info = await request('GET', '/api/v1/server', { schema: serverInfoSchema, timeoutMs }).catch(() => null);
  // A socket may have brought something newer meanwhile.
  if (arcade.get() === before && JSON.stringify(info?.arcade) !== JSON.stringify(before))
    arcade.set(info?.arcade ?? before ?? usualArcade);
}

export function useArcade(): ArcadeInfo {
  return useStore(arcade) ?? usualArcade;
}

/** What the operator has to say to everyone just now. */
export function announcementsOf({ notice, draining }: ArcadeInfo): string[] {
  const drain = t('The arcade is about to restart. Running matches go on, but no new one starts.');
  return [notice, draining && drain].filter((line) => typeof line === 'string');
}
