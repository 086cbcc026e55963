import type { Entry } from '@coinop/shared/engine/journal';
import type { Match } from '@coinop/shared/engine/match';
import type { Result } from '@coinop/shared/protocol/room';
import type { Clock } from '../clock';
import type { Batch } from '../store/batch';
import type { Source } from '../store/scribe';
import type { MatchRecord } from './match-record';

const checkpointEverySeconds = 5;

/** Keeps what a match has not stored yet, and hands it over with each write. */
export class JournalKeeper implements Source {
  private entries: Entry[] = [];
  private storedTick: number;
  private checkpointTick: number;
  private recordChanged: boolean;
  private result: Result | null = null;
  private finished = false;

  /** `seq` is the number of the next journal row. A rebuilt match has an epoch above 1. */
  constructor(
    private readonly record: MatchRecord,
    private readonly match: Match,
    private readonly epoch: number,
    private seq: number,
    private readonly clock: Clock,
  ) {
    this.storedTick = this.checkpointTick = match.tick;
    this.recordChanged = epoch === 1;
  }

  add(entry: Entry): void {
    this.entries.push(entry);
  }

  noteRecordChanged(): void {
    this.recordChanged = true;
  }

  /** The next write is the last. An abandoned match leaves nothing behind. */
  end(result: Result): void {
    this.result = result;
  }

  collect(batch: Batch): void {
    const { record, match, result } = this;
    const match_id = record.id;
    if (this.finished) return;
    this.finished = result !== null;
    if (result?.result === 'abandoned') {
      batch.abandoned.push(match_id);
      return;
    }
    const at = this.clock.dateMs();
    const turns = match.game.timing === 'turn';
    const moved = this.entries.length > 0 || (match.tick > this.storedTick && (!turns || result !== null));
    if (this.seq === 0) {
      for (const [seat, { profile }] of record.seats.entries()) {
        if (profile) batch.participants.push({ profile_id: profile, match_id, seat, at });
      }
    }
    if (!moved && !result && !this.recordChanged) return;
    batch.journal.push({ match_id, seq: this.seq++, tick: match.tick, data: JSON.stringify(this.entries) });
    this.entries = [];
    this.storedTick = match.tick;

    // A turn game keeps every turn's state, since that is all that later rules can carry on from.
    if (!result && (turns || match.tick - this.checkpointTick >= checkpointEverySeconds * match.game.ticksPerSecond)) {
      batch.checkpoints.set(match_id, {
        match_id,
        seq: this.seq,
        data: JSON.stringify({ tick: match.tick, state: match.state }),
      });
      this.checkpointTick = match.tick;
    }
    if (result || this.recordChanged) {
      const status = result ? 'ended' : 'running';
      const data = JSON.stringify(record);
      batch.matches.set(match_id, {
        id: match_id,
        room_id: record.room,
        status,
        epoch: this.epoch,
        attempts: 0,
        data,
        updated_at: at,
      });
      this.recordChanged = false;
    }
    if (result) batch.results.push({ match_id, at, data: JSON.stringify(result) });
  }
}
