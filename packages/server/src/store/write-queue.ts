import type { Logger } from 'pino';
import { type Clock, within } from '../system/clock';
import { messageOf } from '../system/failure';
import { Batch } from './batch';

/** Something with changes to store: a room. It is asked for them when a write begins, so they are as fresh as can be. */
export interface Source {
  readonly id: string;
  collect(batch: Batch): void;
}

interface Pending {
  /** Later changes join it, so that it holds only the newest of each room and checkpoint. */
  batch: Batch;
  sinceMs: number;
  /** Set when the database takes other writes but not this one, which from then on is tried alone. */
  rejectedAtMs: number | null;
}

/** How long a player is kept waiting for the database before play goes on without it. */
const patienceMs = 2000;
/** How long changes are gathered while they cannot be stored. Past that, a source keeps them itself. */
const maxBacklogMs = 3_600_000;
const retryGapMs = 1000;

/**
 * Writes all that a process has to store in one transaction at a time, and keeps what failed for the next. A source
 * whose rows the database rejects holds up no other.
 */
export class WriteQueue {
  /** Called when `isSaving` may have changed for some source. */
  onHealthChange: () => void = () => {};
  /** False from a failed or overdue write until one succeeds. */
  private isReachable = true;
  private readonly marked = new Set<Source>();
  private readonly pending = new Map<Source, Pending>();
  private writing: Promise<unknown> = Promise.resolve();
  private next: Promise<Set<Source>> | null = null;
  private failedAtMs = -Infinity;
  private isFinishing = false;

  constructor(
    private readonly write: (batches: Batch[]) => Promise<void>,
    private readonly clock: Clock,
    private readonly log: Logger,
  ) {}

  /** Whether everything is being stored. */
  get isHealthy(): boolean {
    return this.isReachable && [...this.pending.keys()].every((source) => this.isSaving(source));
  }

  /** The age of the oldest change that is on its way to the database. */
  get lagMs(): number {
    const [oldest] = this.pending.values();
    return oldest ? this.clock.nowMs() - oldest.sinceMs : 0;
  }

  isSaving(source: Source): boolean {
    return this.isReachable && (this.pending.get(source)?.rejectedAtMs ?? null) === null;
  }

  /** The source goes into the next write. */
  mark(source: Source): void {
    this.marked.add(source);
  }

  /** Writes the source now, and says whether it is stored. If not, it is tried again with later writes. */
  async stored(source: Source): Promise<boolean> {
    this.mark(source);
    const writing = this.flushPatiently();
    return this.isSaving(source) && (await writing)?.has(source) === false;
  }

  /** Like `flush`, but after a while it gives null, and takes the database to be away. */
  async flushPatiently(): Promise<Set<Source> | null> {
    const writing = this.flush();
    const unstored = this.isReachable ? await within(this.clock, patienceMs, writing, null) : null;
    if (!unstored && this.pending.size > 0) this.setReachable(false);
    return unstored;
  }

  /** Writes all that is marked, however long it takes, and returns the sources that are not stored. */
  flush(): Promise<Set<Source>> {
    this.next ??= this.writing.then(() => {
      this.next = null;
      const writing = this.writeAll();
      this.writing = writing;
      return writing;
    });
    return this.next;
  }

  /** The last write of a process. No other follows, so it takes everything and does not wait for a retry to be due. */
  async finish(): Promise<boolean> {
    this.isFinishing = true;
    return (await this.flush()).size === 0;
  }

  /** Forgets everything unwritten, because another process has the rooms now. */
  discard(): void {
    this.marked.clear();
    this.pending.clear();
  }

  private async writeAll(): Promise<Set<Source>> {
    if (!this.isDue(this.failedAtMs)) return new Set([...this.pending.keys(), ...this.marked]);
    const uncollected = this.collect();
    const unstored = new Set([...this.pending.keys(), ...uncollected]);
    const due = [...this.pending].filter(([, { rejectedAtMs }]) => this.isDue(rejectedAtMs ?? -Infinity));
    const together = due.filter(([, { rejectedAtMs }]) => rejectedAtMs === null);
    const store = async (entries: [Source, Pending][]): Promise<unknown> => {
      const error = await this.tryWrite(entries);
      if (!error) for (const [source] of entries) if (!uncollected.has(source)) unstored.delete(source);
      return error;
    };

    const jointError = together.length > 0 ? await store(together) : null;
    let error = jointError;
    for (const entry of jointError ? due : due.filter((each) => !together.includes(each))) {
      if (error && !(await this.answers(error))) return unstored;
      error = await store([entry]);
      if (error && (await this.answers(error))) this.reject(entry, error);
      else if (error) return unstored;
      error = null;
    }
    this.setReachable(true);
    return unstored;
  }

  private isDue(failedAtMs: number): boolean {
    return this.isFinishing || this.clock.nowMs() - failedAtMs >= retryGapMs;
  }

  /** Returns the marked sources whose changes it could not take. */
  private collect(): Set<Source> {
    const nowMs = this.clock.nowMs();
    const uncollected = new Set<Source>();
    for (const source of [...this.marked]) {
      const entry = this.pending.get(source) ?? { batch: new Batch(), sinceMs: nowMs, rejectedAtMs: null };
      uncollected.add(source);
      if (!this.isFinishing && nowMs - entry.sinceMs >= maxBacklogMs) continue;
      this.marked.delete(source);
      try {
        source.collect(entry.batch);
        uncollected.delete(source);
      } catch (error) {
        this.log.error({ err: error, room: source.id }, 'a room failed to say what it has to store');
      }
      if (!entry.batch.isEmpty) this.pending.set(source, entry);
    }
    return uncollected;
  }

  /** Returns the error, if there is one. */
  private async tryWrite(entries: [Source, Pending][]): Promise<unknown> {
    try {
      await this.write(entries.map(([, { batch }]) => batch));
    } catch (error) {
      return error;
    }
    for (const [source] of entries) this.pending.delete(source);
    if (entries.some(([, { rejectedAtMs }]) => rejectedAtMs !== null)) this.onHealthChange();
    if (entries.length > 0) this.setReachable(true);
    for (const [, { batch }] of entries) for (const then of batch.afterwards) then();
    return null;
  }

  /** After a failure: whether the database takes a write with no rows, which puts the blame on the rows. */
  private async answers(cause: unknown): Promise<boolean> {
    if (this.pending.size > 0 && !(await this.tryWrite([]))) return true;
    if (this.pending.size === 0) return false;
    if (this.isReachable)
      this.log.error({ cause: messageOf(cause) }, 'cannot write to the database; play goes on unsaved');
    this.failedAtMs = this.clock.nowMs();
    this.setReachable(false);
    return false;
  }

  private reject([source, entry]: [Source, Pending], cause: unknown): void {
    const isNew = entry.rejectedAtMs === null;
    entry.rejectedAtMs = this.clock.nowMs();
    if (!isNew) return;
    this.log.error({ cause: messageOf(cause), room: source.id }, 'cannot store a room; it plays on unsaved');
    this.onHealthChange();
  }

  private setReachable(isReachable: boolean): void {
    if (this.isReachable === isReachable) return;
    if (isReachable) this.log.info('the database is taking writes again');
    this.isReachable = isReachable;
    this.onHealthChange();
  }
}
