import { Refused } from '@coinop/shared/protocol/errors';
import type { Lease } from '../cluster/lease';
import { messageOf } from '../failure';
import type { Catalog } from '../matches/catalog';
import type { MatchStart } from '../matches/live-match';
import { needsNewerRelease, rebuild } from '../matches/rebuild';
import { abandoned } from '../matches/results';
import type { Services } from '../services';
import { isLaterFormat, readJson } from '../store/json';
import { beginRebuild, readMatchData, type StoredMatch, setAside } from '../store/matches';
import { claimRoom, parkRoom } from '../store/rooms';
import type { Db } from '../store/tables';
import { Room } from './room';
import { type RoomRecord, roomRecordSchema } from './room-record';
import { fitToMode } from './roster';

const ended = {
  rulesChanged: 'The rules of this game were updated during the match, so it could not go on. It is unrated.',
  broken: 'The match could not be brought back after a restart.',
};

/**
 * Claims a stored room and rebuilds its match. Returns how to open it, or null if another process has it or it cannot be read.
 * A match that cannot go on ends with a message, and the room stays. What a newer release saved is refused, and left whole.
 */
export async function restoreRoom(id: string, lease: Lease, services: Services): Promise<(() => Room) | null> {
  const claimed = await lease.write(async (db, owner) => {
    const data = await claimRoom(db, id, owner);
    if (data === undefined) return null;
    const record = await readRoom(db, data, services.catalog);
    if (typeof record !== 'string') {
      return { record, stored: record.match ? await beginRebuild(db, record.match.id) : undefined };
    }
    await parkRoom(db, id);
    return record;
  });
  if (claimed === 'newer') {
    services.log.warn({ room: id }, 'a stored room comes from a newer release, and is left as it is');
    throw new Refused(
      'unavailable',
      'This room was saved by a newer release of Coinop. It is kept until the server is upgraded.',
    );
  }
  if (claimed === 'unreadable') services.log.error({ room: id }, 'a stored room cannot be read, and is left as it is');
  if (!claimed || claimed === 'unreadable') return null;
  const { record, stored } = claimed;
  const program = await services.catalog.restore(record.choice);
  const start = stored ? tryRebuild(stored, services) : 'broken';
  if (stored && start === 'broken') await lease.write((db) => setAside(db, stored.row.id));

  return () => {
    const { match, choice } = record;
    if (program.choice.game !== choice.game || program.choice.mode !== choice.mode) fitToMode(record, program.mode);
    for (const member of record.members) {
      member.loadout = program.mode.loadout.safeParse(member.loadout).data ?? program.mode.loadout.parse({});
    }
    record.choice = program.choice;
    const room = new Room(record, program, services);
    if (typeof start !== 'string') room.run(start);
    else if (match) room.ended(abandoned(match.id, choice, ended[start]));
    if (match && start === 'rulesChanged')
      services.scribe.mark({ collect: (batch) => void batch.abandoned.push(match.id) });
    return room;
  };
}

async function readRoom(db: Db, data: string, catalog: Catalog): Promise<RoomRecord | 'newer' | 'unreadable'> {
  const record = readJson(roomRecordSchema, data);
  if (!record) return isLaterFormat(roomRecordSchema, data) ? 'newer' : 'unreadable';
  const run = record.match?.saved && (await readMatchData(db, record.match.id));
  return run && needsNewerRelease(run, catalog) ? 'newer' : record;
}

function tryRebuild(stored: StoredMatch, { catalog, log }: Services): MatchStart | keyof typeof ended {
  try {
    return rebuild(stored, catalog) ?? 'rulesChanged';
  } catch (error) {
    log.error({ match: stored.row.id, cause: messageOf(error) }, 'a match does not rebuild, and is set aside');
    return 'broken';
  }
}
