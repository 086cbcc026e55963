import type { Clock } from '../system/clock';
import type { Load } from '../system/load';
import type { RoomCost } from './room-cost';

/** None of its methods may throw. */
export interface Scheduled {
  /** That of its room, which may have other matches too. */
  readonly cost: RoomCost;
  readonly hasSpectatorsDue: boolean;
  /** Does what is due, and returns when to be called again. */
  advance(nowMs: number): number;
  /** Does what can wait until every match has had its tick. */
  think(): void;
  serveSpectators(goOn: (sentBytes: number) => boolean): void;
}

/** After this much work the scheduler lets messages be read, and then begins again with the cheapest room. */
const sliceMs = 8;
/** Short of a tick, so that a crowd of spectators never keeps messages from being read. */
const spectatorSliceMs = 12;
const sortEveryMs = 250;

/**
 * One timer for every match in the process. It aims at absolute times, so it cannot drift. Ticks come first, the
 * cheapest room's before a costlier one's; then bots; and spectators get the time that is left. So when time runs
 * short, spectators get fewer snapshots, and then the costliest rooms slow down.
 */
export class Scheduler {
  private entries: { match: Scheduled; dueMs: number }[] = [];
  private sortedAtMs = -Infinity;
  private cancel: (() => void) | null = null;

  constructor(
    private readonly clock: Clock,
    private readonly load: Pick<Load, 'spareMs'>,
  ) {}

  get size(): number {
    return this.entries.length;
  }

  add(match: Scheduled): void {
    this.entries = [...this.entries, { match, dueMs: 0 }];
    this.wakeAt(0);
  }

  remove(match: Scheduled): void {
    this.entries = this.entries.filter((entry) => entry.match !== match);
    if (this.entries.length === 0) this.cancel?.();
  }

  private readonly run = (): void => {
    const startMs = this.clock.nowMs();
    if (startMs - this.sortedAtMs >= sortEveryMs) this.sort(startMs);
    const nextMs = this.runTicks(startMs);
    this.runBots(startMs + sliceMs);
    this.serveSpectators(nextMs);
    if (this.entries.length > 0) this.wakeAt(nextMs);
  };

  /** Returns when the next is due, which is now if the slice ran out. */
  private runTicks(startMs: number): number {
    let [nowMs, nextMs] = [startMs, Infinity];
    for (const entry of this.entries) {
      if (entry.dueMs <= nowMs && nowMs - startMs < sliceMs) {
        entry.dueMs = entry.match.advance(nowMs);
        nowMs = this.charge(entry.match, nowMs);
      }
      nextMs = Math.min(nextMs, entry.dueMs);
    }
    return nextMs;
  }

  /** A match whose bots miss their turn here lets them think just before its next tick. */
  private runBots(untilMs: number): void {
    let nowMs = this.clock.nowMs();
    for (const { match } of this.entries) {
      if (nowMs >= untilMs) return;
      match.think();
      nowMs = this.charge(match, nowMs);
    }
  }

  private serveSpectators(nextTickMs: number): void {
    const untilMs = Math.min(nextTickMs, this.clock.nowMs() + spectatorSliceMs);
    for (const { match } of this.entries) {
      if (!match.hasSpectatorsDue) continue;
      const fromMs = this.clock.nowMs();
      if (fromMs >= untilMs) return;
      const goOn = (sentBytes: number): boolean => {
        const nowMs = this.clock.nowMs();
        return match.cost.sentToSpectators(sentBytes, nowMs) && nowMs < untilMs;
      };
      if (goOn(0)) match.serveSpectators(goOn);
      const spentMs = this.clock.nowMs() - fromMs;
      match.cost.spectatorMs += spentMs;
      this.load.spareMs += spentMs;
    }
  }

  /** Returns the time. */
  private charge({ cost }: Scheduled, fromMs: number): number {
    const nowMs = this.clock.nowMs();
    cost.playMs += nowMs - fromMs;
    return nowMs;
  }

  private sort(nowMs: number): void {
    const shareOf = ({ cost }: Scheduled): number => cost.playShare + cost.spectatorShare;
    for (const { match } of this.entries) match.cost.measure(nowMs);
    this.entries = this.entries.toSorted((one, other) => shareOf(one.match) - shareOf(other.match));
    this.sortedAtMs = nowMs;
  }

  private wakeAt(timeMs: number): void {
    this.cancel?.();
    this.cancel = this.clock.after(Math.max(0, timeMs - this.clock.nowMs()), this.run);
  }
}
