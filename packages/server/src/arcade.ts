import type { Game } from '@coinop/shared/engine/game';
import { closeCodes, Refused } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import type { Logger } from 'pino';
import { type Clock, repeat, within } from './clock';
import { Lease, renewEveryMs } from './cluster/lease';
import { messageOf } from './failure';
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
import { matchesEndedBefore } from './store/matches';
import { dayOf } from './store/records';
import { pruneReplays } from './store/replays';
import { deleteForgotten } from './store/rooms';
import { Scribe } from './store/scribe';
import type { Store } from './store/store';

const everyMs = { check: 250, journal: 333, load: 500, adopt: 2000, tidy: 30_000 };
const adoptAtOnce = 25;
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

/** All of a server but its ports: the rooms, their storage, and the chores that keep both going. */
export class Arcade {
  readonly settings: Settings;
  readonly store: Store;
  readonly services: Services;
  readonly lease: Lease;
  readonly directory: Directory;
  readonly archivist: Archivist;
  readonly load: Load;
  readonly connections = new Set<Connection>();
  state: 'starting' | 'running' | 'stopping' = 'starting';
  private chores: (() => void)[] = [];

  constructor({ settings, store, games, buildReplay, build, clock, log }: ArcadeParts) {
    const catalog = new Catalog(games, (hash) => readContent(store.db, hash));
    const scribe = new Scribe((batch) => this.write(batch), clock, log);
    const [metrics, scheduler] = [new Metrics(), new Scheduler(clock)];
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
  async start(address: string): Promise<void> {
    const { clock, catalog, scribe } = this.services;
    const alone = this.store.engine === 'sqlite';
    await this.lease.take(address);
    await saveContents(
      this.store.db,
      catalog.stock.map(({ name: _name, ...content }) => content),
    );
    this.state = 'running';
    this.chores = [
      repeat(clock, everyMs.check, () => this.check()),
      repeat(clock, everyMs.load, () => this.load.sample()),
      repeat(clock, everyMs.journal, () => {
        this.directory.markMatches();
        void scribe.commit();
      }),
      repeat(clock, everyMs.adopt, () => this.attempt('adopt rooms', () => this.adopt())),
      repeat(clock, everyMs.tidy, () => this.attempt('tidy up', () => this.tidy(everyMs.tidy))),
      ...(alone
        ? []
        : [
            repeat(clock, renewEveryMs, () => this.attempt('renew the lease', () => this.lease.renew(!this.refusal))),
            // Apart from the renewal, which may hang.
            repeat(clock, renewEveryMs, () => this.lease.checkCutOff()),
          ]),
    ];
    void this.attempt('adopt rooms', () => this.adopt());
    void this.attempt('tidy up', () => this.tidy(0));
  }

  /** Warns the players, stores every room as it stands, and frees them for the next process. */
  async stop(): Promise<void> {
    const { clock, scribe, log } = this.services;
    this.state = 'stopping';
    for (const stop of this.chores) stop();
    this.archivist.stop();
    for (const room of this.directory.rooms) room.audience.tell(restarting);
    this.directory.handOver(closeCodes.restarting, restarting.message);
    for (const connection of this.connections) connection.close(closeCodes.restarting, restarting.message);
    const saving = scribe.finish().then(async (stored) => {
      await this.attempt('release the lease', () => this.lease.release());
      return stored;
    });
    if (!(await within(clock, lastWriteMs, saving, false))) log.error('stopping with changes that could not be stored');
  }

  private async write(batch: Batch): Promise<void> {
    await this.lease.write((db, owner) => writeBatch(db, batch, owner));
    for (const { match_id } of batch.results) void this.archivist.archive(match_id);
  }

  private check(): void {
    const nowMs = this.services.clock.nowMs();
    for (const connection of this.connections) connection.check(nowMs);
    this.directory.tend(nowMs);
  }

  /** Among several processes each takes a few rooms at a time, so that a dead one's are spread over the rest. */
  private async adopt(): Promise<void> {
    let found = adoptAtOnce;
    for (
      let round = 0;
      found === adoptAtOnce && !this.refusal && (round === 0 || this.lease.peers.length === 0);
      round++
    ) {
      found = await this.directory.adoptOrphans(adoptAtOnce);
    }
  }

  /** Builds the replays that a process left waiting at least `waitedMs` ago, and deletes what has had its time. */
  private async tidy(waitedMs: number): Promise<void> {
    const { db } = this.store;
    const dateMs = this.services.clock.dateMs();
    for (const id of await matchesEndedBefore(db, dateMs - waitedMs)) await this.archivist.archive(id);
    if (this.state !== 'running') return;
    await pruneReplays(db, this.settings.maxReplayMb * 2 ** 20, dayOf(dateMs));
    await deleteForgotten(db, dateMs - limits.savedRunDays * 86_400_000);
  }

  /** A chore that fails is done again at its next turn. The scribe has already said so if the database is away. */
  private async attempt(what: string, chore: () => Promise<void>): Promise<void> {
    const { log, scribe } = this.services;
    await chore().catch((error: unknown) => {
      log[scribe.healthy && this.state === 'running' ? 'warn' : 'debug'](
        { cause: messageOf(error) },
        `could not ${what}`,
      );
    });
  }
}
