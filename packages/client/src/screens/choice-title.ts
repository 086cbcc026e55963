import type { ContentRef } from '@coinop/shared/protocol/room';
import type { GameInfo } from '@coinop/shared/protocol/routes';
import { loadGames } from '../net/catalogue';
import { useLoading } from '../state/loading';
import { titleOf } from './cabinets';

type Played = { game: string; mode: string };

export function modeOf(games: readonly GameInfo[], { game, mode }: Played): GameInfo['modes'][number] | undefined {
  return games.find(({ id }) => id === game)?.modes.find(({ id }) => id === mode);
}

/** The arcade's games: none until they have loaded. */
export function useGames(): readonly GameInfo[] {
  return useLoading('games', loadGames).value ?? [];
}

/** Names what is played: the game, and then its content, or its mode if it has several. */
export function useChoiceTitle(): (played: Played, contentTitle?: string | null) => string {
  const games = useGames();
  return (played, contentTitle) => {
    const hasModes = games.some(({ id, modes }) => id === played.game && modes.length > 1);
    const detail = contentTitle ?? (hasModes ? modeOf(games, played)?.title : undefined);
    return [titleOf(played.game), detail].filter(Boolean).join(' · ');
  };
}

/** What is played, if a player made it and it did not come with the arcade. */
export function useMadeGame({ content }: { content: ContentRef | null }): { key: string; title: string } | null {
  const games = useLoading('games', loadGames).value;
  const isMade = content && games?.every(({ stock }) => stock.every(({ hash }) => hash !== content.hash));
  return isMade ? { key: content.hash, title: content.title } : null;
}
