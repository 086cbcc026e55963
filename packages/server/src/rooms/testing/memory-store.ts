import { SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import Database from 'libsql';
import { migrations } from '../../games/registry';
import { connect } from '../../store/connect';
import { migrate } from '../../store/migrate';

/** A real SQLite database in memory and on this thread, so that thousands can be made. It counts what is written to it. */
export async function memoryStore() {
  const database = new Database(':memory:');
  database.exec('pragma foreign_keys = on');
  const statements = new Map();
  const usage = { writtenBytes: 0 };
  let free = Promise.resolve();
  let release = () => {};
  const connection = {
    async executeQuery({ sql, parameters }) {
      if (!statements.has(sql)) statements.set(sql, database.prepare(sql));
      const statement = statements.get(sql);
      const values = parameters.map((value) => (value instanceof Uint8Array ? Buffer.from(value) : value));
      if (/^(insert|update)/.test(sql)) for (const value of values) usage.writtenBytes += value?.length ?? 8;
      return statement.reader
        ? { rows: statement.all(values) }
        : { rows: [], numAffectedRows: BigInt(statement.run(values).changes) };
    },
  };
  const driver = {
    async init() {},
    async acquireConnection() {
      const turn = free;
      let done: () => void;
      free = new Promise((resolve) => {
        done = resolve;
      });
      await turn;
      release = done;
      return connection;
    },
    releaseConnection: async () => release(),
    beginTransaction: async () => database.exec('begin'),
    commitTransaction: async () => database.exec('commit'),
    rollbackTransaction: async () => database.exec('rollback'),
    destroy: async () => database.close(),
  };
  const db = connect({
    createDriver: () => driver,
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createAdapter: () => new SqliteAdapter(),
    createIntrospector: (each) => new SqliteIntrospector(each),
  });
  await migrate(db, 'sqlite', migrations);
  return { db, engine: 'sqlite', usage };
}
