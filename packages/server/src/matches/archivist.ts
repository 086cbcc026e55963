import { resultSchema } from '@coinop/shared/protocol/room';
import type { Logger } from 'pino';
import { messageOf } from '../failure';
import { deleteMatches, insertNew } from '../store/batch';
import { type EndedMatch, endedMatches, readJournal, setAside } from '../store/matches';
import { addRecords, type NewRecord } from '../store/records';
import { inChunks } from '../store/store';
import type { Db, Tables } from '../store/tables';
import type { Catalog } from './catalog';
import { matchRecordSchema } from './match-record';
import { needsNewerRelease } from './rebuild';
import type { ReplayOrder } from './replay-builder';

/** Their replays are all in memory until the write. */
const matchesPerWrite = 16;

interface Archive {
  replay: Tables['replays'];
  record: NewRecord | null;
}

/**
 * Turns each finished match's journal into a replay, off the tick's thread, and only then enters its record.
 * Any process may do it for any match, as often as it likes: the first to commit wins.
 * A match of a newer release is left waiting for a process of that release.
 */
export class Archivist {
  private readonly waiting = new Set<string>();
  private last: Promise<void> = Promise.resolve();
  private writesDue = 0;
  private stopped = false;

  constructor(
    private readonly db: Db,
    private readonly catalog: Catalog,
    private readonly build: (order: ReplayOrder) => Promise<Uint8Array>,
    private readonly log: Logger,
  ) {}

  get isBusy(): boolean {
    return this.writesDue > 0;
  }

  /** The match waits for the next `catchUp`. Nothing is done for one that has not ended, or has its replay. */
  add(id: string): void {
    this.waiting.add(id);
  }

  /** Deals with all that have been added. It never rejects: what the database refused is added again later. */
  catchUp(): Promise<void> {
    for (const ids of inChunks([...this.waiting], matchesPerWrite)) {
      this.writesDue++;
      this.last = this.last
        .then(() => (this.stopped ? undefined : this.store(ids)))
        .catch((error: unknown) => {
          if (!this.stopped) this.log.warn({ matches: ids, cause: messageOf(error) }, 'cannot store replays yet');
        })
        .finally(() => this.writesDue--);
    }
    this.waiting.clear();
    return this.last;
  }

  archive(id: string): Promise<void> {
    this.add(id);
    return this.catchUp();
  }

  stop(): void {
    this.stopped = true;
  }

  private async store(ids: string[]): Promise<void> {
    const archives = new Map<string, Archive>();
    for (const ended of await endedMatches(this.db, ids)) {
      const archive = needsNewerRelease(ended.match, this.catalog) ? null : await this.prepare(ended);
      if (archive) archives.set(ended.id, archive);
    }
    if (archives.size === 0) return;
    await this.db.transaction().execute(async (db) => {
      const ours = (await deleteMatches(db, [...archives.keys()])).flatMap((id) => archives.get(id) ?? []);
      const [replays, records] = [ours.map(({ replay }) => replay), ours.flatMap(({ record }) => record ?? [])];
      await insertNew(db, 'replays', replays);
      await addRecords(db, records);
    });
  }

  /** A match whose journal does not give its result is set aside. */
  private async prepare({ id, at, ...stored }: EndedMatch): Promise<Archive | null> {
    const { start, rulesVersion } = matchRecordSchema.parse(JSON.parse(stored.match));
    const { journal, endTick } = await readJournal(this.db, id, start?.seq ?? 0);
    const order = { ...stored, journal, endTick: endTick ?? 0, endedAt: at };
    const bytes = await this.build(order).catch(async (error: unknown) => {
      if (this.stopped) throw error;
      this.log.error({ match: id, cause: messageOf(error) }, 'a match has no replay and sets no record');
      await setAside(this.db, id);
    });
    if (!bytes) return null;

    const replay = { match_id: id, at, size: bytes.length, bytes };
    const { game, mode, content, seats, record } = resultSchema.parse(JSON.parse(stored.result));
    if (record === null) return { replay, record };
    const board = { game, mode, players: seats.length, rulesVersion, content };
    const entry = { match: id, names: seats.map(({ name }) => name), record, at };
    return { replay, record: { board, entry, best: this.catalog.mode(this.catalog.game(game), mode).ranking.best } };
  }
}
