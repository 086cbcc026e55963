const windowSize = 96;
/** A sample this far from the median comes from a stall, which no lead could absorb, and not from jitter. */
const outlierMs = 120;
/** Outliers for this long mean that the route has changed. */
const newRouteMs = 1500;
/** Time runs at most this much faster or slower while the clock is steered. */
const slewRate = 0.05;
const jumpMs = 100;

/**
 * Estimates the local time at which the match clock read zero, from noisy samples of it.
 * It follows the earliest or the latest of them, and glides to each new estimate so that motion stays smooth.
 */
export class SteeredClock {
  private samples: number[] = [];
  private outliersSinceMs: number | null = null;
  private targetMs = 0;
  private originMs: number | null = null;
  private readAtMs = 0;

  constructor(private readonly follow: 'earliest' | 'latest') {}

  get sampleCount(): number {
    return this.samples.length;
  }

  add(sampleMs: number, nowMs: number): void {
    const median = this.samples.toSorted((a, b) => a - b)[this.samples.length >> 1] ?? sampleMs;
    if (Math.abs(sampleMs - median) > outlierMs) {
      this.outliersSinceMs ??= nowMs;
      // Until the window has some weight, the odd one out is as likely to be the sample we began with.
      if (this.samples.length > 2 && nowMs - this.outliersSinceMs < newRouteMs) return;
      this.samples = [];
    }
    this.outliersSinceMs = null;
    this.samples.push(sampleMs);
    if (this.samples.length > windowSize) this.samples.shift();
    this.targetMs = this.follow === 'earliest' ? Math.min(...this.samples) : Math.max(...this.samples);
  }

  /** Null until the first sample. With `glide` off, as before play starts, it goes straight to the estimate. */
  read(nowMs: number, glide: boolean): number | null {
    if (this.samples.length === 0) return null;
    const offMs = this.targetMs - (this.originMs ?? Infinity);
    const maxMs = Math.max(0, nowMs - this.readAtMs) * slewRate;
    const jump = !glide || Math.abs(offMs) > jumpMs || Math.abs(offMs) <= maxMs;
    this.originMs = jump ? this.targetMs : this.targetMs - offMs + Math.sign(offMs) * maxMs;
    this.readAtMs = nowMs;
    return this.originMs;
  }
}
