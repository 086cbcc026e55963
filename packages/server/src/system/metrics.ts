import { Counter, collectDefaultMetrics, Gauge, Registry } from 'prom-client';

const latenessBucketsMs = [0.5, 1, 1.5, 2, 2.5, 3, 4, 5, 7.5, 10, 17, 33, 100, 250];

/** What the process counts. The hot paths only add to plain numbers; Prometheus reads them when it asks. */
export class Metrics {
  sentBytes = 0;
  receivedBytes = 0;
  private readonly registry = new Registry();
  private readonly refusals = new Counter({
    name: 'coinop_refusals_total',
    help: 'Requests and messages that were refused.',
    labelNames: ['code'],
    registers: [this.registry],
  });
  private readonly lateTicks = new Float64Array(latenessBucketsMs.length + 1);
  private lateSumMs = 0;

  constructor() {
    this.total('coinop_sent_bytes_total', 'Bytes of messages sent on sockets.', () => this.sentBytes);
    this.total('coinop_received_bytes_total', 'Bytes of messages received on sockets.', () => this.receivedBytes);
  }

  get contentType(): string {
    return this.registry.contentType;
  }

  readonly tickRan = (lateMs: number): void => {
    let bucket = 0;
    while (lateMs > (latenessBucketsMs[bucket] ?? Infinity)) bucket++;
    this.lateTicks[bucket] = (this.lateTicks[bucket] ?? 0) + 1;
    this.lateSumMs += lateMs;
  };

  /** How many ticks have fallen into each bucket so far. */
  countLateTicks(): number[] {
    return [...this.lateTicks];
  }

  /** The lateness that this share of the ticks since `before` kept within, rounded up to a bucket's bound. */
  lateMsSince(before: readonly number[], share: number): number {
    const counts = this.countLateTicks().map((ticks, index) => ticks - (before[index] ?? 0));
    let left = share * counts.reduce((sum, ticks) => sum + ticks, 0);
    if (left === 0) return 0;
    for (const [index, boundMs] of latenessBucketsMs.entries()) {
      left -= counts[index] ?? 0;
      if (left <= 0) return boundMs;
    }
    return Math.max(...latenessBucketsMs);
  }

  /** CPU, memory, the event loop and the like. Some are sampled all the time, so this is only for when they are read. */
  addProcessMetrics(): void {
    collectDefaultMetrics({ register: this.registry });
  }

  refused(code: string): void {
    this.refusals.inc({ code });
  }

  gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ name, help, registers: [this.registry], collect: () => gauge.set(read()) });
  }

  private total(name: string, help: string, read: () => number): void {
    const collect = (): void => {
      counter.reset();
      counter.inc(read());
    };
    const counter: Counter = new Counter({ name, help, registers: [this.registry], collect });
  }

  async text(): Promise<string> {
    return `${await this.registry.metrics()}\n${this.latenessText()}`;
  }

  /** Written out here because the library's histogram hashes labels on each of some thousand ticks a second. */
  private latenessText(): string {
    const name = 'coinop_tick_lateness_seconds';
    let count = 0;
    const buckets = [...this.lateTicks].map((ticks, index) => {
      const boundMs = latenessBucketsMs[index];
      count += ticks;
      return `${name}_bucket{le="${boundMs === undefined ? '+Inf' : boundMs / 1000}"} ${count}`;
    });
    const head = [`# HELP ${name} How long after its time each tick ran.`, `# TYPE ${name} histogram`];
    return [...head, ...buckets, `${name}_sum ${this.lateSumMs / 1000}`, `${name}_count ${count}`, ''].join('\n');
  }
}
