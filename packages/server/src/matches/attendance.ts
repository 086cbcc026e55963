import type { Control, Seat } from '@coinop/shared/engine/game';
import { at } from '@coinop/shared/engine/lists';
import type { MatchInfo } from '@coinop/shared/protocol/room';
import { isRemote, type SeatRecord } from './match-record';

const standInAfterMs = 3000;
/** After a rebuild, how long the match waits for everyone, and how long absence does not count. */
const graceMs = 10_000;

/** Decides, from who is connected, who works each seat and whether the match may run. */
export class Attendance {
  pause: MatchInfo['pause'];
  readonly controls: Control[];
  private readonly absentMs: number[];
  private updatedAtMs: number;
  private readonly graceUntilMs: number;

  constructor(
    private readonly seats: readonly SeatRecord[],
    private readonly standsIn: boolean,
    rebuilt: boolean,
    nowMs: number,
  ) {
    this.pause = rebuilt ? { cause: 'restart', by: null } : null;
    this.controls = seats.map(() => 'player');
    this.absentMs = seats.map(() => 0);
    this.updatedAtMs = nowMs;
    this.graceUntilMs = rebuilt ? nowMs + graceMs : 0;
  }

  /** The seats that people or outside bots still hold. */
  get held(): Seat[] {
    return [...this.seats.entries()].flatMap(([seat, record]) => (isRemote(record) && !record.quit ? [seat] : []));
  }

  /** Brings `pause` up to date, and returns the seats whose control has changed. */
  update(isPresent: (seat: Seat) => boolean, running: boolean, nowMs: number): Seat[] {
    const { held } = this;
    const present = held.filter(isPresent);
    const countedMs = running && nowMs > this.graceUntilMs ? nowMs - this.updatedAtMs : 0;
    this.updatedAtMs = nowMs;

    const waiting = this.pause?.cause === 'restart' && present.length < held.length;
    if (this.pause?.cause !== 'player' && !(waiting && nowMs < this.graceUntilMs)) {
      this.pause = held.length > 0 && present.length === 0 ? { cause: 'absence', by: null } : null;
    }

    return [...this.seats.keys()].filter((seat) => {
      const record = at(this.seats, seat);
      if (!isRemote(record)) return false;
      const before = at(this.controls, seat);
      const absentMs = before === 'player' ? 0 : at(this.absentMs, seat) + countedMs;
      this.absentMs[seat] = absentMs;
      const replaced = record.quit || (this.standsIn && absentMs >= standInAfterMs);
      this.controls[seat] = present.includes(seat) ? 'player' : replaced ? 'stand-in' : 'away';
      return this.controls[seat] !== before;
    });
  }
}
