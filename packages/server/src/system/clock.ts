import { performance } from 'node:perf_hooks';

/** Time, handed in so that tests need not wait for it. */
export interface Clock {
  /** Never jumps. For intervals. */
  nowMs(): number;
  /** Since 1970. For what is stored. */
  dateMs(): number;
  /** How long this thread has worked so far. */
  busyMs(): number;
  /** Returns how to cancel. */
  after(delayMs: number, run: () => void): () => void;
  /** How many times as fast as real time matches run. It is 1 outside tests. */
  readonly matchSpeed: number;
}

export function systemClock(matchSpeed = 1): Clock {
  let [last, busyMs] = [readUsage(), 0];
  return {
    matchSpeed,
    nowMs: () => performance.now(),
    dateMs: () => Date.now(),
    busyMs() {
      const usage = readUsage();
      // The event loop also counts as active while another program has the core, so CPU time must agree with it.
      busyMs += Math.min(usage.activeMs - last.activeMs, usage.cpuMs - last.cpuMs);
      last = usage;
      return busyMs;
    },
    after(delayMs, run) {
      if (delayMs <= 0) {
        const immediate = setImmediate(run);
        return () => clearImmediate(immediate);
      }
      const timer = setTimeout(run, Math.ceil(delayMs));
      return () => clearTimeout(timer);
    },
  };
}

function readUsage(): { activeMs: number; cpuMs: number } {
  const { user, system } = process.cpuUsage();
  return { activeMs: performance.eventLoopUtilization().active, cpuMs: (user + system) / 1000 };
}

/** Runs a job again and again, `gapMs` after the last run has finished. Returns how to stop. */
export function repeat(clock: Clock, gapMs: number, run: () => Promise<unknown> | unknown): () => void {
  let stopped = false;
  const again = (): void => {
    if (!stopped) cancel = clock.after(gapMs, step);
  };
  const step = (): void => {
    const running = run();
    if (running instanceof Promise) void running.finally(again);
    else again();
  };
  let cancel = clock.after(gapMs, step);
  return () => {
    stopped = true;
    cancel();
  };
}

/** The promise's value, or `fallback` if it takes too long. The work itself goes on. */
export function within<Value>(clock: Clock, limitMs: number, work: Promise<Value>, fallback: Value): Promise<Value> {
  return new Promise((resolve, reject) => {
    const cancel = clock.after(limitMs, () => resolve(fallback));
    work.then(resolve, reject).finally(cancel);
  });
}
