import { limits } from '@coinop/shared/protocol/limits';
import type { Logger } from 'pino';
import { type Lease, renewEveryMs } from '../cluster/lease';
import type { ReplayQueue } from '../matches/replay-queue';
import type { Moderation } from '../moderation/moderation';
import type { Quota } from '../moderation/quota';
import type { Directory } from '../rooms/directory';
import type { SocketConnection } from '../socket/socket-connection';
import { deleteWithdrawn } from '../store/contents';
import { dayMs } from '../store/dailies';
import { dayOf } from '../store/records';
import { pruneReplays } from '../store/replays';
import { deleteForgotten } from '../store/rooms';
import { shrink } from '../store/space';
import type { Store } from '../store/store';
import { deleteTakeovers } from '../store/takeovers';
import type { WriteQueue } from '../store/write-queue';
import { type Clock, repeat } from '../system/clock';
import { messageOf } from '../system/failure';
import { type History, sampleEveryMs } from '../system/history';
import type { Load } from '../system/load';
import type { Settings } from '../system/settings';

const everyMs = {
  check: 250,
  journal: 333,
  load: 500,
  moderation: 1000,
  adopt: 2000,
  replays: 10_000,
  prune: 30_000,
  measure: 120_000,
};
/** The process that ran a match has this long to make its replay before any other does. */
const replayWaitMs = 10_000;
const adoptAtOnce = 25;

interface JobParts {
  settings: Pick<Settings, 'maxReplayMb'>;
  store: Store;
  clock: Clock;
  log: Logger;
  load: Load;
  lease: Lease;
  writes: WriteQueue;
  replays: ReplayQueue;
  directory: Directory;
  moderation: Moderation;
  quota: Quota;
  history: History;
  connections: ReadonlySet<SocketConnection>;
}

/** Starts all that a server does by the clock, apart from its ticks. Returns how to stop. */
export function startBackgroundJobs(parts: JobParts): () => void {
  const { store, clock, log, load, lease, writes, replays, directory, connections, moderation, quota, history } = parts;
  let isStopped = false;
  /** A job that fails is done again at its next turn. The write queue has already said so if the database is away. */
  const attempt = (what: string, job: Promise<void>): Promise<void> =>
    job.catch((error: unknown) => {
      log[writes.isHealthy && !isStopped ? 'warn' : 'debug']({ cause: messageOf(error) }, `could not ${what}`);
    });
  const adoptRooms = (): Promise<void> => attempt('adopt rooms', adopt(parts));
  const buildReplays = (waitedMs: number): Promise<void> =>
    attempt('build replays', replays.catchUp(clock.dateMs() - waitedMs));
  const pruneData = (): Promise<void> => attempt('prune old data', prune(parts));

  const stops = [
    repeat(clock, everyMs.check, () => {
      const nowMs = clock.nowMs();
      for (const connection of connections) connection.check(nowMs);
      for (const room of directory.rooms) room.check(nowMs);
    }),
    repeat(clock, everyMs.journal, () => void writes.flushPatiently()),
    repeat(clock, everyMs.load, () => load.sample()),
    // A command, or a process that could not tell this one, may have acted for the operator.
    repeat(clock, everyMs.moderation, () => attempt('read the policy', moderation.refresh())),
    repeat(clock, everyMs.measure, () => attempt('measure the storage', quota.measure())),
    repeat(clock, sampleEveryMs, () => history.add()),
    repeat(clock, everyMs.adopt, adoptRooms),
    repeat(clock, everyMs.replays, () => buildReplays(replayWaitMs)),
    repeat(clock, everyMs.prune, pruneData),
  ];
  if (store.engine === 'postgres') {
    stops.push(repeat(clock, renewEveryMs, () => attempt('renew the lease', lease.renew(!directory.refusal))));
    // Apart from the renewal, which may hang.
    stops.push(repeat(clock, renewEveryMs, () => lease.checkCutOff()));
  }
  void Promise.all([adoptRooms(), buildReplays(0), pruneData()]);
  return () => {
    isStopped = true;
    for (const stop of stops) stop();
  };
}

/** Among several processes each takes a few rooms at a time, so that a dead one's are spread over the rest. */
async function adopt({ directory, lease }: JobParts): Promise<void> {
  while (!directory.refusal) {
    const found = await directory.adoptOrphans(adoptAtOnce);
    if (found < adoptAtOnce || lease.peers.length > 0) return;
  }
}

/** Deletes what has had its time, and gives the space back. */
async function prune({ store: { db, engine }, clock, settings, quota }: JobParts): Promise<void> {
  const dateMs = clock.dateMs();
  await deleteWithdrawn(db, dateMs - limits.withdrawnBoardDays * dayMs);
  await pruneReplays(db, settings.maxReplayMb * 2 ** 20, dayOf(dateMs));
  await deleteForgotten(db, dateMs - limits.savedRunDays * dayMs);
  await deleteTakeovers(db, dateMs - limits.takeoverHours * 3_600_000);
  await quota.prune();
  if (engine === 'sqlite') await shrink(db);
}
