import { en } from '@coinop/shared/i18n/translate';
import { recordHolders } from '@coinop/shared/protocol/credit';
import { Refused } from '@coinop/shared/protocol/errors';
import type { Result } from '@coinop/shared/protocol/room';
import pLimit from 'p-limit';
import type { Logger } from 'pino';
import { insertNew } from '../store/bulk';
import {
  countAttempt,
  deleteMatches,
  type EndedMatch,
  matchesEndedBefore,
  readEndedMatch,
  readJournal,
  setAside,
} from '../store/matches';
import type { Moment } from '../store/moment';
import { rateMatch } from '../store/ratings';
import { addRecord, type NewRecord } from '../store/records';
import { outdatedReplays, readReplayFile, replaceReplay } from '../store/replays';
import { namesOnRecord, parseResult } from '../store/results';
import type { Db } from '../store/tables';
import { messageOf } from '../system/failure';
import { award, type Earned } from './achievements';
import type { Catalog } from './catalog';
import { parseMatchRecord } from './match-record';
import { needsNewerRelease } from './rebuild';
import type { BuiltReplay, ReplayOrder } from './replay-builder';
import type { TakeoverOrder } from './takeover-builder';

/** Each is in memory while it is built. Long matches wait apart, so that no number of them keeps a short one out. */
export const replaysAtOnce = { short: 12, long: 2 };
const longFromMs = 10 * 60_000;
/** A match that has taken the thread down this often is the cause, and not a bystander. */
const maxAttempts = 5;
const waitingTakeovers = 32;

function faultOf(built: BuiltReplay): string {
  return 'fault' in built ? built.fault : 'Something else was built.';
}

/**
 * Turns each finished match's journal into a replay, off the tick's thread, and only then enters its record.
 * Any process may do it for any match, as often as it likes: the first to commit wins.
 * A match of a newer release is left waiting for a process of that release.
 */
export class ReplayQueue {
  private readonly underWay = new Map<string, Promise<void>>();
  private readonly lanes = {
    short: pLimit(replaysAtOnce.short),
    long: pLimit(replaysAtOnce.long),
    masked: pLimit(2),
    takeovers: pLimit(4),
    files: pLimit(1),
  };
  private readonly long = new Set<string>();
  private isStopped = false;

  constructor(
    private readonly db: Db,
    private readonly catalog: Catalog,
    private readonly build: (order: ReplayOrder) => Promise<BuiltReplay>,
    private readonly log: Logger,
  ) {}

  /** Builds the match's replay if it is due. It never rejects: `catchUp` tries again what has failed. */
  add(id: string): Promise<void> {
    const job =
      this.underWay.get(id) ??
      this.archive(id)
        .catch((error: unknown) => {
          if (!this.isStopped) this.log.warn({ match: id, cause: messageOf(error) }, 'cannot store a replay yet');
        })
        .finally(() => {
          this.underWay.delete(id);
          this.long.delete(id);
        });
    this.underWay.set(id, job);
    return job;
  }

  /** Resolves when all that have been added are dealt with, but for those known to be long. */
  async shortOnesDone(): Promise<void> {
    await Promise.all([...this.underWay].flatMap(([id, job]) => (this.long.has(id) ? [] : job)));
  }

  /** Takes on those that ended before then and still have no replay, one at a time in case one is a cause of crashes. */
  async catchUp(beforeMs: number): Promise<void> {
    await this.rename();
    for (const id of await matchesEndedBefore(this.db, beforeMs)) if (!this.underWay.has(id)) await this.add(id);
  }

  /** A replay's file, if it has one. With `shown` it is a copy that holds that result, and the stored one stays. */
  async read(id: string, shown?: Result): Promise<Buffer | undefined> {
    await this.rename(id);
    const file = await readReplayFile(this.db, id);
    if (!file || !shown) return file;
    const built = await this.lanes.masked(() => this.build({ make: 'renamed', file, result: JSON.stringify(shown) }));
    return 'file' in built ? Buffer.from(built.file) : undefined;
  }

  /** Throws `Refused` with the cause. */
  async rewind(order: Omit<TakeoverOrder, 'make'>): Promise<Moment> {
    const lane = this.lanes[order.isOwn ? 'takeovers' : 'files'];
    if (lane.pendingCount >= waitingTakeovers)
      throw new Refused('server-full', en('The server is busy with other replays. Try again in a moment.'));
    const built = await lane(() => this.build({ make: 'takeover', ...order }));
    if ('moment' in built) return built.moment;
    throw new Refused('bad-request', ('fault' in built && built.phrase) || faultOf(built));
  }

  /** Writes replays again whose results have had a name changed: all of them, or just one. */
  private async rename(only?: string): Promise<void> {
    for (const { id, result } of await outdatedReplays(this.db, only)) {
      const file = await readReplayFile(this.db, id);
      const built = file && (await this.build({ make: 'renamed', file, result }));
      await replaceReplay(this.db, id, result, built && 'file' in built ? built.file : null);
    }
  }

  stop(): void {
    this.isStopped = true;
  }

  private async archive(id: string): Promise<void> {
    const ended = this.isStopped ? undefined : await readEndedMatch(this.db, id);
    if (!ended || needsNewerRelease(ended.match, this.catalog)) return;
    if (parseResult(ended.result).durationMs >= longFromMs) this.long.add(id);
    await this.lanes[this.long.has(id) ? 'long' : 'short'](async () => {
      const built = await this.buildFrom(ended);
      if ('file' in built) return this.store(ended, built.file, built.earned);
      this.log.error({ match: id, cause: faultOf(built) }, 'a match has no replay and sets no record');
      await setAside(this.db, id);
    });
  }

  private async buildFrom({ id, match, result, at, attempts }: EndedMatch): Promise<BuiltReplay> {
    if (attempts >= maxAttempts) return { fault: `Building it has failed ${maxAttempts} times.` };
    const { journal, endTick } = await readJournal(this.db, id, parseMatchRecord(match).start?.seq ?? 0);
    try {
      return await this.build({ make: 'new', match, result, journal, endTick: endTick ?? 0, endedAt: at });
    } catch (error) {
      if (!this.isStopped) await countAttempt(this.db, id);
      throw error;
    }
  }

  private store(ended: EndedMatch, bytes: Uint8Array, earned: Earned = []): Promise<void> {
    const { id, at } = ended;
    return this.db.transaction().execute(async (db) => {
      if ((await deleteMatches(db, [id])).length === 0) return;
      await insertNew(db, 'replays', [{ match_id: id, at, size: bytes.length, bytes }]);
      const result = parseResult(ended.result);
      const record = this.recordOf(ended, result);
      if (record) await addRecord(db, record);
      if (result.movesRatings) await rateMatch(db, result);
      // Anyone could make a game that gives everything away.
      if (!result.content || this.catalog.isStock(result.content.hash)) await award(db, result, earned, at);
    });
  }

  private recordOf(ended: EndedMatch, result: Result): NewRecord | null {
    const { game, mode, content, seats, record, daily } = result;
    if (record === null) return null;
    return {
      board: { game, mode, players: seats.length, rulesVersion: parseMatchRecord(ended.match).rulesVersion, content },
      entry: { match: ended.id, names: namesOnRecord(result), record, at: ended.at },
      best: this.catalog.mode(this.catalog.game(game), mode).ranking.best,
      daily,
      holders: recordHolders(result),
    };
  }
}
