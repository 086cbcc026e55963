import { type Paged, rowsPerPage } from '@coinop/shared/protocol/admin';
import type { SelectQueryBuilder } from 'kysely';

/** One page of a query that has an order. */
export async function readPage<Tables, Name extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, Name, Row>,
  page: number,
): Promise<Paged<Row>> {
  const rows = (await query
    .limit(rowsPerPage + 1)
    .offset((page - 1) * rowsPerPage)
    .execute()) as Row[];
  return { rows: rows.slice(0, rowsPerPage), more: rows.length > rowsPerPage };
}

/** For `like … escape '!'`. PostgreSQL takes no NUL. */
export function containing(text: string): string {
  return `%${text.replaceAll('\0', '').replace(/[!%_]/g, '!$&')}%`;
}
