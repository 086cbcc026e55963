import type { Clock } from '../clock';

export class FakeClock implements Clock {
  dozes = 0;
  private elapsedMs = 0;
  private timers: { atMs: number; run: () => void }[] = [];

  constructor(public startDateMs = Date.UTC(2030, 0, 1, 12)) {}

  nowMs(): number {
    return this.elapsedMs;
  }

  dateMs(): number {
    return this.startDateMs + Math.floor(this.elapsedMs);
  }

  after(delayMs: number, run: () => void): () => void {
    const timer = { atMs: this.elapsedMs + Math.ceil(delayMs), run };
    this.timers.push(timer);
    return () => {
      this.timers = this.timers.filter((other) => other !== timer);
    };
  }

  afterDozing(delayMs: number, run: () => void): () => void {
    this.dozes++;
    return this.after(delayMs, run);
  }

  dozedMs(): number {
    return 0;
  }

  advance(ms: number): void {
    const endMs = this.elapsedMs + ms;
    for (;;) {
      const [next] = this.timers.sort((a, b) => a.atMs - b.atMs);
      if (!next || next.atMs > endMs) break;
      this.timers.shift();
      this.elapsedMs = next.atMs;
      next.run();
    }
    this.elapsedMs = endMs;
  }
}
