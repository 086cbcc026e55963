import type { Catalog } from '../matches/catalog';
import type { MatchServices } from '../matches/live-match';
import type { Openings } from '../matches/openings';
import type { ReplayQueue } from '../matches/replay-queue';
import type { Moderation } from '../moderation/moderation';
import type { Quota } from '../moderation/quota';
import type { WriteQueue } from '../store/write-queue';
import type { Load } from '../system/load';
import type { Metrics } from '../system/metrics';
import type { RoomInputs } from './machine/state';

/** What the shell of a room does its I/O with. */
export interface RoomServices extends MatchServices {
  build: string;
  metrics: Pick<Metrics, 'tickRan' | 'refused'>;
  catalog: Catalog;
  openings: Pick<Openings, 'choose' | 'open'>;
  writes: Pick<WriteQueue, 'mark' | 'stored' | 'isSaving'>;
  load: Pick<Load, 'isOverloaded' | 'noteCost' | 'reserve'>;
  replays: Pick<ReplayQueue, 'add'>;
  random: Pick<RoomInputs, 'newId' | 'newSecret' | 'newSeed'>;
  moderation: Pick<Moderation, 'restrictions' | 'info'>;
  quota: Pick<Quota, 'refusal'>;
  /** How many matches a profile has running, which for the most part are saved runs. */
  countRuns(profile: string): Promise<number>;
}
