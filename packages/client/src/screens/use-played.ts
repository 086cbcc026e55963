import type { Mode } from '@coinop/shared/engine/game';
import { times } from '@coinop/shared/engine/lists';
import { findMode, withSeatsOf } from '@coinop/shared/engine/options';
import type { Choice } from '@coinop/shared/protocol/room';
import { useMemo } from 'react';
import type { Cabinet } from '../cabinet/cabinet';
import { loadContent } from '../net/catalogue';
import type { LocalWish } from '../stage/local-play';
import { useLoading } from '../state/loading';
import { loadCabinet } from './cabinets';

export interface Played {
  cabinet: Cabinet;
  /** With no more seats than its content has. */
  mode: Mode;
  content: unknown;
}

/** What a choice names, once it has loaded. */
export function usePlayed({ game, mode, content: ref, takeover }: Choice): Played | undefined {
  return useLoading(`${game} ${mode} ${ref?.hash} ${takeover?.seats}`, async () => {
    const cabinet = await loadCabinet(game);
    const [found, content] = [findMode(cabinet.game, mode), await loadContent(cabinet.game, ref)];
    const seats = takeover && { minSeats: 1, maxSeats: takeover.seats };
    return found && { cabinet, mode: { ...withSeatsOf(cabinet.game, found, content), ...seats }, content };
  }).value;
}

/** A match of as few bots as show what it is like. */
export function useDemoWish(played: Played | undefined): LocalWish | undefined {
  return useMemo(() => {
    if (!played) return undefined;
    const { mode, content } = played;
    const seats = Math.min(mode.maxSeats, Math.max(mode.minSeats, mode.isContest ? 2 : 1));
    return { mode: mode.id, content, bots: times(seats, () => 'normal' as const) };
  }, [played]);
}
