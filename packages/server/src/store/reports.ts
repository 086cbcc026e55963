import type { Labelled, Paged, Reported } from '@coinop/shared/protocol/admin';
import { Refused } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import { sql } from 'kysely';
import type { SubjectKey } from './hidden';
import { readPage } from './pages';
import type { Db } from './tables';

/** More would tell the operator nothing new. */
const keptPerSubject = 20;
const shownNotes = 5;

/** Nothing is kept of who sent it. */
export async function addReport(db: Db, subject: Labelled, note: string | null, at: number): Promise<void> {
  const { kind, key, label } = subject;
  const count = db.selectFrom('reports').select(db.fn.countAll<number>().as('count'));
  const ofSubject = await count.where('kind', '=', kind).where('key', '=', key).executeTakeFirstOrThrow();
  if (ofSubject.count >= keptPerSubject) return;
  if ((await count.executeTakeFirstOrThrow()).count >= limits.waitingReports) {
    throw new Refused('server-full', `${limits.waitingReports} reports are waiting already. Try again later.`);
  }
  await db.insertInto('reports').values({ kind, key, label, note, at }).execute();
}

/** The most reported first, and then the longest waiting. */
export async function listReported(db: Db, page: number): Promise<Paged<Reported>> {
  const subjects = db
    .selectFrom('reports')
    .select(({ fn }) => [
      'kind',
      'key',
      fn.max('label').as('label'),
      fn.min('at').as('at'),
      fn.countAll<number>().as('count'),
    ])
    .groupBy(['kind', 'key']);
  const { rows, more } = await readPage(subjects.orderBy('count', 'desc').orderBy('at').orderBy('key'), page);
  if (rows.length === 0) return { rows: [], more };
  const notes = await db
    .selectFrom('reports')
    .select(['kind', 'key', 'note'])
    .where(
      'key',
      'in',
      rows.map(({ key }) => key),
    )
    .orderBy('at', 'desc')
    .execute();
  const notesOf = ({ kind, key }: SubjectKey): string[] =>
    [...new Set(notes.flatMap((each) => (each.kind === kind && each.key === key && each.note) || []))].slice(
      0,
      shownNotes,
    );
  return { rows: rows.map((row) => ({ ...row, notes: notesOf(row) })), more };
}

export async function countReported(db: Db): Promise<number> {
  const query = db.selectFrom('reports').select(sql<number>`count(distinct kind || key)`.as('count'));
  return (await query.executeTakeFirstOrThrow()).count;
}

/** Returns the subject's label, if it had any report. */
export async function deleteReports(db: Db, { kind, key }: SubjectKey): Promise<string | undefined> {
  const query = db.deleteFrom('reports').where('kind', '=', kind).where('key', '=', key);
  return (await query.returning('label').execute())[0]?.label;
}
