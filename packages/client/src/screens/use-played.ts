import type { Mode } from '@coinop/shared/engine/game';
import { findMode, withSeatsOf } from '@coinop/shared/engine/options';
import type { Choice } from '@coinop/shared/protocol/room';
import type { Cabinet } from '../cabinet/cabinet';
import { loadContent } from '../net/catalogue';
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
