import { sql } from 'kysely';
import { inChunks } from './store';
import type { Db, Tables } from './tables';

type RoomRow = Omit<Tables['rooms'], 'owner'>;

/** What one process has to store. Writing it twice does no harm, since a commit's answer can get lost. */
export class Batch {
  /** Null deletes the room. */
  readonly rooms = new Map<string, RoomRow | null>();
  readonly matches = new Map<string, Tables['matches']>();
  readonly checkpoints = new Map<string, Tables['checkpoints']>();
  readonly journal: Tables['journal'][] = [];
  readonly participants: Tables['participants'][] = [];
  readonly results: Tables['results'][] = [];
  /** Matches that ended without a result. */
  readonly abandoned: string[] = [];
  /** What to do once the batch is committed. */
  readonly afterwards: (() => void)[] = [];

  get isEmpty(): boolean {
    const { rooms, matches, checkpoints, journal, abandoned } = this;
    return rooms.size + matches.size + checkpoints.size + journal.length + abandoned.length === 0;
  }
}

export async function writeBatch(db: Db, batch: Batch, owner: string): Promise<void> {
  const kept = [...batch.rooms.values()].flatMap((room) =>
    room ? [{ ...room, owner: room.parked ? null : owner }] : [],
  );
  await upsert(db, 'rooms', 'id', kept);
  for (const ids of inChunks([...batch.rooms.keys()].filter((id) => !batch.rooms.get(id)))) {
    await db.deleteFrom('rooms').where('id', 'in', ids).execute();
  }
  await upsert(db, 'matches', 'id', [...batch.matches.values()]);
  await upsert(db, 'checkpoints', 'match_id', [...batch.checkpoints.values()]);
  await insertNew(db, 'journal', batch.journal);
  await insertNew(db, 'results', batch.results);
  for (const rows of inChunks(batch.participants)) {
    // A player may have deleted their profile since joining.
    const ids = rows.map(({ profile_id }) => profile_id);
    const living = await db.selectFrom('profiles').select('id').where('id', 'in', ids).execute();
    await insertNew(
      db,
      'participants',
      rows.filter(({ profile_id }) => living.some(({ id }) => id === profile_id)),
    );
  }
  for (const ids of inChunks(batch.abandoned)) {
    await deleteMatches(db, ids);
    await db.deleteFrom('participants').where('match_id', 'in', ids).execute();
  }
}

/** Removes what was kept to rebuild these matches, and returns those that were still there. */
export async function deleteMatches(db: Db, ids: string[]): Promise<string[]> {
  const deleted = await db.deleteFrom('matches').where('id', 'in', ids).returning('id').execute();
  await db.deleteFrom('checkpoints').where('match_id', 'in', ids).execute();
  await db.deleteFrom('journal').where('match_id', 'in', ids).execute();
  return deleted.map(({ id }) => id);
}

export async function insertNew<Name extends keyof Tables>(db: Db, table: Name, rows: Tables[Name][]): Promise<void> {
  for (const chunk of inChunks<Tables[keyof Tables]>(rows)) {
    await db
      .insertInto<keyof Tables>(table)
      .values(chunk)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

async function upsert<Name extends 'rooms' | 'matches' | 'checkpoints'>(
  db: Db,
  table: Name,
  key: 'id' | 'match_id',
  rows: Tables[Name][],
): Promise<void> {
  const columns = Object.keys(rows[0] ?? {}).filter((column) => column !== key);
  const newValues = Object.fromEntries(columns.map((column) => [column, sql.ref(`excluded.${column}`)]));
  for (const chunk of inChunks<Tables[keyof Tables]>(rows)) {
    await db
      .insertInto<keyof Tables>(table)
      .values(chunk)
      .onConflict((conflict) => conflict.column(key).doUpdateSet(newValues))
      .execute();
  }
}
