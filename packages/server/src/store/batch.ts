import type { Result } from '@coinop/shared/protocol/room';
import { inChunks, insertNew, upsert } from './bulk';
import { countPlays } from './contents';
import { deleteMatches } from './matches';
import { withoutProfiles } from './results';
import type { Db, Tables } from './tables';

export type RoomRow = Omit<Tables['rooms'], 'owner'>;

/** What one room has to store. Writing it twice does no harm, since a commit's answer can get lost. */
export class Batch {
  /** Null deletes the room. */
  readonly rooms = new Map<string, RoomRow | null>();
  readonly matches = new Map<string, Tables['matches']>();
  readonly checkpoints = new Map<string, Tables['checkpoints']>();
  readonly journal: Tables['journal'][] = [];
  /** By match. A match's result comes with its participants. */
  readonly participants = new Map<string, Tables['participants'][]>();
  readonly results: { result: Result; at: number }[] = [];
  /** Matches that ended without a result. */
  readonly abandoned: string[] = [];
  /** What to do once the batch is committed. */
  readonly afterwards: (() => void)[] = [];

  get isEmpty(): boolean {
    const { rooms, matches, checkpoints, journal, participants, abandoned, afterwards } = this;
    const rows = rooms.size + matches.size + checkpoints.size + journal.length + participants.size + abandoned.length;
    return rows + afterwards.length === 0;
  }
}

export async function writeBatches(db: Db, batches: readonly Batch[], owner: string): Promise<void> {
  const all = <Row>(rowsOf: (batch: Batch) => Iterable<Row>): Row[] => batches.flatMap((batch) => [...rowsOf(batch)]);
  const rooms = all((batch) => batch.rooms);
  const kept = rooms.flatMap(([, room]) => (room ? [{ ...room, owner: room.parked ? null : owner }] : []));
  await upsert(db, 'rooms', ['id'], kept);
  for (const ids of inChunks(rooms.flatMap(([id, room]) => (room ? [] : [id])))) {
    await db.deleteFrom('rooms').where('id', 'in', ids).execute();
  }
  const matches = all((batch) => batch.matches.values());
  const checkpoints = all((batch) => batch.checkpoints.values());
  const journal = all((batch) => batch.journal);
  await upsert(db, 'matches', ['id'], matches);
  await upsert(db, 'checkpoints', ['match_id'], checkpoints);
  await insertNew(db, 'journal', journal);

  const orphans = await writeParticipants(db, all((batch) => batch.participants.values()).flat());
  const results = all((batch) => batch.results).map(({ result, at }) => {
    const seats = orphans.filter(({ match_id }) => match_id === result.match).map(({ seat }) => seat);
    return { match_id: result.match, at, data: JSON.stringify(withoutProfiles(result, seats)) };
  });
  await countPlays(
    db,
    all((batch) => batch.results).map(({ result }) => result),
  );
  await insertNew(db, 'results', results);

  for (const ids of inChunks(all((batch) => batch.abandoned))) {
    await deleteMatches(db, ids);
    await db.deleteFrom('participants').where('match_id', 'in', ids).execute();
  }
}

/** Returns those whose profile has been deleted since they joined. */
async function writeParticipants(db: Db, participants: Tables['participants'][]): Promise<Tables['participants'][]> {
  const living = new Set<string>();
  for (const ids of inChunks(participants.map(({ profile_id }) => profile_id))) {
    for (const { id } of await db.selectFrom('profiles').select('id').where('id', 'in', ids).execute()) living.add(id);
  }
  const rows = participants.filter(({ profile_id }) => living.has(profile_id));
  await upsert(db, 'participants', ['match_id', 'seat'], rows);
  return participants.filter(({ profile_id }) => !living.has(profile_id));
}
