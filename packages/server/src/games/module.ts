import type { Game } from '@coinop/shared/engine/game';
import type { Subject } from '@coinop/shared/protocol/admin';
import type { Command } from 'commander';
import type { FastifyRequest } from 'fastify';
import type { Api } from '../http/api';
import type { Preview } from '../http/previews';
import type { Rates } from '../http/rate-limits';
import type { Moderation } from '../moderation/moderation';
import type { Quota } from '../moderation/quota';
import type { Restrictions } from '../moderation/restrictions';
import type { Migrations } from '../store/migrate';
import type { Db } from '../store/tables';
import type { Clock } from '../system/clock';

export interface RouteTools {
  db: Db;
  clock: Clock;
  /** The folder of the built server. */
  builtDir: URL;
  rates: Rates;
  moderation: Pick<Moderation, 'restrictions'>;
  quota: Pick<Quota, 'admit'>;
  /** Throws `Refused` unless the request may see what players have published, or add to it. */
  requireGallery(request: FastifyRequest): Promise<void>;
}

export interface CommandTools {
  /** Gives a command the flags that name the database, and returns how to hide something there once the command runs. */
  addHiding(command: Command): (subject: Subject) => Promise<unknown>;
}

/** A game's server side: its rules, and whatever it has beside them. */
export interface GameModule {
  game: Game;
  /** Its own tables. Their names sort among those of the platform's migrations. */
  migrations?: Migrations;
  /** Its own routes, under `/api/v1`. */
  addRoutes?(api: Api, tools: RouteTools): void;
  /** What a chat shows for a link to one of the game's own pages. `path` is what follows `/<game>`. */
  preview?(db: Db, path: string, restrictions: Restrictions): Promise<Omit<Preview, 'game'> | undefined>;
  addCommands?(program: Command, tools: CommandTools): void;
  /** Reads a document to play from a user's file, or throws the reason why it is none. */
  readContent?(path: string): Promise<unknown>;
  /** Clears away what is left when a profile's rows have been deleted. It runs in a transaction. */
  cleanUp?(db: Db, dateMs: number): Promise<unknown>;
}
