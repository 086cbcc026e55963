import type { LiveMatch } from '../matches/live-match';
import type { Batch, RoomRow } from '../store/batch';
import type { Source } from '../store/write-queue';
import type { Clock } from '../system/clock';
import type { Room } from './machine/room';
import type { RoomRecord } from './room-record';

/** Gives the write queue what one room has to store. A room and its matches always go into the same write. */
export class RoomWriter implements Source {
  readonly id: string;
  /** Why the room is no longer held here. It decides what the last write does. */
  closedAs: 'expired' | 'parked' | 'handed-over' | null = null;
  private isFinished = false;
  private callbacks: (() => void)[] = [];
  /** Matches that have left the room, until their last write; and what else goes into the next write. */
  private extras: ((batch: Batch) => void)[] = [];
  private row: Omit<RoomRow, 'updated_at'> | null = null;
  private collected: RoomWriter['row'] = null;
  private storedData = '';
  /** By match, the profiles that have been written, as JSON. */
  private participants = new Map<string, string>();

  constructor(
    private readonly room: Room,
    private readonly running: () => Iterable<LiveMatch>,
    private readonly clock: Clock,
  ) {
    this.id = room.keys.id;
  }

  /** Whether the database has all that the room may be about to tell. A listing is told by the database alone. */
  get isUpToDate(): boolean {
    return !this.closedAs && this.extras.length === 0 && this.currentRow().data === this.storedData;
  }

  get hasNewListing(): boolean {
    return this.currentRow().listing !== (this.collected?.listing ?? null);
  }

  /** Call after every event. */
  invalidate(): void {
    this.row = null;
  }

  /** The match goes into the next write for the last time. */
  addEnded(match: LiveMatch, profiles: readonly (string | null)[]): void {
    this.extras.push((batch) => {
      match.collect(batch);
      this.collectParticipants(batch, match.id, profiles);
    });
  }

  /** A match that could not be rebuilt, and that is not worth keeping. */
  addAbandoned(match: string): void {
    this.extras.push((batch) => batch.abandoned.push(match));
  }

  addParked(record: RoomRecord): void {
    const { id, code, watch } = record;
    const row = { id, code, watch, parked: 1, listing: null, data: JSON.stringify(record) };
    this.extras.push((batch) => batch.rooms.set(id, { ...row, updated_at: this.clock.dateMs() }));
  }

  /** Runs once all that has happened so far is stored, however long that takes. */
  afterNextWrite(then: () => void): void {
    this.callbacks.push(then);
  }

  /** Nothing more of the room is written. */
  discard(): void {
    this.isFinished = true;
  }

  collect(batch: Batch): void {
    // Once its last write is on its way, the room may be restored, and must not be written over.
    if (!this.isFinished) this.collectRoom(batch);
    this.isFinished ||= this.closedAs !== null;
    batch.afterwards.push(...this.callbacks.splice(0));
  }

  private collectRoom(batch: Batch): void {
    // First, since a match whose state cannot be stored ends, and so changes the room.
    for (const match of [...this.running()]) match.collect(batch);
    const extras = this.extras.splice(0);
    for (const extra of extras) extra(batch);
    const [row, before] = [this.currentRow(), this.collected];
    this.collected = row;
    const isSame = before?.data === row.data && before.listing === row.listing;
    if (isSame && extras.length === 0 && !this.closedAs) return;

    const updated_at = this.clock.dateMs();
    batch.rooms.set(this.id, this.closedAs === 'expired' ? null : { ...row, updated_at });
    batch.afterwards.push(() => {
      this.storedData = row.data;
    });
    const written = this.participants;
    this.participants = new Map();
    for (const [match, profiles] of this.room.profiles()) {
      const key = JSON.stringify(profiles);
      this.participants.set(match, key);
      if (written.get(match) !== key) this.collectParticipants(batch, match, profiles);
    }
  }

  private collectParticipants(batch: Batch, match_id: string, profiles: readonly (string | null)[]): void {
    const at = this.clock.dateMs();
    const rows = profiles.flatMap((profile_id, seat) => (profile_id ? [{ profile_id, match_id, seat, at }] : []));
    if (rows.length > 0) batch.participants.set(match_id, rows);
  }

  private currentRow(): Omit<RoomRow, 'updated_at'> {
    if (this.row) return this.row;
    const listing = this.closedAs ? null : this.room.listing();
    const parked = Number(this.closedAs === 'parked');
    this.row = { ...this.room.keys, parked, listing: listing && JSON.stringify(listing), data: this.room.serialize() };
    return this.row;
  }
}
