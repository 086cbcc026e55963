import type { Lease } from '../cluster/lease';
import { messageOf } from '../failure';
import type { MatchStart } from '../matches/live-match';
import { rebuild } from '../matches/rebuild';
import { abandoned } from '../matches/results';
import type { Services } from '../services';
import { beginRebuild, type StoredMatch, setAside } from '../store/matches';
import { claimRoom } from '../store/rooms';
import { Room } from './room';
import { roomRecordSchema } from './room-record';
import { fitToMode } from './roster';

const ended = {
  rulesChanged: 'The rules of this game were updated during the match, so it could not go on. It is unrated.',
  broken: 'The match could not be brought back after a restart.',
};

/**
 * Claims a stored room and rebuilds its match. Returns how to open it, or null if another process has it.
 * A match that cannot go on ends with a message, and the room stays.
 */
export async function restoreRoom(id: string, lease: Lease, services: Services): Promise<(() => Room) | null> {
  const claimed = await lease.write(async (db, owner) => {
    const data = await claimRoom(db, id, owner);
    const record = data === undefined ? undefined : roomRecordSchema.safeParse(JSON.parse(data)).data;
    if (data && !record) services.log.error({ room: id }, 'a stored room cannot be read by this release');
    return record && { record, stored: record.match ? await beginRebuild(db, record.match.id) : undefined };
  });
  if (!claimed) return null;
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

function tryRebuild(stored: StoredMatch, { catalog, log }: Services): MatchStart | keyof typeof ended {
  try {
    return rebuild(stored, catalog) ?? 'rulesChanged';
  } catch (error) {
    log.error({ match: stored.row.id, cause: messageOf(error) }, 'a match does not rebuild, and is set aside');
    return 'broken';
  }
}
