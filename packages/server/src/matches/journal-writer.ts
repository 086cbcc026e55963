import type { Entry } from '@coinop/shared/engine/journal';
import type { Match } from '@coinop/shared/engine/match';
import { policiesOf } from '@coinop/shared/engine/policies';
import type { Result } from '@coinop/shared/protocol/room';
import type { Batch } from '../store/batch';
import type { Tables } from '../store/tables';
import type { MatchRecord } from './match-record';

const checkpointEverySeconds = 5;

/** A match at the point from which it is to run: new, or rebuilt from the database. */
export interface MatchStart {
  record: MatchRecord;
  match: Match;
  row: MatchRow;
  /** The number of the next journal row. */
  seq: number;
  journalBytes: number;
}

/** What can change in a running match's row. */
export type MatchRow = Pick<Tables['matches'], 'room_id' | 'round' | 'epoch' | 'attempts'>;

/** Keeps what a match has not stored yet, and hands it over with each write. */
export class JournalWriter {
  private readonly record: MatchRecord;
  private readonly match: Match;
  private row: MatchRow;
  private seq: number;
  /** Each as JSON. */
  private entries: string[] = [];
  private storedTick: number;
  private checkpointTick: number;
  private isRowDue = true;
  private state: { is: 'running' } | { is: 'ended'; result: Result } | { is: 'stored' } = { is: 'running' };

  constructor({ record, match, row, seq }: MatchStart) {
    [this.record, this.match, this.row, this.seq] = [record, match, row, seq];
    this.storedTick = this.checkpointTick = match.tick;
  }

  /** Returns the entry's size. */
  add(entry: Entry): number {
    const text = JSON.stringify(entry);
    this.entries.push(text);
    return text.length + 1;
  }

  changeRow(changes: Partial<MatchRow>): void {
    this.row = { ...this.row, ...changes };
    this.isRowDue = true;
  }

  /** The next write is the last. An abandoned match leaves nothing behind. */
  end(result: Result): void {
    this.state = { is: 'ended', result };
  }

  /** If the game's state cannot be written as JSON, it throws and leaves the batch as it was. */
  collect(batch: Batch, at: number): void {
    const { state, record, match } = this;
    const match_id = record.id;
    if (state.is === 'stored') return;
    const result = state.is === 'ended' ? state.result : null;
    if (result) this.state = { is: 'stored' };
    if (result?.result === 'abandoned') {
      batch.abandoned.push(match_id);
      return;
    }
    // A run keeps every turn's state, since that is all that later rules can carry on from. Mere waiting is not stored.
    const { canBeSaved } = policiesOf(match.game);
    const hasMoved = this.entries.length > 0 || (match.tick > this.storedTick && !canBeSaved);
    if (!hasMoved && !result && !this.isRowDue) return;

    const { tick } = match;
    if (!result && (canBeSaved || tick - this.checkpointTick >= checkpointEverySeconds * match.game.ticksPerSecond)) {
      const data = JSON.stringify({ tick, state: match.state });
      batch.checkpoints.set(match_id, { match_id, seq: this.seq + 1, data });
      this.checkpointTick = tick;
    }
    batch.journal.push({ match_id, seq: this.seq++, tick, data: `[${this.entries.join()}]` });
    this.entries = [];
    this.storedTick = tick;

    if (result || this.isRowDue) {
      batch.matches.set(match_id, {
        ...this.row,
        ...(result ? { status: 'ended', attempts: 0 } : { status: 'running' }),
        id: match_id,
        content: record.choice.content?.hash ?? null,
        data: JSON.stringify(record),
        updated_at: at,
      });
      this.isRowDue = false;
    }
    if (result) batch.results.push({ result, at });
  }
}
