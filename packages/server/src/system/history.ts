import type { Sample } from '@coinop/shared/protocol/admin';
import type { Clock } from './clock';
import type { Metrics } from './metrics';

export const sampleEveryMs = 30_000;
const keptSamples = 3_600_000 / sampleEveryMs;

type Counts = Pick<Sample, 'rooms' | 'players' | 'unsavedMs' | 'storedBytes'>;

/** This process's last hour, for the console's charts. */
export class History {
  readonly samples: Sample[] = [];
  /** Where the last sample and the one before it ended. */
  private marks: [Mark, Mark];

  constructor(
    private readonly clock: Clock,
    private readonly metrics: Pick<Metrics, 'countLateTicks' | 'lateMsSince'>,
    private readonly count: () => Counts,
  ) {
    this.marks = [this.mark(), this.mark()];
  }

  /** Its rates reach back to the start of the last sample, so that they never stand on a mere moment. */
  get now(): Sample {
    return this.since(this.marks[0]);
  }

  add(): void {
    this.samples.push(this.since(this.marks[1]));
    if (this.samples.length > keptSamples) this.samples.shift();
    this.marks = [this.marks[1], this.mark()];
  }

  private since({ atMs, busyMs, lateTicks }: Mark): Sample {
    const { clock } = this;
    const load = (clock.busyMs() - busyMs) / Math.max(1, clock.nowMs() - atMs);
    const lateMs = this.metrics.lateMsSince(lateTicks, 0.99);
    return { at: Math.round(clock.dateMs()), ...this.count(), load: Math.round(load * 1000) / 1000, lateMs };
  }

  private mark(): Mark {
    return { atMs: this.clock.nowMs(), busyMs: this.clock.busyMs(), lateTicks: this.metrics.countLateTicks() };
  }
}

interface Mark {
  atMs: number;
  busyMs: number;
  lateTicks: readonly number[];
}
