import { workerData } from 'node:worker_threads';
import Database from 'libsql';
import { messageOf } from '../failure';
import { answerRequests } from '../thread';
import type { SqliteAnswer, SqliteFiles, SqliteRequest } from './sqlite';

const { databaseFile, lockFile } = workerData as SqliteFiles;
const maxStatements = 200;

function open(file: string, pragmas: string): Database.Database {
  try {
    const opened = new Database(file);
    opened.exec(pragmas);
    return opened;
  } catch (error) {
    // libsql's own errors lose their message on the way out of a thread.
    throw new Error(messageOf(error));
  }
}

// The system drops this lock when the process dies, however it dies. It is on a file of its own so that a backup
// can still read the database.
const lock = lockFile ? open(lockFile, 'pragma busy_timeout = 0; pragma journal_mode = off; begin exclusive') : null;
// Without a use, the lock's connection would be collected, and the lock with it.
process.once('exit', () => lock?.close());

const database = open(databaseFile, 'pragma busy_timeout = 5000; pragma foreign_keys = on; pragma synchronous = full');
const statements = new Map<string, Database.Statement>();

/** libsql aborts the whole process on a value that it cannot bind, so nothing reaches it unchecked. */
function bindable(value: unknown): unknown {
  if (value === null || typeof value === 'string' || typeof value === 'number') return value;
  if (typeof value === 'boolean') return Number(value);
  if (value instanceof Uint8Array) return Buffer.from(value.buffer, value.byteOffset, value.byteLength);
  throw new TypeError(`A ${typeof value} cannot be stored.`);
}

function run({ sql, parameters }: SqliteRequest): SqliteAnswer {
  // SQLite rolls back by itself when the disk is full, and the cause must not be hidden by a second error.
  if (sql === 'rollback' && !database.inTransaction) return { rows: [] };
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

answerRequests(run);
