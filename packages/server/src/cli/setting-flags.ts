import { type Command, Option } from 'commander';
import { migrations } from '../games/registry';
import { isDatabaseError } from '../store/connect';
import { openStore, type Store, storeFailure } from '../store/store';
import type { Release } from '../system/release';
import { flagOf, readSettings, type SettingName, type Settings, settingTable, variableOf } from '../system/settings';

/** Gives a command the flags of some settings, and returns how to read all settings once it runs. */
export function addSettingFlags(command: Command, names: readonly SettingName[]): () => Settings {
  const flags: Partial<Record<SettingName, string>> = {};
  for (const name of names) {
    const setting = settingTable[name];
    const option = new Option(
      'value' in setting ? `${flagOf(name)} <${setting.value}>` : flagOf(name),
      `${setting.about} [${variableOf(name)}]`,
    );
    command.addOption(option).on(`option:${option.name()}`, (value: string | undefined) => {
      flags[name] = value ?? 'true';
    });
  }
  return () => readSettings(flags, process.env, (line) => console.error(`coinop: warning: ${line}`));
}

/** For a host's command that works on the database, whether or not the server is running. */
export function addStoreFlags(
  command: Command,
  { builtDir }: Release,
): <Value>(work: (store: Store) => Promise<Value>) => Promise<Value> {
  const settings = addSettingFlags(command, ['data', 'databaseUrl']);
  return async (work) => {
    const location = { ...settings(), builtDir, migrations };
    const store = await openStore(location, 'guest');
    try {
      return await work(store);
    } catch (error) {
      throw isDatabaseError(error) ? storeFailure(error, location) : error;
    } finally {
      await store.db.destroy();
    }
  };
}
