import { games } from '@coinop/shared/games/registry';
import { type Migrations, platformMigrations } from '../store/migrate';
import { knightModule } from './knight/module';
import { makerModule } from './maker/module';
import type { GameModule } from './module';

/** The games that players make. */
export { library } from './maker/library';

/** A game that is only its rules needs no line here. */
const withServerParts = [knightModule, makerModule];

export const gameModules: readonly GameModule[] = games.map(
  (game) => withServerParts.find((module) => module.game === game) ?? { game },
);

export const migrations: Migrations = Object.assign(
  {},
  platformMigrations,
  ...gameModules.map((module) => module.migrations),
);
