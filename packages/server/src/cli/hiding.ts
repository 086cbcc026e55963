import type { Subject } from '@coinop/shared/protocol/admin';
import type { Command } from 'commander';
import { library, migrations } from '../games/registry';
import { Moderator } from '../moderation/moderator';
import { refuseOlder } from '../store/migrate';
import type { Release } from '../system/release';
import { addStoreFlags } from './setting-flags';

/** Gives a command the flags that name the database, and returns how to hide something there as the console does. */
export function addHiding(command: Command, release: Release): (subject: Subject) => Promise<unknown> {
  const withStore = addStoreFlags(command, release);
  return (subject) =>
    withStore(async ({ db, engine }) => {
      await refuseOlder(db, engine, migrations);
      return new Moderator(db, library, 'command', Date.now).hide(subject);
    });
}
