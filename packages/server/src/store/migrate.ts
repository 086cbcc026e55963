import { type Migration, Migrator, sql } from 'kysely';
import { Failure } from '../system/failure';
import { arcade } from './migrations/001-arcade';
import { rooms } from './migrations/003-rooms';
import { plays } from './migrations/004-plays';
import type { Db, Engine } from './tables';

/** Each gives SQL statements, joined by semicolons. They run in the order of their names. A released one never changes. */
export type Migrations = Readonly<Record<string, (engine: Engine) => string>>;

export const platformMigrations: Migrations = { '001-arcade': arcade, '003-rooms': rooms, '004-plays': plays };

export const migrationTables = { migrationTableName: 'migrations', migrationLockTableName: 'migrations_lock' };

/** Throws, having changed nothing, if the database was written by a newer release. */
export async function refuseNewer(db: Db, migrations: Migrations): Promise<void> {
  const tables = await db.introspection.getTables();
  if (!tables.some(({ name }) => name === migrationTables.migrationTableName)) return;
  const { rows } = await sql<{ name: string }>`select name from migrations`.execute(db);
  const unknown = rows.find(({ name }) => !Object.hasOwn(migrations, name));
  if (unknown) {
    throw new Failure(`The database comes from a newer release (migration ${unknown.name}). Upgrade Coinop to use it.`);
  }
}

export async function migrate(db: Db, engine: Engine, migrations: Migrations): Promise<void> {
  const steps = Object.entries(migrations).map(([name, statements]): [string, Migration] => [
    name,
    {
      async up(transaction) {
        for (const statement of statements(engine).split(';')) await sql.raw(statement).execute(transaction);
      },
    },
  ]);
  const provider = { getMigrations: async () => Object.fromEntries(steps) };
  const { error } = await new Migrator({ db, provider, ...migrationTables }).migrateToLatest();
  if (error) throw error;
}
