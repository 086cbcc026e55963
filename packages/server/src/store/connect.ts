import { en } from '@coinop/shared/i18n/translate';
import { Refused } from '@coinop/shared/protocol/errors';
import { type Dialect, Kysely } from 'kysely';
import type { Db, Tables } from './tables';

const databaseErrors = new WeakSet<object>();

function note(error: unknown): void {
  if (typeof error === 'object' && error !== null) databaseErrors.add(error);
}

/** Whether the database or the way to it failed, which may pass, and not our own code, which will not. */
export function isDatabaseError(error: unknown): boolean {
  return error instanceof Object && databaseErrors.has(error);
}

/** `onError` hears of every query that fails. */
export function connect(dialect: Dialect, onError: (error: unknown) => void = () => {}): Db {
  const createDriver = dialect.createDriver.bind(dialect);
  dialect.createDriver = () => {
    const driver = createDriver();
    const acquire = driver.acquireConnection.bind(driver);
    driver.acquireConnection = () =>
      acquire().catch((error: unknown) => {
        note(error);
        throw error;
      });
    return driver;
  };
  return new Kysely<Tables>({
    dialect,
    log(event) {
      if (event.level !== 'error') return;
      note(event.error);
      onError(event.error);
    },
  });
}

/** What a client is told of an error. It may try again after the one, and should not after the other. */
export function asFailure(error: unknown): Refused {
  return isDatabaseError(error)
    ? new Refused('unavailable', en('The database is failing just now. Try again.'))
    : new Refused('internal', en('The server ran into an error. Its log has the cause.'));
}
