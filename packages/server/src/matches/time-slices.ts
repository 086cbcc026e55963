import { setImmediate } from 'node:timers/promises';

/** Jobs that share a thread each run this long at a time, so that a long one delays no short one. */
const sliceMs = 10;

/** Runs the steps to their end. `check` is called between slices with the time that they have had, and may throw. */
export async function inTimeSlices<Value>(
  steps: Generator<void, Value>,
  check = (_spentMs: number) => {},
): Promise<Value> {
  for (let spentMs = 0; ; spentMs += sliceMs) {
    check(spentMs);
    for (const untilMs = performance.now() + sliceMs; performance.now() < untilMs; ) {
      const step = steps.next();
      if (step.done) return step.value;
    }
    await setImmediate();
  }
}
