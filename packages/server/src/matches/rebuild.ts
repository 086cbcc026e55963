import type { Game } from '@coinop/shared/engine/game';
import { checkpointSchema, entrySchema } from '@coinop/shared/engine/journal';
import { Match } from '@coinop/shared/engine/match';
import { policiesOf } from '@coinop/shared/engine/policies';
import * as z from 'zod';
import { isLaterFormat, readJson } from '../store/json';
import type { StoredMatch } from '../store/matches';
import type { Catalog } from './catalog';
import type { MatchStart } from './journal-writer';
import { type MatchRecord, matchRecordSchema, parseMatchRecord, setupOf, storedMatchSchema } from './match-record';

/** A match that may have taken its process down this often in a row is not tried again. */
const maxCrashes = 3;

const journalSchema = z.array(entrySchema);

/** Whether a stored match has a format, rules or a game that this release has yet to learn. */
export function needsNewerRelease(data: string, catalog: Catalog): boolean {
  const record = readJson(storedMatchSchema, data);
  if (!record) return isLaterFormat(matchRecordSchema, data);
  return record.rulesVersion > (catalog.find(record.choice.game)?.rulesVersion ?? 0);
}

/** Brings a stored match back. Returns null if its rules have changed under it, and throws if it does not play. */
export function rebuild(stored: StoredMatch, catalog: Catalog): MatchStart | null {
  const { checkpoint, nextSeq: seq, journalBytes } = stored;
  const { room_id, round, epoch, attempts, data } = stored.row;
  // This very rebuild has been counted already.
  const row = { room_id, round, epoch, attempts: attempts - 1 };
  if (row.attempts >= maxCrashes) throw new Error(`Its process has gone down ${maxCrashes} times in a row.`);
  const record = parseMatchRecord(data);
  const game = catalog.find(record.choice.game);
  const from = checkpoint
    ? checkpointSchema.parse(JSON.parse(checkpoint.data))
    : structuredClone(record.start?.checkpoint);
  if (game?.rulesVersion !== record.rulesVersion) {
    if (!game || !policiesOf(game).canBeSaved || !from) return null;
    const upgraded = carryOver(game, record, { checkpoint: from, seq });
    const match = new Match(game, setupOf(upgraded), record.seed, structuredClone(upgraded.start?.checkpoint));
    return { record: upgraded, match, row, seq, journalBytes };
  }
  const match = new Match(game, setupOf(record), record.seed, from);
  match.replay(journalSchema.parse(JSON.parse(stored.journal)), stored.endTick ?? match.tick);
  match.takeAnnouncements();
  return { record, match, row, seq, journalBytes };
}

/** A saved run goes on under the new rules from its last turn, which is where its replay will begin. */
function carryOver(
  game: Game,
  record: MatchRecord,
  { checkpoint, seq }: NonNullable<MatchRecord['start']>,
): MatchRecord {
  const state = game.upgrade ? game.upgrade(checkpoint.state, record.rulesVersion) : checkpoint.state;
  return { ...record, rulesVersion: game.rulesVersion, start: { checkpoint: { tick: checkpoint.tick, state }, seq } };
}
