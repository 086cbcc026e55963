import { type ChildProcess, execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Totals since the process started. */
export interface Sample {
  atMs: number;
  cpuMs: number;
  rss: number;
  heapUsed: number;
  /** Ticks that ran at most so many milliseconds late, by rising bound. */
  lateness: [boundMs: number, ticks: number][];
}

/** A server under measurement, in a process of its own. It prints its address, and that of its metrics. */
export class Subject {
  private constructor(
    private readonly child: ChildProcess,
    readonly url: string,
    private readonly metricsUrl: string,
    readonly data: string,
  ) {}

  static async start(script: string, args: string[] = []): Promise<Subject> {
    const data = mkdtempSync(join(tmpdir(), 'coinop-bench-'));
    // `COINOP_BENCH_FLAGS=--cpu-prof` gets a profile.
    const execArgv = [
      '--import',
      new URL('probe.mjs', import.meta.url).href,
      ...(process.env.COINOP_BENCH_FLAGS?.split(' ') ?? []),
    ];
    const env = { PATH: process.env.PATH, NODE_ENV: 'production', COINOP_DATA: data };
    const child = fork(script, args, { execArgv, env, stdio: ['ignore', 'pipe', 'inherit', 'ipc'] });
    const greeting = await new Promise<string>((resolve, reject) => {
      child.stdout?.on('data', (chunk) => /Metrics/.test(String(chunk)) && resolve(String(chunk)));
      child.once('exit', () => reject(new Error(`${script} did not start.`)));
    });
    const [url = '', metricsUrl = ''] = greeting.match(/http:\S+/g) ?? [];
    return new Subject(child, url.replace(/\/$/, ''), metricsUrl, data);
  }

  /** The built server as a host runs it, with journals and replays on SQLite. */
  static coinop(flags: string[] = []): Promise<Subject> {
    return Subject.start('bin/coinop.mjs', [
      '--port',
      '0',
      '--metrics-port',
      '0',
      '--no-rate-limit',
      '--log-level',
      'warn',
      '--max-rooms',
      '10000',
      ...flags,
    ]);
  }

  /** With all its threads. It needs Linux. */
  holdToOneCore(): void {
    execFileSync('taskset', ['--all-tasks', '--cpu-list', '--pid', '0', String(this.child.pid)]);
  }

  async sample(): Promise<Sample> {
    const metrics = await (await fetch(this.metricsUrl)).text();
    const buckets = [...metrics.matchAll(/lateness_seconds_bucket\{le="(.*)"\} (\d+)/g)];
    this.child.send('sample');
    const [totals] = await once(this.child, 'message');
    const lateness = buckets.map(([, bound, ticks]) => [
      bound === '+Inf' ? Infinity : 1000 * Number(bound),
      Number(ticks),
    ]);
    return { ...totals, atMs: performance.now(), lateness };
  }

  async stop(): Promise<void> {
    this.child.disconnect();
    await once(this.child, 'exit');
    rmSync(this.data, { recursive: true, force: true });
  }
}

/** The bound of the bucket that holds the 99th percentile of the ticks between two samples. */
export function latenessP99Ms(before: Sample, after: Sample): number {
  const counts = after.lateness.map(([boundMs, ticks], index) => ({
    boundMs,
    ticks: ticks - (before.lateness[index]?.[1] ?? 0),
  }));
  const total = counts.at(-1)?.ticks ?? 0;
  return total > 0 ? (counts.find(({ ticks }) => ticks >= 0.99 * total)?.boundMs ?? Infinity) : Number.NaN;
}
