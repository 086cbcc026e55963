/** What a player's hands did during one tick, in the game's own action names. */
export interface Input {
  /** What is held, oldest first. A tap that began and ended within the tick is included, so that it counts. */
  held: readonly string[];
  /** Every press and release, in order. */
  changes: readonly { action: string; down: boolean }[];
}

const maxWaitingChanges = 256;

/**
 * Sorts presses into ticks by the time at which they happened, not by the frame that noticed them,
 * so that the same keys give the same game at any refresh rate.
 */
export class InputQueue {
  private waiting: { action: string; down: boolean; atMs: number }[] = [];
  private held: readonly string[] = [];
  /** The action of each key, finger or button that is down. Two of them may hold one action. */
  private readonly sources = new Map<string, string>();

  press(source: string, action: string, atMs: number): void {
    if (this.sources.get(source) === action) return;
    this.release(source, atMs);
    if (!this.isDown(action)) this.note(action, true, atMs);
    this.sources.set(source, action);
  }

  release(source: string, atMs: number): void {
    const action = this.sources.get(source);
    this.sources.delete(source);
    if (action !== undefined && !this.isDown(action)) this.note(action, false, atMs);
  }

  releaseAll(atMs: number): void {
    for (const source of [...this.sources.keys()]) this.release(source, atMs);
  }

  /** What `take` would return, leaving it in the queue. */
  peek(untilMs = Infinity): Input {
    const changes = this.waiting.slice(0, this.countUntil(untilMs));
    const held = heldAfter(this.held, changes);
    const taps = changes.filter(({ action, down }) => down && !held.includes(action)).map(({ action }) => action);
    return { held: [...held, ...new Set(taps)], changes };
  }

  take(untilMs = Infinity): Input {
    const input = this.peek(untilMs);
    this.held = heldAfter(this.held, input.changes);
    this.waiting = this.waiting.slice(input.changes.length);
    return input;
  }

  private countUntil(untilMs: number): number {
    const later = this.waiting.findIndex(({ atMs }) => atMs > untilMs);
    return later < 0 ? this.waiting.length : later;
  }

  private isDown(action: string): boolean {
    return [...this.sources.values()].includes(action);
  }

  private note(action: string, down: boolean, atMs: number): void {
    if (this.waiting.length >= maxWaitingChanges) this.take();
    this.waiting.push({ action, down, atMs });
  }
}

function heldAfter(before: readonly string[], changes: Input['changes']): readonly string[] {
  let held = before;
  for (const { action, down } of changes) {
    held = down ? [...held, action] : held.filter((other) => other !== action);
  }
  return held;
}

/** -1, 0 or 1 for two opposite actions. The one pressed last wins, and the other resumes when it is let go. */
export function axis(input: Input, negative: string, positive: string): -1 | 0 | 1 {
  const newest = input.held.findLast((action) => action === negative || action === positive);
  if (newest === undefined) return 0;
  return newest === negative ? -1 : 1;
}
