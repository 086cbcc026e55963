import { closeCodes } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import type { Room } from './room';
import type { Member } from './room-record';
import { nextHost } from './roster';

/** How long a member can be away before each of these is lost. A seat in a running match is never lost. */
const keptForMs = { hostRole: 20_000, playerRole: 60_000, membership: 30 * 60_000 };

/** Looks after one room as time passes: who is host, who still has a place, and whether anyone is left. */
export class Caretaker {
  private readonly seenAtMs = new WeakMap<Member, number>();

  constructor(
    readonly room: Room,
    private occupiedAtMs: number,
  ) {}

  /** Call a few times a second. Returns true when the room has been empty for too long. */
  tend(nowMs: number): boolean {
    const { room } = this;
    const { record } = room;
    const occupied = room.isOccupied;
    if (occupied) this.occupiedAtMs = nowMs;
    room.takeAttendance();
    for (const member of record.members) {
      if (!member.tokenHash) continue;
      // With everyone gone, nobody is waiting for a place, so nobody loses one.
      if (!occupied || room.isPresent(member.id) || !this.seenAtMs.has(member)) this.seenAtMs.set(member, nowMs);
      else this.tendAbsent(member, nowMs - (this.seenAtMs.get(member) ?? nowMs));
    }
    if (record.host === null) this.passHostRole();
    const deserted = !record.members.some(({ tokenHash }) => tokenHash) && !room.live?.isOver;
    return deserted || nowMs - this.occupiedAtMs >= limits.emptyRoomMinutes * 60_000;
  }

  /** Someone has been let in, and is about to connect. */
  expectVisitor(nowMs: number): void {
    this.occupiedAtMs = nowMs;
  }

  private tendAbsent(member: Member, awayMs: number): void {
    const { room } = this;
    if (room.record.host === member.id && awayMs >= keptForMs.hostRole) this.passHostRole();
    if ((room.live?.seatOf(member.id) ?? null) !== null) return;
    if (awayMs >= keptForMs.membership) {
      room.remove(member, closeCodes.left, 'You were away for too long.');
    } else if (awayMs >= keptForMs.playerRole && member.role === 'player') {
      Object.assign(member, { role: 'spectator', queued: true, ready: false });
      room.changed();
    }
  }

  private passHostRole(): void {
    const heir = nextHost(this.room.record, (id) => this.room.isPresent(id));
    if (!heir) return;
    this.room.record.host = heir.id;
    this.room.changed();
  }
}
