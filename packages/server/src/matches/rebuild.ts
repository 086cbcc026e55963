import type { Game } from '@coinop/shared/engine/game';
import { checkpointSchema, entrySchema } from '@coinop/shared/engine/journal';
import { Match } from '@coinop/shared/engine/match';
import * as z from 'zod';
import { isLaterFormat, readJson } from '../store/json';
import type { StoredMatch } from '../store/matches';
import type { Catalog } from './catalog';
import type { MatchStart } from './live-match';
import { type MatchRecord, matchRecordSchema, setupOf } from './match-record';
import { unratedBecause } from './results';

/** Rebuilds that took the whole process down with them, after which a match is not tried again. */
const maxAttempts = 3;

const journalSchema = z.array(entrySchema);

/** Whether a stored match has a format, rules or a game that this release has yet to learn. */
export function needsNewerRelease(data: string, catalog: Catalog): boolean {
  const record = readJson(matchRecordSchema, data);
  if (!record) return isLaterFormat(matchRecordSchema, data);
  return record.rulesVersion > (catalog.find(record.choice.game)?.rulesVersion ?? 0);
}

/** Brings a stored match back. Returns null if its rules have changed under it, and throws if it does not play. */
export function rebuild(stored: StoredMatch, catalog: Catalog): MatchStart | null {
  const { row, checkpoint, nextSeq: seq } = stored;
  if (row.attempts > maxAttempts) throw new Error(`It has been tried ${maxAttempts} times.`);
  const record = matchRecordSchema.parse(JSON.parse(row.data));
  const game = catalog.find(record.choice.game);
  const from = checkpoint ? checkpointSchema.parse(JSON.parse(checkpoint.data)) : null;
  if (game?.rulesVersion !== record.rulesVersion) {
    if (game?.timing !== 'turn' || !from) return null;
    const upgraded = carryOver(game, record, { checkpoint: from, seq });
    return {
      record: upgraded,
      match: new Match(game, setupOf(upgraded), record.seed, structuredClone(upgraded.start?.checkpoint)),
      epoch: row.epoch,
      seq,
    };
  }
  const match = new Match(game, setupOf(record), record.seed, from);
  match.replay(journalSchema.parse(JSON.parse(stored.journal)), stored.endTick ?? match.tick);
  match.takeAnnouncements();
  return { record, match, epoch: row.epoch, seq };
}

/** A saved run goes on under the new rules from its last turn, which is where its replay will begin. */
function carryOver(
  game: Game,
  record: MatchRecord,
  { checkpoint, seq }: NonNullable<MatchRecord['start']>,
): MatchRecord {
  const state = game.upgrade ? game.upgrade(checkpoint.state, record.rulesVersion) : checkpoint.state;
  const start = { checkpoint: { tick: checkpoint.tick, state }, seq };
  return { ...record, rulesVersion: game.rulesVersion, unrated: unratedBecause.upgrade, start };
}
