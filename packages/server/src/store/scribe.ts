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
/** Batches that wait while the database is away: about an hour's. Past that, sources keep their changes themselves. */
const maxBacklog = 3600;
const retryGapMs = 1000;

/** Gathers all that a process has to store into one transaction at a time, and keeps what failed for the next. */
export class Scribe {
  /** False from a failed or overdue write until one succeeds. */
  healthy = true;
  onHealth: (healthy: boolean) => void = () => {};
  private readonly marked = new Set<Source>();
  private backlog: { batch: Batch; atMs: number }[] = [];
  private writing: Promise<boolean> = Promise.resolve(true);
  private next: Promise<boolean> | null = null;
  private failedAtMs = -Infinity;

  constructor(
    private readonly write: (batches: Batch[]) => Promise<void>,
    private readonly clock: Clock,
    private readonly log: Logger,
  ) {}

  /** The age of the oldest change that is on its way to the database. */
  get lagMs(): number {
    return this.backlog[0] ? this.clock.nowMs() - this.backlog[0].atMs : 0;
  }

  /** The source goes into the next write. */
  mark(source: Source): void {
    this.marked.add(source);
  }

  /** Writes all that is marked, and says whether it is stored. If not, it is tried again with the next write. */
  async commit(): Promise<boolean> {
    const stored = this.flush();
    if (!this.healthy) return false;
    if (await within(this.clock, patienceMs, stored, false)) return true;
    this.setHealth(false);
    return false;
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

  /** Forgets everything unwritten, because another process has the rooms now. */
  discard(): void {
    this.marked.clear();
    this.backlog = [];
  }

  private async writeBacklog(): Promise<boolean> {
    const atMs = this.clock.nowMs();
    if (atMs - this.failedAtMs < retryGapMs) return false;
    const batch = new Batch();
    if (this.backlog.length < maxBacklog) {
      for (const source of this.marked) source.collect(batch);
      this.marked.clear();
    }
    if (!batch.isEmpty) this.backlog.push({ batch, atMs });
    const batches = this.backlog.map((waiting) => waiting.batch);
    try {
      if (batches.length > 0) await this.write(batches);
    } catch (error) {
      if (this.healthy)
        this.log.error({ cause: messageOf(error) }, 'cannot write to the database; play goes on unsaved');
      this.failedAtMs = this.clock.nowMs();
      this.setHealth(this.backlog.length === 0);
      return false;
    }
    this.backlog = [];
    this.setHealth(true);
    for (const then of batches.flatMap(({ afterwards }) => afterwards)) then();
    return true;
  }

  private setHealth(healthy: boolean): void {
    if (this.healthy === healthy) return;
    if (healthy) this.log.info('the database is taking writes again');
    this.healthy = healthy;
    this.onHealth(healthy);
  }
}
