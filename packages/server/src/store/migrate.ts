import { type Migration, Migrator, sql } from 'kysely';
import { Failure } from '../system/failure';
import { arcade } from './migrations/001-arcade';
import { rooms } from './migrations/003-rooms';
import { plays } from './migrations/004-plays';
import { recovery } from './migrations/005-recovery';
import { moderation } from './migrations/006-moderation';
import { ratings } from './migrations/007-ratings';
import { progress } from './migrations/008-progress';
import type { Db, Engine } from './tables';

/** Each gives SQL statements, joined by semicolons. They run in the order of their names. A released one never changes. */
export type Migrations = Readonly<Record<string, (engine: Engine) => string>>;

export const platformMigrations: Migrations = {
  '001-arcade': arcade,
  '003-rooms': rooms,
  '004-plays': plays,
  '005-recovery': recovery,
  '006-moderation': moderation,
  '007-ratings': ratings,
  '008-progress': progress,
};

export const migrationTables = { migrationTableName: 'migrations', migrationLockTableName: 'migrations_lock' };

/** The PostgreSQL schema that holds our tables, or will. Others may have a table of the same name as one of ours. */
async function schemaOf(db: Db, engine: Engine): Promise<string | undefined> {
  if (engine === 'sqlite') return undefined;
  const { rows } = await sql<{ name: string | null }>`select coalesce((
    select nspname from pg_class join pg_namespace on pg_namespace.oid = relnamespace
    where pg_class.oid = to_regclass(${migrationTables.migrationLockTableName})
  ), current_schema()) as name`.execute(db);
  if (!rows[0]?.name) throw new Failure('DATABASE_URL: no schema on the search path exists. Create one.');
  return rows[0].name;
}

/** Their names. Throws if the table that should list them is another program's. */
export async function appliedMigrations(db: Db, engine: Engine): Promise<string[]> {
  const { migrationTableName } = migrationTables;
  const schema = await schemaOf(db, engine);
  const tables = await db.introspection.getTables();
  const table = tables.find((each) => each.name === migrationTableName && each.schema === schema);
  if (!table) return [];
  if (table.columns.some(({ name }) => name === 'name')) {
    const { rows } = await sql<{ name: string }>`select name from ${sql.table(migrationTableName)}`.execute(db);
    const names = rows.map(({ name }) => name);
    const hasOurColumns = table.columns.length === 2;
    if (names.length === 0 ? hasOurColumns : names.some((name) => Object.hasOwn(platformMigrations, name)))
      return names;
  }
  throw new Failure(
    `The database has a table "${migrationTableName}" of another program. Give Coinop a database${schema ? ' or a schema' : ''} of its own.`,
  );
}

/** Throws, having changed nothing, if the database was written by a newer release. */
export async function refuseNewer(db: Db, engine: Engine, migrations: Migrations): Promise<void> {
  const unknown = (await appliedMigrations(db, engine)).find((name) => !Object.hasOwn(migrations, name));
  if (unknown) {
    throw new Failure(`The database comes from a newer release (migration ${unknown}). Upgrade Coinop to use it.`);
  }
}

/** For a command that runs beside a server, and so must not migrate. */
export async function refuseOlder(db: Db, engine: Engine, migrations: Migrations): Promise<void> {
  const applied = await appliedMigrations(db, engine);
  if (Object.keys(migrations).some((name) => !applied.includes(name)))
    throw new Failure('The database comes from an earlier release. Start the server once, which upgrades it.');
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
  const migrationTableSchema = await schemaOf(db, engine);
  const { error } = await new Migrator({ db, provider, migrationTableSchema, ...migrationTables }).migrateToLatest();
  if (error) throw error;
}
