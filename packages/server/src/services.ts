import type { Logger } from 'pino';
import type { Clock } from './clock';
import type { Catalog } from './matches/catalog';
import type { Scheduler } from './matches/scheduler';
import type { Metrics } from './metrics';
import type { Scribe } from './store/scribe';

/** What all the rooms and matches of a process share. */
export interface Services {
  build: string;
  clock: Clock;
  log: Logger;
  metrics: Metrics;
  catalog: Catalog;
  scheduler: Scheduler;
  scribe: Scribe;
  testing: { seed: string | undefined; speed: number };
}
