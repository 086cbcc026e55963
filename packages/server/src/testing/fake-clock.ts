import type { Clock } from '../system/clock';

export class FakeClock implements Clock {
  readonly matchSpeed = 1;
  private elapsedMs = 0;
  private workedMs = 0;
  private timers: { atMs: number; run: () => void }[] = [];

  constructor(public startDateMs = Date.UTC(2030, 0, 1, 12)) {}

  nowMs(): number {
    return this.elapsedMs;
  }

  dateMs(): number {
    return this.startDateMs + Math.floor(this.elapsedMs);
  }

  busyMs(): number {
    return this.workedMs;
  }

  after(delayMs: number, run: () => void): () => void {
    const timer = { atMs: this.elapsedMs + Math.ceil(delayMs), run };
    this.timers.splice(this.timers.findLastIndex(({ atMs }) => atMs <= timer.atMs) + 1, 0, timer);
    return () => {
      this.timers = this.timers.filter((other) => other !== timer);
    };
  }

  /** For code under test that is to be costly: the time passes, and no timer can run meanwhile. */
  work(ms: number): void {
    this.elapsedMs += ms;
    this.workedMs += ms;
  }

  /** Runs the next timer that is due by then, or moves on to then and returns false. */
  runNext(untilMs: number): boolean {
    const [next] = this.timers;
    const isDue = next !== undefined && next.atMs <= untilMs;
    this.elapsedMs = Math.max(this.elapsedMs, isDue ? next.atMs : untilMs);
    if (isDue) this.timers.shift().run();
    return isDue;
  }

  advance(ms: number): void {
    const untilMs = this.elapsedMs + ms;
    while (this.runNext(untilMs));
  }
}
