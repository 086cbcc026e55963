import type { Profile } from '@coinop/shared/protocol/routes';
import { readRunningOf } from '../store/profiles';
import type { Db } from '../store/tables';
import { shownName } from './machine/names';
import { isSavedRun } from './machine/saved-runs';
import { heldSeats } from './machine/state';
import { readRoomRecord } from './stored-room';

/** A profile's saved runs, from what their rooms last stored. One room has at most one in the list. */
export async function readRunsOf(db: Db, profile: string): Promise<Profile['runs']> {
  const runs = new Map<string, Profile['runs'][number]>();
  for (const { room, match, at } of await readRunningOf(db, profile)) {
    const record = await readRoomRecord(room, async () => match);
    const run = record?.matches
      .filter(isSavedRun)
      .find((each) => heldSeats(each).some((seat) => seat.profile === profile));
    if (!record || !run) continue;
    const names = run.seats.filter(({ status }) => status === 'held').map((seat) => shownName(record, seat));
    runs.set(record.id, { room: record.id, game: run.choice.game, mode: run.choice.mode, names, at });
  }
  return [...runs.values()];
}
