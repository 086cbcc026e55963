import { checkReplaySize, readReplay } from '@coinop/shared/replay/file';
import { ReplayPlayer } from '@coinop/shared/replay/player';
import type { ReplayHeader } from '@coinop/shared/replay/replay';
import type { Cabinet } from '../../cabinet/cabinet';
import { fetchRoute } from '../../net/api';
import { loadCabinet } from '../cabinets';

export interface Opened {
  file: Blob;
  header: ReplayHeader;
  cabinet: Cabinet;
  player: ReplayPlayer;
}

/** A long match takes the server a while to make into a replay. */
const timeoutMs = 120_000;

export async function openById(id: string): Promise<Opened> {
  return open(await (await fetchRoute('GET', `/api/v1/replays/${encodeURIComponent(id)}`, { timeoutMs })).blob());
}

export async function open(file: Blob): Promise<Opened> {
  checkReplaySize(file.size);
  const replay = await readReplay(new Uint8Array(await file.arrayBuffer()));
  const cabinet = await loadCabinet(replay.header.result.game);
  const player = new ReplayPlayer(cabinet.game, replay);
  player.playing = true;
  return { file, header: replay.header, cabinet, player };
}
