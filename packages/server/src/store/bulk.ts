import { sql } from 'kysely';
import type { Db, Tables } from './tables';

/** Both databases limit the parameters of one statement. */
export function inChunks<Row>(rows: readonly Row[], size = 500): Row[][] {
  return Array.from({ length: Math.ceil(rows.length / size) }, (_, index) =>
    rows.slice(index * size, (index + 1) * size),
  );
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

export async function upsert<Name extends keyof Tables>(
  db: Db,
  table: Name,
  key: (keyof Tables[Name] & string)[],
  rows: Tables[Name][],
): Promise<void> {
  const columns = Object.keys(rows[0] ?? {}).filter((column) => !key.some((part) => part === column));
  const newValues = Object.fromEntries(columns.map((column) => [column, sql.ref(`excluded.${column}`)]));
  for (const chunk of inChunks<Tables[keyof Tables]>(rows)) {
    await db
      .insertInto<keyof Tables>(table)
      .values(chunk)
      .onConflict((conflict) => conflict.expression(sql.join(key.map(sql.ref))).doUpdateSet(newValues))
      .execute();
  }
}
