import type { Game } from '@coinop/shared/engine/game';
import type { ProcessStatus } from '@coinop/shared/protocol/admin';
import { closeCodes } from '@coinop/shared/protocol/errors';
import type { Logger } from 'pino';
import { Lease } from '../cluster/lease';
import { library } from '../games/registry';
import { Catalog } from '../matches/catalog';
import { Openings } from '../matches/openings';
import type { BuiltReplay, ReplayOrder } from '../matches/replay-builder';
import { ReplayQueue } from '../matches/replay-queue';
import { Scheduler } from '../matches/scheduler';
import { Moderation } from '../moderation/moderation';
import { readPlayable } from '../moderation/playable';
import { Quota } from '../moderation/quota';
import { Directory } from '../rooms/directory';
import { restarting } from '../rooms/notices';
import type { RoomServices } from '../rooms/services';
import type { SocketConnection } from '../socket/socket-connection';
import { writeBatches } from '../store/batch';
import { publishContents } from '../store/contents';
import { countRunningOf } from '../store/profiles';
import type { Store } from '../store/store';
import { WriteQueue } from '../store/write-queue';
import { type Clock, within } from '../system/clock';
import { messageOf } from '../system/failure';
import { History } from '../system/history';
import { Load } from '../system/load';
import { Metrics } from '../system/metrics';
import { randomId, randomSecret } from '../system/secrets';
import type { Settings } from '../system/settings';
import { startBackgroundJobs } from './background-jobs';

/** A stop must end within three seconds, whatever the database does. */
const lastWriteMs = 1800;

export interface ArcadeParts {
  settings: Settings;
  store: Store;
  games: readonly Game[];
  buildReplay(order: ReplayOrder): Promise<BuiltReplay>;
  build: string;
  clock: Clock;
  log: Logger;
  /** Where rooms get their ids, secrets and seeds. A test can make them repeatable. */
  random?: RoomServices['random'];
}

/** All of a server but its ports: the rooms and their storage, wired together. */
export class Arcade {
  readonly settings: Settings;
  readonly store: Store;
  readonly clock: Clock;
  readonly log: Logger;
  readonly metrics = new Metrics();
  readonly catalog: Catalog;
  readonly openings: Openings;
  readonly load: Load;
  readonly lease: Lease;
  readonly writes: WriteQueue;
  readonly replays: ReplayQueue;
  readonly directory: Directory;
  readonly moderation: Moderation;
  readonly quota: Quota;
  readonly history: History;
  private readonly build: string;
  readonly connections = new Set<SocketConnection>();
  state: 'starting' | 'running' | 'stopping' = 'starting';
  /** The port opens a moment before the arcade can serve, and early requests wait for this. */
  started: Promise<void> = Promise.resolve();
  private stopJobs = (): void => {};

  constructor({ settings, store, games, buildReplay, build, clock, log, ...parts }: ArcadeParts) {
    const { metrics } = this;
    const load = new Load(clock);
    const scheduler = new Scheduler(clock, load);
    const lease = new Lease(store, clock, settings.name);
    const moderation = new Moderation(store.db, lease, settings);
    const quota = new Quota(store, library, settings);
    const catalog = new Catalog(games, (hash, room) =>
      moderation.refresh().then(() => readPlayable(store.db, moderation.restrictions, hash, room)),
    );
    const writes = new WriteQueue(
      (batches) => lease.write((db, owner) => writeBatches(db, batches, owner)),
      clock,
      log,
    );
    const replays = new ReplayQueue(store.db, catalog, buildReplay, log);
    const random = parts.random ?? {
      newId: randomId,
      newSecret: randomSecret,
      newSeed: () => settings.seed ?? randomSecret(),
    };
    const countRuns = (profile: string): Promise<number> => countRunningOf(store.db, profile);
    const openings = new Openings(store.db, catalog, clock);
    const common = { build, clock, log, metrics, catalog, openings, scheduler, writes, load, replays };
    const services = { ...common, random, moderation, quota, countRuns };
    const directory = new Directory(services, store.db, lease, settings.maxRooms);
    [this.settings, this.store, this.clock, this.log, this.catalog] = [settings, store, clock, log, catalog];
    [this.load, this.lease, this.writes, this.replays, this.directory] = [load, lease, writes, replays, directory];
    [this.moderation, this.quota, this.openings, this.build] = [moderation, quota, openings, build];
    const viewers = (): number => directory.rooms.reduce((sum, room) => sum + room.connections, 0);
    this.history = new History(clock, metrics, () => ({
      rooms: directory.size,
      players: viewers(),
      unsavedMs: Math.round(writes.lagMs),
      storedBytes: quota.status.data.bytes + quota.status.replays.bytes,
    }));

    moderation.onChange = () => {
      for (const room of directory.rooms) room.restrict();
    };
    writes.onHealthChange = () => {
      for (const room of directory.rooms) room.savingChanged();
    };
    store.onDamage = (cause) => log.error({ cause }, 'the database file is damaged; stop, and restore a backup');
    lease.onLost = () => {
      log.warn({ rooms: directory.size }, 'the lease has lapsed, so other processes have these rooms now');
      directory.handOver(closeCodes.moved, 'The room has moved. Join again to find it.');
      writes.discard();
    };
    metrics.gauge('coinop_rooms', 'Rooms held by this process.', () => directory.size);
    metrics.gauge('coinop_matches', 'Matches running in this process.', () => scheduler.size);
    metrics.gauge('coinop_viewers', 'Players and spectators connected to this process.', viewers);
    metrics.gauge('coinop_journal_lag_seconds', 'Age of the oldest write not yet stored.', () => writes.lagMs / 1000);
    metrics.gauge('coinop_overloaded', '1 while new rooms and matches are refused for load.', () =>
      Number(load.isOverloaded),
    );
  }

  get isSaving(): boolean {
    return this.writes.isHealthy && this.lease.isInContact;
  }

  /** For the operator's console. */
  describe(): ProcessStatus {
    return {
      now: this.history.now,
      history: this.history.samples,
      matches: this.directory.rooms.reduce((sum, room) => sum + room.unsavedMatches, 0),
      saving: this.isSaving,
      damaged: this.store.isDamaged,
      overloaded: this.load.isOverloaded,
      draining: this.moderation.restrictions.isDraining,
      build: this.build,
    };
  }

  /** `address` is where other processes reach this one. */
  start(address: string): Promise<void> {
    const stock = this.catalog.stock.map(({ name: _name, ...content }) => content);
    this.started = this.lease.take(address).then(async () => {
      await publishContents(this.store.db, stock);
      await this.moderation.refresh();
      await this.quota.measure();
      this.state = 'running';
      this.stopJobs = startBackgroundJobs(this);
    });
    return this.started;
  }

  /** Warns the players, stores every room as it stands, and frees them for the next process. */
  async stop(): Promise<void> {
    const { clock, writes, log } = this;
    this.state = 'stopping';
    this.stopJobs();
    this.replays.stop();
    this.directory.shut();
    this.directory.handOver(closeCodes.restarting, restarting.message);
    for (const connection of this.connections) connection.close(closeCodes.restarting, restarting.message);
    const saving = writes.finish().then(async (stored) => {
      await this.lease
        .release()
        .catch((error: unknown) => log.debug({ cause: messageOf(error) }, 'could not release the lease'));
      return stored;
    });
    if (!(await within(clock, lastWriteMs, saving, false))) log.error('stopping with changes that could not be stored');
  }
}
