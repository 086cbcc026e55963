/** Time, handed in so that tests need not wait for it. */
export interface Clock {
  /** Never jumps. For intervals. */
  nowMs(): number;
  /** Since 1970. For what is stored. */
  dateMs(): number;
  /** Returns how to cancel. */
  after(delayMs: number, run: () => void): () => void;
  /**
   * Like `after`, but the thread sleeps through whatever arrives meanwhile, and reads it all just before `run`. Waking
   * is most of what a message costs, and an intent is not needed before its tick anyway.
   */
  afterDozing(delayMs: number, run: () => void): () => void;
  /** All the time spent dozing, which the event loop takes for work. */
  dozedMs(): number;
}

const neverSet = new Int32Array(new SharedArrayBuffer(4));
let dozedMs = 0;

export const systemClock: Clock = {
  nowMs: () => performance.now(),
  dateMs: () => Date.now(),
  after(delayMs, run) {
    const timer = setTimeout(run, Math.ceil(delayMs));
    return () => clearTimeout(timer);
  },
  afterDozing(delayMs, run) {
    const endMs = performance.now() + delayMs;
    let next = setImmediate(() => {
      const fromMs = performance.now();
      Atomics.wait(neverSet, 0, 0, endMs - fromMs);
      dozedMs += performance.now() - fromMs;
      next = setImmediate(run);
    });
    return () => clearImmediate(next);
  },
  dozedMs: () => dozedMs,
};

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
