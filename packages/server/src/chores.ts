import { limits } from '@coinop/shared/protocol/limits';
import type { Arcade } from './arcade';
import { repeat } from './clock';
import { renewEveryMs } from './cluster/lease';
import { messageOf } from './failure';
import { matchesEndedBefore } from './store/matches';
import { dayOf } from './store/records';
import { pruneReplays } from './store/replays';
import { deleteForgotten } from './store/rooms';

const everyMs = { check: 250, journal: 333, load: 500, adopt: 2000, archive: 3000, tidy: 30_000 };
const adoptAtOnce = 25;

/** Starts all that a server does by the clock, apart from its ticks. Returns how to stop. */
export function startChores(arcade: Arcade): () => void {
  const { services, directory, lease, load, store } = arcade;
  const { clock, scribe } = services;
  const adoptRooms = (): Promise<void> => attempt(arcade, 'adopt rooms', adopt(arcade));
  const tidyUp = (waitedMs: number): Promise<void> => attempt(arcade, 'tidy up', tidy(arcade, waitedMs));
  const stops = [
    repeat(clock, everyMs.check, () => {
      const nowMs = clock.nowMs();
      for (const connection of arcade.connections) connection.check(nowMs);
      directory.tend(nowMs);
    }),
    repeat(clock, everyMs.journal, () => {
      directory.markMatches();
      void scribe.commit();
    }),
    repeat(clock, everyMs.load, () => load.sample()),
    repeat(clock, everyMs.adopt, adoptRooms),
    repeat(clock, everyMs.archive, () => arcade.archivist.catchUp()),
    repeat(clock, everyMs.tidy, () => tidyUp(everyMs.tidy)),
  ];
  if (store.engine === 'postgres') {
    stops.push(repeat(clock, renewEveryMs, () => attempt(arcade, 'renew the lease', lease.renew(!arcade.refusal))));
    // Apart from the renewal, which may hang.
    stops.push(repeat(clock, renewEveryMs, () => lease.checkCutOff()));
  }
  void adoptRooms();
  void tidyUp(0);
  return () => {
    for (const stop of stops) stop();
  };
}

/** A chore that fails is done again at its next turn. The scribe has already said so if the database is away. */
export async function attempt(arcade: Arcade, what: string, chore: Promise<void>): Promise<void> {
  const { log, scribe } = arcade.services;
  await chore.catch((error: unknown) => {
    const level = scribe.healthy && arcade.state === 'running' ? 'warn' : 'debug';
    log[level]({ cause: messageOf(error) }, `could not ${what}`);
  });
}

/** Among several processes each takes a few rooms at a time, so that a dead one's are spread over the rest. */
async function adopt(arcade: Arcade): Promise<void> {
  while (!arcade.refusal) {
    const found = await arcade.directory.adoptOrphans(adoptAtOnce);
    if (found < adoptAtOnce || arcade.lease.peers.length > 0) return;
  }
}

/** Builds the replays that a process left waiting at least `waitedMs` ago, and deletes what has had its time. */
async function tidy(arcade: Arcade, waitedMs: number): Promise<void> {
  const { db } = arcade.store;
  const dateMs = arcade.services.clock.dateMs();
  for (const id of await matchesEndedBefore(db, dateMs - waitedMs)) await arcade.archivist.archive(id);
  if (arcade.state !== 'running') return;
  await pruneReplays(db, arcade.settings.maxReplayMb * 2 ** 20, dayOf(dateMs));
  await deleteForgotten(db, dateMs - limits.savedRunDays * 86_400_000);
}
