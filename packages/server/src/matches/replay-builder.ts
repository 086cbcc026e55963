import type { Game } from '@coinop/shared/engine/game';
import { resultSchema } from '@coinop/shared/protocol/room';
import { writeReplay } from '@coinop/shared/replay/file';
import { recordMatch } from '@coinop/shared/replay/recorder';
import { disagreement } from '@coinop/shared/replay/verify';
import { frameLayoutOf } from '@coinop/shared/snapshot/frames';
import { matchRecordSchema, setupOf } from './match-record';
import { parseJournal } from './rebuild';

/** A finished match as the database has it, still in JSON so that the main thread need not parse it. */
export interface ReplayOrder {
  match: string;
  result: string;
  journal: string[];
  endTick: number;
  endedAt: number;
}

/** Plays the journal again to record it, which also proves the result. Throws if the two disagree. */
export function buildReplay(games: readonly Game[], order: ReplayOrder): Promise<Uint8Array> {
  const record = matchRecordSchema.parse(JSON.parse(order.match));
  const result = resultSchema.parse(JSON.parse(order.result));
  const game = games.find(({ id }) => id === record.choice.game);
  if (game?.rulesVersion !== record.rulesVersion) throw new Error('The rules have changed since the match.');
  const { endTick, endedAt } = order;
  const setup = setupOf(record);
  const proof = { seed: record.seed, start: record.start?.checkpoint ?? null, journal: parseJournal(order.journal) };
  const { outcome, recording, stride } = recordMatch(game, { setup, endTick }, proof);
  const difference = disagreement(result, outcome);
  if (difference) throw new Error(`The result does not hold: ${difference}.`);
  const { rulesVersion, ticksPerSecond } = game;
  const header = { rulesVersion, ticksPerSecond, endedAt, endTick, stride, setup, result, layout: frameLayoutOf(game) };
  return writeReplay({ header, proof: new TextEncoder().encode(JSON.stringify(proof)), recording });
}
