import { Socket } from 'node:net';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Kysely,
  PostgresAdapter,
  PostgresDialect,
  PostgresDriver,
  sql,
} from 'kysely';
import pg from 'pg';
import { Failure, messageOf } from '../system/failure';

// Nothing here outlasts a transaction, since a pooler such as PgBouncer may give each one another session.

/** A process that freezes inside a transaction must not keep others from taking its rooms over. */
const begin = 'begin; set local idle_in_transaction_session_timeout = 4000';
/** Kysely's own number, which release 1.0.0 locks too. */
const migrationLock = 3853314791062309107n;

class GuardedDriver extends PostgresDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw(begin));
  }
}

/** Runs the migrations inside the transaction that holds their lock. Kysely's lock would belong to a session. */
class TransactionLockAdapter extends PostgresAdapter {
  override get supportsTransactionalDdl(): boolean {
    return false;
  }

  override async acquireMigrationLock(db: Kysely<unknown>): Promise<void> {
    await sql.raw(`${begin}; select pg_advisory_xact_lock(${migrationLock})`).execute(db);
  }

  /** After a statement has failed, this rolls back. */
  override async releaseMigrationLock(db: Kysely<unknown>): Promise<void> {
    await sql`commit`.execute(db);
  }
}

/** The driver checks the certificate in these modes too, but prints nine lines of warning unless it is told to. */
function withExplicitSslMode(url: string): string {
  if (/[?&]uselibpqcompat=true/.test(url)) return url;
  return url.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)(?=&|$)/, 'verify-full');
}

/** The one line for an error that stops PostgreSQL from being used. */
export function postgresFailure(error: unknown): Failure {
  const cause = messageOf(error);
  return new Failure(
    /CERT|^UNABLE_TO_VERIFY/.test(String((error as NodeJS.ErrnoException).code))
      ? `DATABASE_URL: PostgreSQL's certificate is not trusted (${cause}). Add sslrootcert=FILE to the URL, with the certificate that signed it, or set sslmode=no-verify to encrypt without checking.`
      : `DATABASE_URL: cannot use PostgreSQL: ${cause}`,
  );
}

/** A query fails when the database has said nothing for `queryTimeoutMs`. With 0 it waits for ever. */
export function postgresDialect(url: string, queryTimeoutMs = 0): Dialect {
  const types = new pg.TypeOverrides();
  // Our big integers are times, scores and counts, which all fit a number.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: withExplicitSslMode(url),
    types,
    max: 8,
    connectionTimeoutMillis: 3000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 5000,
  });
  // Unheard, a dropped connection would end the process. The query that was using it fails, and is reported there.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  if (queryTimeoutMs > 0) limitSilence(pool, queryTimeoutMs);
  return Object.assign(new PostgresDialect({ pool }), {
    createDriver: () => new GuardedDriver({ pool }),
    createAdapter: () => new TransactionLockAdapter(),
  });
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
