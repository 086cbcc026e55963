import { setImmediate } from 'node:timers/promises';

/** Jobs that share a thread take turns this long, so that a long one delays no short one. */
const turnMs = 10;

/** Runs the steps to their end. `check` is called between turns with the time that they have had, and may throw. */
export async function inTurns<Value>(steps: Generator<void, Value>, check = (_spentMs: number) => {}): Promise<Value> {
  for (let spentMs = 0; ; spentMs += turnMs) {
    check(spentMs);
    for (const untilMs = performance.now() + turnMs; performance.now() < untilMs; ) {
      const step = steps.next();
      if (step.done) return step.value;
    }
    await setImmediate();
  }
}
