import { workerData } from 'node:worker_threads';
import Database from 'libsql';
import { messageOf } from '../system/failure';
import type { SqliteAnswer, SqliteFiles, SqliteRequest } from './sqlite';

// The pool puts data of its own first.
const [, { databaseFile, lockFile }] = workerData as [unknown, SqliteFiles];
const maxStatements = 200;

let lock: Database.Database | null = null;
let opened: Database.Database | undefined;
// Without a use, the lock's connection would be collected, and the lock with it.
process.once('exit', () => lock?.close());

function open(file: string, pragmas: string): Database.Database {
  const database = new Database(file);
  database.exec(pragmas);
  return database;
}

/** The system drops this lock when the process dies. It is on a file of its own so that a backup can still read. */
function takeLock(file: string): Database.Database {
  try {
    return open(file, 'pragma busy_timeout = 0; pragma journal_mode = off; begin exclusive');
  } catch (error) {
    throw new Error(`lock: ${messageOf(error)}`);
  }
}

/** At the first query, since the pool never answers a task whose thread fails while it loads. */
function connect(): Database.Database {
  if (lockFile) lock ??= takeLock(lockFile);
  // On macOS, a sync that is not a full one leaves the data in the drive's cache.
  const durability = 'pragma synchronous = full; pragma fullfsync = on';
  return open(
    databaseFile,
    `pragma busy_timeout = 5000; pragma foreign_keys = on; ${durability}; pragma journal_size_limit = 8388608`,
  );
}

const statements = new Map<string, Database.Statement>();

/** libsql aborts the whole process on a value that it cannot bind, so nothing reaches it unchecked. */
function bindable(value: unknown): unknown {
  if (value === null || typeof value === 'string' || typeof value === 'number') return value;
  if (typeof value === 'boolean') return Number(value);
  if (value instanceof Uint8Array) return Buffer.from(value.buffer, value.byteOffset, value.byteLength);
  throw new TypeError(`A ${typeof value} cannot be stored.`);
}

function run(database: Database.Database, { sql, parameters }: SqliteRequest): SqliteAnswer {
  // SQLite rolls back by itself when the disk is full, and the cause must not be hidden by a second error.
  if (sql === 'rollback' && !database.inTransaction) return { rows: [] };
  // It works a page at each step, and a prepared statement that gives no rows is stepped only once.
  if (sql.startsWith('pragma incremental_vacuum')) {
    database.exec(sql);
    return { rows: [] };
  }
  const statement = statements.get(sql) ?? database.prepare(sql);
  statements.delete(sql);
  const values = parameters.map(bindable);
  const answer = statement.reader
    ? { rows: statement.all(values) }
    : { rows: [], changes: statement.run(values).changes };
  if (statements.size >= maxStatements) statements.delete(statements.keys().next().value ?? '');
  statements.set(sql, statement);
  return answer;
}

export default function answer(request: SqliteRequest): SqliteAnswer {
  try {
    opened ??= connect();
    return run(opened, request);
  } catch (error) {
    // libsql's own errors lose their message on the way out of a thread.
    throw new Error(messageOf(error));
  }
}
