import { resultSchema } from '@coinop/shared/protocol/room';
import type { Logger } from 'pino';
import { messageOf } from '../failure';
import { deleteMatches } from '../store/batch';
import { endedMatch, readJournal, setAside } from '../store/matches';
import { addRecord } from '../store/records';
import type { Db } from '../store/tables';
import type { Catalog } from './catalog';
import { matchRecordSchema } from './match-record';
import { needsNewerRelease } from './rebuild';
import type { ReplayOrder } from './replay-builder';

/**
 * Turns each finished match's journal into a replay, off the tick's thread, and only then enters its record.
 * Any process may do it for any match, as often as it likes: the first to commit wins.
 * A match of a newer release is left waiting for a process of that release.
 */
export class Archivist {
  private readonly jobs = new Map<string, Promise<void>>();
  private last: Promise<void> = Promise.resolve();
  private stopped = false;

  constructor(
    private readonly db: Db,
    private readonly catalog: Catalog,
    private readonly build: (order: ReplayOrder) => Promise<Uint8Array>,
    private readonly log: Logger,
  ) {}

  get isBusy(): boolean {
    return this.jobs.size > 0;
  }

  /** Does nothing for a match that is not waiting. It never rejects: what the database refused is tried again later. */
  archive(id: string): Promise<void> {
    const queued = this.jobs.get(id);
    if (queued) return queued;
    this.last = this.last
      .then(() => (this.stopped ? undefined : this.run(id)))
      .catch((error: unknown) => {
        if (!this.stopped) this.log.warn({ match: id, cause: messageOf(error) }, 'cannot store a replay yet');
      })
      .finally(() => this.jobs.delete(id));
    this.jobs.set(id, this.last);
    return this.last;
  }

  /** Resolves when the matches that are waiting now have been dealt with. */
  settled(): Promise<void> {
    return this.last;
  }

  stop(): void {
    this.stopped = true;
  }

  private async run(id: string): Promise<void> {
    const ended = await endedMatch(this.db, id);
    if (!ended || needsNewerRelease(ended.match, this.catalog)) return;
    const { at } = ended;
    const record = matchRecordSchema.parse(JSON.parse(ended.match));
    const rows = await readJournal(this.db, id, record.start?.seq ?? 0);
    const order = { ...ended, journal: rows.map(({ data }) => data), endTick: rows.at(-1)?.tick ?? 0, endedAt: at };
    const bytes = await this.build(order).catch((error: unknown) => {
      if (this.stopped) throw error;
      this.log.error({ match: id, cause: messageOf(error) }, 'a match has no replay and sets no record');
    });
    if (!bytes) return setAside(this.db, id);

    const result = resultSchema.parse(JSON.parse(ended.result));
    await this.db.transaction().execute(async (db) => {
      if ((await deleteMatches(db, [id])) === 0) return;
      await db.insertInto('replays').values({ match_id: id, at, size: bytes.length, bytes }).execute();
      if (result.record === null) return;
      const { game, mode, content, seats } = result;
      const board = { game, mode, players: seats.length, rulesVersion: record.rulesVersion, content };
      const entry = { match: id, names: seats.map(({ name }) => name), record: result.record, at };
      await addRecord(db, board, entry, this.catalog.mode(this.catalog.game(game), mode).ranking.best);
    });
  }
}
