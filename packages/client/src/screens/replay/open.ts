import { checkReplaySize, readReplay } from '@coinop/shared/replay/file';
import { ReplayPlayer } from '@coinop/shared/replay/player';
import type { ReplayHeader } from '@coinop/shared/replay/replay';
import type { Cabinet } from '../../cabinet/cabinet';
import { loadCabinet } from '../cabinets';

export interface Opened {
  file: Blob;
  header: ReplayHeader;
  cabinet: Cabinet;
  player: ReplayPlayer;
}

export async function open(file: Blob): Promise<Opened> {
  checkReplaySize(file.size);
  const replay = await readReplay(new Uint8Array(await file.arrayBuffer()));
  const cabinet = await loadCabinet(replay.header.result.game);
  const player = new ReplayPlayer(cabinet.game, replay);
  player.playing = true;
  return { file, header: replay.header, cabinet, player };
}
