import type { Logger } from 'pino';
import { type Clock, within } from '../clock';
import { messageOf } from '../failure';
import { Batch } from './batch';

/** Something with changes to store. It is asked for them when a write begins, so they are as fresh as can be. */
export interface Source {
  collect(batch: Batch): void;
}

/** How long a player is kept waiting for the database before play goes on without it. */
const patienceMs = 2000;
/** How long changes are gathered while the database is away. Past that, sources keep them themselves. */
const maxBacklogMs = 3_600_000;
const retryGapMs = 1000;

/** Gathers all that a process has to store into one transaction at a time, and keeps what failed for the next. */
export class Scribe {
  /** False from a failed or overdue write until one succeeds. */
  healthy = true;
  onHealth: (healthy: boolean) => void = () => {};
  private readonly marked = new Set<Source>();
  /** What is not stored yet. Later changes join it, so that it holds only the newest of each room and checkpoint. */
  private backlog: { batch: Batch; atMs: number } | null = null;
  private writing: Promise<boolean> = Promise.resolve(true);
  private next: Promise<boolean> | null = null;
  private readonly riders: ((stored: boolean) => void)[] = [];
  private failedAtMs = -Infinity;
  private finishing = false;

  constructor(
    private readonly write: (batch: Batch) => Promise<void>,
    private readonly clock: Clock,
    private readonly log: Logger,
  ) {}

  /** The age of the oldest change that is on its way to the database. */
  get lagMs(): number {
    return this.backlog ? this.clock.nowMs() - this.backlog.atMs : 0;
  }

  /** The source goes into the next write. */
  mark(source: Source): void {
    this.marked.add(source);
  }

  /** Writes all that is marked, and says whether it is stored. If not, it is tried again with the next write. */
  async commit(): Promise<boolean> {
    const riders = this.riders.splice(0);
    const writing = this.flush();
    const stored = this.healthy && (await within(this.clock, patienceMs, writing, false));
    if (!stored) this.setHealth(false);
    for (const tell of riders) tell(stored);
    return stored;
  }

  /** Like `commit`, but starts no write of its own: the regular one is never far off. */
  nextCommit(): Promise<boolean> {
    return new Promise((resolve) => this.riders.push(resolve));
  }

  /** Like `commit`, but waits as long as it takes. */
  flush(): Promise<boolean> {
    this.next ??= this.writing.then(() => {
      this.next = null;
      this.writing = this.writeBacklog();
      return this.writing;
    });
    return this.next;
  }

  /** The last write of a process. No other follows, so it takes everything and does not wait for a retry to be due. */
  finish(): Promise<boolean> {
    this.finishing = true;
    return this.flush();
  }

  /** Forgets everything unwritten, because another process has the rooms now. */
  discard(): void {
    this.marked.clear();
    this.backlog = null;
  }

  private async writeBacklog(): Promise<boolean> {
    const atMs = this.clock.nowMs();
    if (!this.finishing && atMs - this.failedAtMs < retryGapMs) return false;
    const batch = this.backlog?.batch ?? new Batch();
    if (this.finishing || this.lagMs < maxBacklogMs) {
      for (const source of this.marked) source.collect(batch);
      this.marked.clear();
    }
    if (!batch.isEmpty) this.backlog ??= { batch, atMs };
    try {
      if (this.backlog) await this.write(batch);
    } catch (error) {
      if (this.healthy)
        this.log.error({ cause: messageOf(error) }, 'cannot write to the database; play goes on unsaved');
      this.failedAtMs = this.clock.nowMs();
      this.setHealth(this.backlog === null);
      return false;
    }
    this.backlog = null;
    this.setHealth(true);
    for (const then of batch.afterwards) then();
    return true;
  }

  private setHealth(healthy: boolean): void {
    if (this.healthy === healthy) return;
    if (healthy) this.log.info('the database is taking writes again');
    this.healthy = healthy;
    this.onHealth(healthy);
  }
}
