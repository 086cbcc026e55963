import type { Clock } from './clock';

/** Of the thread that runs the ticks. Past this share, ticks begin to run late. */
const busyShare = 0.75;
const sustainedSamples = 3;
/** A new match counts down, and must then be sampled, before the load shows what it costs. */
const reservedMs = 5000;
/** So that one round of many heats does not shut every other room out on a guess. */
const maxReservedShare = 0.1;
const maxKnownCosts = 1000;

/** Tells, from measured time alone, when the process is near what it can carry. */
export class Load {
  /** Time spent on work that gives way to ticks, and so is no reason to refuse anyone. */
  spareMs = 0;
  private last: { atMs: number; busyMs: number };
  private shares: number[] = Array(sustainedSamples).fill(0);
  /** By room. */
  private readonly reservations = new Map<string, { share: number; untilMs: number }>();
  /** The share of the thread that one match last took, for each thing that has been played. */
  private readonly knownCosts = new Map<string, number>();

  constructor(private readonly clock: Clock) {
    this.last = this.read();
  }

  /** Matches that have only just started count for what their kind cost before. */
  get isOverloaded(): boolean {
    const reserved = [...this.reservations.values()].reduce((sum, { share }) => sum + share, 0);
    return Math.min(...this.shares) + reserved >= busyShare;
  }

  /** Call about twice a second. */
  sample(): void {
    const [before, after] = [this.last, this.read()];
    this.last = after;
    this.shares = [...this.shares.slice(1), (after.busyMs - before.busyMs) / (after.atMs - before.atMs)];
    for (const [room, { untilMs }] of this.reservations) if (untilMs <= after.atMs) this.reservations.delete(room);
  }

  noteCost(kind: string, share: number): void {
    this.knownCosts.delete(kind);
    this.knownCosts.set(kind, share);
    if (this.knownCosts.size > maxKnownCosts) this.knownCosts.delete(this.knownCosts.keys().next().value ?? kind);
  }

  reserve(room: string, kind: string, matches: number): void {
    const share = Math.min(maxReservedShare, matches * (this.knownCosts.get(kind) ?? 0));
    this.reservations.set(room, { share, untilMs: this.clock.nowMs() + reservedMs });
  }

  private read(): { atMs: number; busyMs: number } {
    return { atMs: this.clock.nowMs(), busyMs: this.clock.busyMs() - this.spareMs };
  }
}
