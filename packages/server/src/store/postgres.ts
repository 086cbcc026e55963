import { Socket } from 'node:net';
import { type Dialect, PostgresDialect } from 'kysely';
import pg from 'pg';

/** A query fails when the database has said nothing for `queryTimeoutMs`. With 0 it waits for ever. */
export function postgresDialect(url: string, queryTimeoutMs = 0): Dialect {
  const types = new pg.TypeOverrides();
  // Our big integers are times, scores and counts, which all fit a number.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    types,
    max: 8,
    connectionTimeoutMillis: 3000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 5000,
    // A process that freezes inside a transaction must not keep others from taking its rooms over.
    idle_in_transaction_session_timeout: 4000,
  });
  // Unheard, a dropped connection would end the process. The query that was using it fails, and is reported there.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  if (queryTimeoutMs > 0) limitSilence(pool, queryTimeoutMs);
  return new PostgresDialect({ pool });
}

/** Ends the connection too. The driver's own `query_timeout` would put it back in the pool, dead or in mid-transaction. */
function limitSilence(pool: pg.Pool, limitMs: number): void {
  const socketOf = (client: unknown): Socket | undefined =>
    client instanceof pg.Client && client.connection.stream instanceof Socket ? client.connection.stream : undefined;
  pool.on('connect', (client) => {
    const socket = socketOf(client);
    socket?.on('timeout', () => socket.destroy(new Error(`PostgreSQL has not answered for ${limitMs} ms.`)));
  });
  pool.on('acquire', (client) => socketOf(client)?.setTimeout(limitMs));
  pool.on('release', (_error, client) => socketOf(client)?.setTimeout(0));
}
