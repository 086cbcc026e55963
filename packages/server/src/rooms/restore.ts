import { en } from '@coinop/shared/i18n/translate';
import { Refused } from '@coinop/shared/protocol/errors';
import type { Lease } from '../cluster/lease';
import type { Catalog } from '../matches/catalog';
import type { MatchStart } from '../matches/journal-writer';
import { needsNewerRelease, rebuild } from '../matches/rebuild';
import { isLaterFormat } from '../store/json';
import { beginRebuild, readMatchData, type StoredMatch, setAside } from '../store/matches';
import { claimRoom, parkRoom } from '../store/rooms';
import type { Db } from '../store/tables';
import { messageOf } from '../system/failure';
import { LiveRoom, type Restored, type RoomOwner } from './live-room';
import { botLevelsOf } from './machine/rounds';
import { isSavedRun } from './machine/saved-runs';
import { runningCup } from './machine/state';
import { noCode, type RoomRecord, roomRecordSchema } from './room-record';
import type { RoomServices } from './services';
import { readRoomRecord } from './stored-room';

const lostBecause = {
  rulesChanged: en('The rules of this game were updated during the match, so it could not go on. It is unrated.'),
  broken: en('The match could not be brought back after a restart.'),
};

/**
 * Claims a stored room and rebuilds its matches. Returns null if another process has it or it cannot be read.
 * A match that cannot go on ends with a message, and the room stays. What a newer release saved is refused, and left whole.
 */
export async function restoreRoom(
  id: string,
  lease: Lease,
  services: RoomServices,
  owner: RoomOwner,
): Promise<{ room: LiveRoom; restored: Restored } | null> {
  const claimed = await lease.write((db, process) => claim(db, id, process, services.catalog));
  if (claimed === 'newer') {
    services.log.warn({ room: id }, 'a stored room comes from a newer release, and is left as it is');
    throw new Refused(
      'unavailable',
      en('This room was saved by a newer release of Coinop. It is kept until the server is upgraded.'),
    );
  }
  if (claimed === 'unreadable') services.log.error({ room: id }, 'a stored room cannot be read, and is left as it is');
  if (!claimed || claimed === 'unreadable') return null;

  const { record, stored } = claimed;
  if (record.code === noCode) record.code = await owner.freshCode();
  const selection = await services.catalog.restore(record.choice, id);
  const pool = await services.catalog.restorePool(runningCup(record)?.pool.map(({ choice }) => choice) ?? [], id);
  const restored: Restored = { rebuilt: [], lost: [], carriedOver: [], dropped: [], pool };
  for (const match of record.matches) {
    const rows = stored.get(match.id);
    const start = rows ? tryRebuild(rows, services) : 'broken';
    if (typeof start === 'string') {
      restored.lost.push({ match: match.id, reason: lostBecause[start] });
      if (start === 'rulesChanged') restored.dropped.push(match.id);
      else if (rows) await lease.write((db) => setAside(db, match.id));
    } else {
      restored.rebuilt.push({ start, bots: botLevelsOf(match) });
      if (start.record.start) restored.carriedOver.push(match.id);
    }
  }
  return { room: new LiveRoom(record, selection, services, owner), restored };
}

async function claim(
  db: Db,
  id: string,
  process: string,
  catalog: Catalog,
): Promise<{ record: RoomRecord; stored: Map<string, StoredMatch | undefined> } | 'newer' | 'unreadable' | null> {
  const data = await claimRoom(db, id, process);
  if (data === undefined) return null;
  const record = await readRoom(db, data, catalog);
  if (typeof record === 'string') {
    await parkRoom(db, id);
    return record;
  }
  const stored = new Map<string, StoredMatch | undefined>();
  for (const match of record.matches) stored.set(match.id, await beginRebuild(db, match.id));
  return { record, stored };
}

async function readRoom(db: Db, data: string, catalog: Catalog): Promise<RoomRecord | 'newer' | 'unreadable'> {
  const record = await readRoomRecord(data, (id) => readMatchData(db, id));
  if (!record) return isLaterFormat(roomRecordSchema, data) ? 'newer' : 'unreadable';
  for (const { id } of record.matches.filter(isSavedRun)) {
    const run = await readMatchData(db, id);
    if (run && needsNewerRelease(run, catalog)) return 'newer';
  }
  return record;
}

function tryRebuild(stored: StoredMatch, { catalog, log }: RoomServices): MatchStart | keyof typeof lostBecause {
  try {
    return rebuild(stored, catalog) ?? 'rulesChanged';
  } catch (error) {
    log.error({ match: stored.row.id, cause: messageOf(error) }, 'a match does not rebuild, and is set aside');
    return 'broken';
  }
}
