import { performance } from 'node:perf_hooks';
import type { Clock } from './clock';

/** Of the thread that runs the ticks. Past this share, ticks begin to run late. */
const busyShare = 0.75;
const sustainedSamples = 3;
/** With fewer, a busy thread means a crowded machine or a burst of requests, and refusing rooms would not help. */
const minMatches = 20;

/** Tells when the process is near what it can carry. */
export class Load {
  private last: Reading;
  private busySamples = 0;

  constructor(
    private readonly clock: Clock,
    private readonly countMatches: () => number,
  ) {
    this.last = read(clock);
  }

  get isOverloaded(): boolean {
    return this.busySamples >= sustainedSamples && this.countMatches() >= minMatches;
  }

  /** Call about twice a second. */
  sample(utilization = this.measure()): void {
    this.busySamples = utilization >= busyShare ? this.busySamples + 1 : 0;
  }

  /** The event loop also counts as busy while another program has the core, so CPU time must agree with it. */
  private measure(): number {
    const [before, after] = [this.last, read(this.clock)];
    this.last = after;
    return Math.min(after.activeMs - before.activeMs, after.cpuMs - before.cpuMs) / (after.atMs - before.atMs);
  }
}

interface Reading {
  atMs: number;
  activeMs: number;
  cpuMs: number;
}

function read(clock: Clock): Reading {
  const { user, system } = process.cpuUsage();
  return {
    atMs: clock.nowMs(),
    activeMs: performance.eventLoopUtilization().active - clock.dozedMs(),
    cpuMs: (user + system) / 1000,
  };
}
