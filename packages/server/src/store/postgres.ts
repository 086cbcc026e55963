import { type Dialect, PostgresDialect } from 'kysely';
import pg from 'pg';

export function postgresDialect(url: string): Dialect {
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
  return new PostgresDialect({ pool });
}
