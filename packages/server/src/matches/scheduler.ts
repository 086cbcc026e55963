import type { Clock } from '../clock';

export interface Scheduled {
  /** Does what is due, and returns when to be called again. It must not throw. */
  advance(nowMs: number): number;
  /** Does what can wait until every match has had its tick. It must not throw. */
  think(): void;
}

/** From this many matches on, messages come often enough to be worth reading together. */
const crowd = 25;
/** One tick at 60 a second. No message waits longer than this to be read. */
const maxDozeMs = 17;

/** One timer for every match in the process. It aims at absolute times, so it cannot drift. */
export class Scheduler {
  private readonly entries = new Map<Scheduled, { dueMs: number }>();
  private cancel: (() => void) | null = null;

  /** `isAwaited` says whether anything but the next tick is waiting for this thread. */
  constructor(
    private readonly clock: Clock,
    private readonly isAwaited: () => boolean,
  ) {}

  get size(): number {
    return this.entries.size;
  }

  get isCrowded(): boolean {
    return this.entries.size >= crowd;
  }

  add(scheduled: Scheduled): void {
    this.entries.set(scheduled, { dueMs: 0 });
    this.wakeAt(0);
  }

  remove(scheduled: Scheduled): void {
    this.entries.delete(scheduled);
    if (this.entries.size === 0) this.cancel?.();
  }

  private readonly run = (): void => {
    let nextMs = Infinity;
    for (const [scheduled, entry] of this.entries) {
      const nowMs = this.clock.nowMs();
      if (entry.dueMs <= nowMs) entry.dueMs = scheduled.advance(nowMs);
      nextMs = Math.min(nextMs, entry.dueMs);
    }
    for (const scheduled of this.entries.keys()) scheduled.think();
    if (this.entries.size > 0) this.wakeAt(nextMs);
  };

  private wakeAt(timeMs: number): void {
    this.cancel?.();
    const delayMs = Math.max(0, timeMs - this.clock.nowMs());
    const dozes = this.isCrowded && delayMs <= maxDozeMs && !this.isAwaited();
    this.cancel = dozes ? this.clock.afterDozing(delayMs, this.run) : this.clock.after(delayMs, this.run);
  }
}
