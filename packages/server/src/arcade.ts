import type { Game } from '@coinop/shared/engine/game';
import { closeCodes, Refused } from '@coinop/shared/protocol/errors';
import type { Logger } from 'pino';
import { attempt, startChores } from './chores';
import { type Clock, within } from './clock';
import { Lease } from './cluster/lease';
import { Load } from './load';
import { Archivist } from './matches/archivist';
import { Catalog } from './matches/catalog';
import type { ReplayOrder } from './matches/replay-builder';
import { Scheduler } from './matches/scheduler';
import { Metrics } from './metrics';
import { Directory } from './rooms/directory';
import { notSaving, restarting, savingAgain } from './rooms/notices';
import type { Services } from './services';
import type { Settings } from './settings';
import type { Connection } from './socket/connection';
import { type Batch, writeBatch } from './store/batch';
import { readContent, saveContents } from './store/contents';
import { Scribe } from './store/scribe';
import type { Store } from './store/store';

/** A stop must end within three seconds, whatever the database does. */
const lastWriteMs = 1800;

export interface ArcadeParts {
  settings: Settings;
  store: Store;
  games: readonly Game[];
  buildReplay(order: ReplayOrder): Promise<Uint8Array>;
  build: string;
  clock: Clock;
  log: Logger;
}

/** All of a server but its ports: the rooms and their storage, wired together. */
export class Arcade {
  readonly settings: Settings;
  readonly store: Store;
  readonly services: Services;
  readonly lease: Lease;
  readonly directory: Directory;
  readonly archivist: Archivist;
  readonly load: Load;
  readonly connections = new Set<Connection>();
  openRequests = 0;
  state: 'starting' | 'running' | 'stopping' = 'starting';
  /** The port opens a moment before the arcade can serve, and early requests wait for this. */
  started: Promise<void> = Promise.resolve();
  private stopChores = (): void => {};

  constructor({ settings, store, games, buildReplay, build, clock, log }: ArcadeParts) {
    const catalog = new Catalog(games, (hash) => readContent(store.db, hash));
    const scribe = new Scribe((batch) => this.write(batch), clock, log);
    const metrics = new Metrics();
    const scheduler = new Scheduler(clock, () => this.openRequests > 0 || scribe.lagMs > 0 || this.archivist.isBusy);
    this.settings = settings;
    this.store = store;
    this.services = { build, clock, log, metrics, catalog, scheduler, scribe, testing: settings };
    this.lease = new Lease(store, clock, settings.name);
    this.directory = new Directory(this.services, store.db, this.lease);
    this.archivist = new Archivist(store.db, catalog, buildReplay, log);
    this.load = new Load(clock, () => scheduler.size);

    scribe.onHealth = (healthy) => {
      for (const room of this.directory.rooms) room.audience.tell(healthy ? savingAgain : notSaving);
    };
    this.lease.onLost = () => {
      log.warn({ rooms: this.directory.size }, 'the lease has lapsed, so other processes have these rooms now');
      this.directory.handOver(closeCodes.moved, 'The room has moved. Join again to find it.');
      scribe.discard();
    };
    const viewers = (): number => this.directory.rooms.reduce((sum, room) => sum + room.audience.visitors.size, 0);
    metrics.gauge('coinop_rooms', 'Rooms held by this process.', () => this.directory.size);
    metrics.gauge('coinop_matches', 'Matches running in this process.', () => scheduler.size);
    metrics.gauge('coinop_viewers', 'Players and spectators connected to this process.', viewers);
    metrics.gauge('coinop_journal_lag_seconds', 'Age of the oldest write not yet stored.', () => scribe.lagMs / 1000);
    metrics.gauge('coinop_overloaded', '1 while new rooms are refused for load.', () => Number(this.load.isOverloaded));
  }

  /** Why this process takes no new room, or null if it does. */
  get refusal(): Refused | null {
    if (this.state !== 'running' || !this.lease.isHeld)
      return new Refused('unavailable', 'The server is restarting. Try again in a moment.');
    if (this.directory.size >= this.settings.maxRooms) {
      return new Refused('server-full', `This server has its ${this.settings.maxRooms} rooms. Try again later.`);
    }
    return this.load.isOverloaded
      ? new Refused('server-full', 'This server is too busy for another room. Try again later.')
      : null;
  }

  /** `address` is where other processes reach this one. */
  start(address: string): Promise<void> {
    const stock = this.services.catalog.stock.map(({ name: _name, ...content }) => content);
    this.started = this.lease.take(address).then(async () => {
      await saveContents(this.store.db, stock);
      this.state = 'running';
      this.stopChores = startChores(this);
    });
    return this.started;
  }

  /** Warns the players, stores every room as it stands, and frees them for the next process. */
  async stop(): Promise<void> {
    const { clock, scribe, log } = this.services;
    this.state = 'stopping';
    this.stopChores();
    this.archivist.stop();
    for (const room of this.directory.rooms) room.audience.tell(restarting);
    this.directory.handOver(closeCodes.restarting, restarting.message);
    for (const connection of this.connections) connection.close(closeCodes.restarting, restarting.message);
    const saving = scribe.finish().then(async (stored) => {
      await attempt(this, 'release the lease', this.lease.release());
      return stored;
    });
    if (!(await within(clock, lastWriteMs, saving, false))) log.error('stopping with changes that could not be stored');
  }

  private async write(batch: Batch): Promise<void> {
    await this.lease.write((db, owner) => writeBatch(db, batch, owner));
    for (const { match_id } of batch.results) this.archivist.add(match_id);
    // In a busy process matches end all the time, and a chore takes several at once.
    if (!this.services.scheduler.isCrowded) void this.archivist.catchUp();
  }
}
