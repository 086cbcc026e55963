import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import type { Tinypool } from 'tinypool';
import { workerThread } from '../system/threads';

export interface SqliteFiles {
  databaseFile: string;
  /** Held exclusively for as long as the database is open. */
  lockFile: string | null;
}

export interface SqliteRequest {
  sql: string;
  parameters: readonly unknown[];
}

export interface SqliteAnswer {
  rows: unknown[];
  changes?: number;
}

/** One SQLite connection on a thread of its own, so that no tick waits for the disk. */
class ThreadDriver implements Driver, DatabaseConnection {
  private free: Promise<void> = Promise.resolve();
  private release: () => void = () => {};
  private lastQuery: Promise<SqliteAnswer> | null = null;
  private isClosed = false;

  constructor(private readonly thread: Tinypool) {}

  async init(): Promise<void> {}

  async acquireConnection(): Promise<DatabaseConnection> {
    const turn = this.free;
    let release = (): void => {};
    this.free = new Promise((resolve) => {
      release = resolve;
    });
    await turn;
    this.release = release;
    return this;
  }

  async releaseConnection(): Promise<void> {
    this.release();
  }

  async beginTransaction(): Promise<void> {
    // A host's command may be writing too. Only an immediate transaction waits for it instead of failing.
    await this.executeQuery(CompiledQuery.raw('begin immediate'));
  }

  async commitTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw('commit'));
  }

  async rollbackTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw('rollback'));
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.isClosed) throw new Error('The database has been closed.');
    this.lastQuery = this.thread.run({ sql, parameters } satisfies SqliteRequest);
    const { rows, changes } = await this.lastQuery;
    return { rows: rows as Row[], numAffectedRows: changes === undefined ? undefined : BigInt(changes) };
  }

  streamQuery(): never {
    throw new Error('The SQLite thread does not stream.');
  }

  /** Waits for the query under way, since native code that is interrupted can abort the whole process. */
  async destroy(): Promise<void> {
    this.isClosed = true;
    await this.lastQuery?.catch(() => {});
    await this.thread.destroy();
  }
}

/** SQLite can roll back a change of schema, so a migration that is cut short leaves nothing behind. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export function sqliteDialect(files: SqliteFiles, builtDir: URL): Dialect {
  return {
    createDriver: () =>
      new ThreadDriver(
        workerThread(new URL('sqlite-thread.mjs', builtDir), {
          workerData: files,
          resourceLimits: { maxYoungGenerationSizeMb: 3 },
        }),
      ),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createAdapter: () => new TransactionalAdapter(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
