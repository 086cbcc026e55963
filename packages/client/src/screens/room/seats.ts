import type { Mode } from '@coinop/shared/engine/game';
import { findMode, withSeatsOf } from '@coinop/shared/engine/options';
import type { Choice } from '@coinop/shared/protocol/room';
import { loadContent } from '../../net/catalogue';
import { loadCabinet } from '../../screens/cabinets';
import { useLoading } from '../../state/loading';

/** How many can play what a room has chosen. Content may have fewer seats than its mode. */
export function useSeats({ game: id, mode, content }: Choice): Pick<Mode, 'minSeats' | 'maxSeats'> | undefined {
  return useLoading(`${id} ${mode} ${content?.hash}`, async () => {
    const { game } = await loadCabinet(id);
    const found = findMode(game, mode);
    return found && withSeatsOf(game, found, await loadContent(game, content));
  }).value;
}
