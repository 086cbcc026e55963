import { en } from '@coinop/shared/i18n/translate';
import type { StorageStatus } from '@coinop/shared/protocol/admin';
import { Refused } from '@coinop/shared/protocol/errors';
import { type Cursor, measureData, measureDisk, measureReplays, pruneResults } from '../store/storage';
import type { Store } from '../store/store';
import type { Settings } from '../system/settings';
import type { Library } from './library';

/** Games and profiles stop short of the bound, so that nobody can end all play by saving games. */
const keepingShare = 0.9;
const maxPrunesAtOnce = 40;

/** Keeps all that is not a replay within `--max-data-mb`. Between measurements it counts what it has let in. */
export class Quota {
  status: StorageStatus;
  private cursor: Cursor | null = null;

  constructor(
    private readonly store: Pick<Store, 'db' | 'engine'>,
    private readonly library: Pick<Library, 'measure'>,
    { maxDataMb, maxReplayMb }: Pick<Settings, 'maxDataMb' | 'maxReplayMb'>,
  ) {
    const bounded = (megabytes: number): StorageStatus['data'] => ({ bytes: 0, maxBytes: megabytes * 2 ** 20 });
    this.status = { data: bounded(maxDataMb), replays: bounded(maxReplayMb), diskBytes: 0, largest: [] };
  }

  /** Why no room can open, or null. */
  get refusal(): Refused | null {
    const { bytes, maxBytes } = this.status.data;
    return bytes >= maxBytes ? noSpace() : null;
  }

  /** Call before keeping something for a player. Throws `Refused`. */
  admit(bytes: number): void {
    const { data } = this.status;
    if (data.bytes + bytes > keepingShare * data.maxBytes) throw noSpace();
    data.bytes += bytes;
  }

  async measure(): Promise<void> {
    const { db } = this.store;
    const { bytes, largest } = await this.library.measure(db);
    const { data, replays } = this.status;
    this.status = {
      data: { ...data, bytes: bytes + (await measureData(db)) },
      replays: { ...replays, bytes: await measureReplays(db) },
      diskBytes: await measureDisk(this.store),
      largest,
    };
  }

  /** Deletes a few spare results, and many once space is short. */
  async prune(): Promise<void> {
    const isShort = (): boolean => this.status.data.bytes > keepingShare * this.status.data.maxBytes;
    for (let round = 0; round < maxPrunesAtOnce; round++) {
      const { deleted, next } = await pruneResults(this.store.db, this.cursor, isShort());
      this.cursor = next;
      if (deleted > 0 && isShort()) await this.measure();
      if (!next || !isShort()) return;
    }
  }
}

function noSpace(): Refused {
  return new Refused('server-full', en('This arcade has run out of storage. Tell whoever runs it.'));
}
