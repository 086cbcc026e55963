import type { LogEntry, Paged } from '@coinop/shared/protocol/admin';
import { limits } from '@coinop/shared/protocol/limits';
import { sql } from 'kysely';
import { readPage } from './pages';
import type { Db } from './tables';

/** How many actions the operator has taken. A process that has seen as many is up to date. */
export async function readModerationRevision(db: Db): Promise<string> {
  const query = db.selectFrom('policy').select('value').where('name', '=', 'revision');
  return (await query.executeTakeFirstOrThrow()).value;
}

/**
 * Runs one of the operator's actions, and logs the sentence that it returns in the same transaction. Actions take
 * turns, since each first updates the same row.
 */
export function runAction(db: Db, via: LogEntry['via'], at: number, act: (db: Db) => Promise<string>): Promise<string> {
  return db.transaction().execute(async (transaction) => {
    const { value } = await transaction
      .updateTable('policy')
      .set({ value: sql<string>`cast(cast(value as bigint) + 1 as text)` })
      .where('name', '=', 'revision')
      .returning('value')
      .executeTakeFirstOrThrow();
    const [id, what] = [Number(value), await act(transaction)];
    await transaction.insertInto('actions').values({ id, at, via, what }).execute();
    await transaction
      .deleteFrom('actions')
      .where('id', '<=', id - limits.loggedActions)
      .execute();
    return what;
  });
}

export function readActions(db: Db, page: number): Promise<Paged<LogEntry>> {
  return readPage(db.selectFrom('actions').selectAll().orderBy('id', 'desc'), page);
}
