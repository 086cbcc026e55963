import { existsSync } from 'node:fs';
import { idIn } from '@coinop/shared/protocol/links';
import type { Command } from 'commander';
import { migrations } from '../games/registry';
import { backUp, restore } from '../store/backups';
import { copyToPostgres } from '../store/postgres-copy';
import { databaseFileIn, openStore } from '../store/store';
import { Failure } from '../system/failure';
import type { Release } from '../system/release';
import { addHiding } from './hiding';
import { addSettingFlags, addStoreFlags } from './setting-flags';

/** The host's commands for what is stored. */
export function addDataCommands(program: Command, release: Release): void {
  const { builtDir } = release;

  const backup = program.command('backup').description('Copy the SQLite database to a file; safe while serving');
  const withBackupStore = addStoreFlags(backup, release);
  backup.argument('<file>').action(async (file: string) => {
    await withBackupStore((store) => backUp(store, file));
    console.log(`Backed up to ${file}.`);
  });

  const restoring = program.command('restore').description('Make a backup the database of an empty data folder');
  const restoreSettings = addSettingFlags(restoring, ['data']);
  restoring.argument('<file>').action(async (file: string) => {
    const { data } = restoreSettings();
    await restore(file, { data, builtDir, migrations });
    console.log(`Restored ${file} into ${data}.`);
  });

  const remove = program.command('remove-record').description('Hide a finished match with its record and replay');
  const hide = addHiding(remove, release);
  remove.argument('<match>', "the match's id, or its replay's link").action(async (match: string) => {
    const id = idIn(match);
    await hide({ kind: 'record', key: id });
    console.log(`Removed match ${id}.`);
  });

  const move = program
    .command('move-to-postgres')
    .description('Copy a stopped SQLite installation into an empty PostgreSQL database');
  const moveSettings = addSettingFlags(move, ['data', 'databaseUrl']);
  move.action(async () => {
    const { data, databaseUrl } = moveSettings();
    if (!databaseUrl) throw new Failure('Name the PostgreSQL database with DATABASE_URL or --database-url.');
    if (!existsSync(databaseFileIn(data))) throw new Failure(`There is no database in ${data}. Check --data.`);
    const from = await openStore({ data, builtDir, migrations }, 'owner');
    const to = await openStore({ data, databaseUrl, builtDir, migrations }, 'owner');
    const rows = await copyToPostgres(from.db, to.db).finally(() => Promise.all([from.db.destroy(), to.db.destroy()]));
    console.log(`Copied ${rows} rows. ${data} is as it was; start the servers with DATABASE_URL.`);
  });
}
