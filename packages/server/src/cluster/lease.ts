import { type RawBuilder, sql } from 'kysely';
import type { Peer } from '../store/rooms';
import type { Store } from '../store/store';
import type { Db } from '../store/tables';
import type { Clock } from '../system/clock';
import { randomId, randomSecret } from '../system/secrets';
import { isSaving } from './health';

const leaseMs = 6000;
export const renewEveryMs = 1000;

/** Another process has taken this one's rooms over, so nothing that it remembers of them may be stored. */
class Fenced extends Error {
  constructor() {
    super('This process has lost its lease.');
  }
}

/**
 * This process's right to its rooms: one row, which others delete when it has lapsed. Every write first renews that
 * row in the same transaction, so a process that was frozen or cut off either still has it or writes nothing.
 */
export class Lease {
  /** New each time the lease is taken, which makes it the epoch that fences a stale owner. */
  id = randomId();
  /** Other processes show this when they pass a request on. */
  readonly secret = randomSecret();
  /** The others that are alive and take new rooms, as of the last renewal. */
  peers: Peer[] = [];
  /** Called when the lease is found to be gone. */
  onLost: () => void = () => {};
  /** Called when it cannot be taken again, because a live process has this one's name. */
  onNameTaken: () => void = () => {};
  /** All the others that are alive. One that is full or draining can still take this one's rooms over. */
  private others: Peer[] = [];
  private held = false;
  private address = '';
  private contactSinceMs = 0;
  private renewedAtMs = -Infinity;
  private writtenAtMs = -Infinity;
  private cutOffSinceMs: number | null = null;
  /** Leases go by the database's clock, the only one that all processes share. */
  private readonly now: RawBuilder<number>;

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly name: string,
  ) {
    this.now =
      store.engine === 'postgres'
        ? sql`cast(extract(epoch from clock_timestamp()) * 1000 as bigint)`
        : sql`cast(unixepoch('subsec') * 1000 as integer)`;
  }

  get isHeld(): boolean {
    return this.held;
  }

  /** Whether the database has lately taken a write. A single server does not renew, and needs no such proof. */
  get isInContact(): boolean {
    return this.store.engine === 'sqlite' || this.clock.nowMs() - this.writtenAtMs <= leaseMs / 2;
  }

  /** An earlier process of the same name, or any in a data folder that we have locked, is known to be gone. */
  async take(address: string): Promise<void> {
    const id = randomId();
    this.address = address;
    await this.store.db.transaction().execute(async (db) => {
      const all = db.deleteFrom('processes');
      await (this.store.engine === 'sqlite' ? all : all.where('name', '=', this.name)).execute();
      await db
        .insertInto('processes')
        .values({ id, name: this.name, address, secret: this.secret, accepting: 1, expires_at: this.expiry() })
        .execute();
    });
    [this.id, this.held, this.writtenAtMs] = [id, true, this.clock.nowMs()];
  }

  /** Runs a transaction that commits only while the lease stands. */
  async write<Value>(work: (db: Db, owner: string) => Promise<Value>): Promise<Value> {
    const { id } = this;
    try {
      const value = await this.store.db.transaction().execute(async (db) => {
        const renewal = db.updateTable('processes').set({ expires_at: this.expiry() }).where('id', '=', id);
        if ((await renewal.executeTakeFirstOrThrow()).numUpdatedRows === 0n) throw new Fenced();
        return work(db, id);
      });
      this.writtenAtMs = this.clock.nowMs();
      return value;
    } catch (error) {
      if (error instanceof Fenced && id === this.id) this.lose();
      throw error;
    }
  }

  /** Keeps the lease or takes a new one, ends those that have lapsed, and learns who else is alive. */
  async renew(accepting: boolean): Promise<void> {
    if (!this.held) {
      if (await this.isNameTaken()) return this.onNameTaken();
      await this.take(this.address);
    }
    await this.write((db, id) =>
      db
        .updateTable('processes')
        .set({ accepting: Number(accepting) })
        .where('id', '=', id)
        .execute(),
    );
    const nowMs = this.clock.nowMs();
    if (nowMs - this.renewedAtMs > leaseMs / 2) this.contactSinceMs = nowMs;
    this.renewedAtMs = nowMs;
    const { db } = this.store;
    // When the database itself was away every lease has lapsed, and the others get time to renew theirs.
    if (nowMs - this.contactSinceMs >= leaseMs / 2)
      await db.deleteFrom('processes').where('expires_at', '<', this.now).execute();
    const others = await db
      .selectFrom('processes')
      .select(['id', 'address', 'secret', 'accepting'])
      .where('id', '!=', this.id)
      .where('expires_at', '>', sql<number>`${this.now} + ${sql.lit(leaseMs / 2)}`)
      .execute();
    this.others = others;
    this.peers = others.filter((other) => other.accepting === 1);
  }

  /**
   * Gives the lease up if this process alone has lost the database, since the others then take its rooms. A peer must
   * be saving for half a lease first: when the database comes back for all, one of them is bound to notice before us.
   */
  async checkCutOff(): Promise<void> {
    const inDoubt = (): boolean => this.held && !this.isInContact;
    const othersSave = inDoubt() && (await Promise.all(this.others.map(isSaving))).includes(true);
    const nowMs = this.clock.nowMs();
    this.cutOffSinceMs = othersSave && inDoubt() ? (this.cutOffSinceMs ?? nowMs) : null;
    if (nowMs - (this.cutOffSinceMs ?? nowMs) >= leaseMs / 2) this.lose();
  }

  /** Every other process that holds a lease, whether or not it takes new rooms. */
  readOthers(): Promise<(Peer & { name: string })[]> {
    const others = this.store.db.selectFrom('processes').where('id', '!=', this.id).where('expires_at', '>', this.now);
    return others.select(['id', 'name', 'address', 'secret']).orderBy('name').execute();
  }

  /** Frees the rooms at once, for another process or the next start. */
  async release(): Promise<void> {
    this.held = false;
    await this.store.db.deleteFrom('processes').where('id', '=', this.id).execute();
  }

  private lose(): void {
    if (!this.held) return;
    this.held = false;
    this.onLost();
  }

  /** The secret tells another process from a lease that this one took without hearing the answer. */
  private async isNameTaken(): Promise<boolean> {
    const namesake = await this.store.db
      .selectFrom('processes')
      .select('id')
      .where('name', '=', this.name)
      .where('secret', '!=', this.secret)
      .where('expires_at', '>', this.now)
      .executeTakeFirst();
    return namesake !== undefined;
  }

  private expiry(): RawBuilder<number> {
    return sql`${this.now} + ${sql.lit(leaseMs)}`;
  }
}
