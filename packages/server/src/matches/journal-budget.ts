import type { Refusal, Seat } from '@coinop/shared/engine/game';
import { limits } from '@coinop/shared/protocol/limits';

const overBudget: Refusal = {
  code: 'too-many-intents',
  message: `A seat's intents may take ${limits.journalBytesPerSecond} bytes for each second of play.`,
};

/** Bounds a match's journal. A seat earns its share only while the match runs, so a pause is no time to fill it. */
export class JournalBudget {
  private readonly seats: { leftBytes: number; atMs: number }[] = [];

  /** `playedMs` says how far the match has come. */
  constructor(
    private readonly playedMs: () => number,
    private totalBytes: number,
  ) {}

  get isSpent(): boolean {
    return this.totalBytes >= limits.journalBytes;
  }

  spend(seat: Seat, bytes: number): void {
    this.totalBytes += bytes;
    this.balanceOf(seat).leftBytes -= bytes;
  }

  refusalFor(seat: Seat): Refusal | null {
    return this.balanceOf(seat).leftBytes > 0 ? null : overBudget;
  }

  private balanceOf(seat: Seat): { leftBytes: number } {
    const atMs = this.playedMs();
    this.seats[seat] ??= { leftBytes: limits.journalBurstBytes, atMs };
    const balance = this.seats[seat];
    const earnedBytes = ((atMs - balance.atMs) * limits.journalBytesPerSecond) / 1000;
    balance.leftBytes = Math.min(limits.journalBurstBytes, balance.leftBytes + earnedBytes);
    balance.atMs = atMs;
    return balance;
  }
}
