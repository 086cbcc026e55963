import { limits } from '@coinop/shared/protocol/limits';

/** The weight of the newest measurement. With four a second, the last second or so counts. */
const smoothing = 0.3;

/** What one room costs, as shares of the thread's time, and what its spectators may still be sent. */
export class RoomCost {
  /** For ticks, bots and players' snapshots. */
  playShare = 0;
  spectatorShare = 0;
  /** Added to as the work is done. */
  playMs = 0;
  spectatorMs = 0;
  private spectatorBytes = 0;
  private refilledAtMs: number;

  constructor(private measuredAtMs: number) {
    this.refilledAtMs = measuredAtMs;
  }

  /** Call a few times a second. */
  measure(nowMs: number): void {
    const elapsedMs = nowMs - this.measuredAtMs;
    if (elapsedMs <= 0) return;
    this.playShare += smoothing * (this.playMs / elapsedMs - this.playShare);
    this.spectatorShare += smoothing * (this.spectatorMs / elapsedMs - this.spectatorShare);
    [this.playMs, this.spectatorMs, this.measuredAtMs] = [0, 0, nowMs];
  }

  /** Counts what was sent, and says whether there may be more. A tenth of a second's worth can be saved up. */
  sentToSpectators(bytes: number, nowMs: number): boolean {
    const paidBytes = ((nowMs - this.refilledAtMs) * limits.spectatorBytesPerSecond) / 1000;
    this.spectatorBytes = Math.max(0, this.spectatorBytes - paidBytes) + bytes;
    this.refilledAtMs = nowMs;
    return this.spectatorBytes < limits.spectatorBytesPerSecond / 10;
  }
}
