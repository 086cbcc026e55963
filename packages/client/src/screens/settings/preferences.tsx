import type { ReactNode } from 'react';
import { useLoading } from '../../state/loading';
import { loadCabinet } from '../cabinets';

/** What a game has of its own, if anything. */
export function GamePreferences({ game }: { game: string }): ReactNode {
  const Preferences = useLoading(game, () => loadCabinet(game)).value?.Preferences;
  return Preferences && <Preferences />;
}
