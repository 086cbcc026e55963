import type { Game } from '@coinop/shared/engine/game';
import { resultSchema } from '@coinop/shared/protocol/room';
import { recordMatch } from '@coinop/shared/replay/recorder';
import { disagreement } from '@coinop/shared/replay/verify';
import { writeReplay } from '@coinop/shared/replay/writer';
import { codecFor } from '@coinop/shared/snapshot/frames';
import { matchRecordSchema, setupOf } from './match-record';

/** A finished match as the database has it, still in JSON so that the main thread need not parse it. */
export interface ReplayOrder {
  match: string;
  result: string;
  journal: string;
  endTick: number;
  endedAt: number;
}

/** Plays the journal again to record it, which also proves the result. Throws if the two disagree. */
export function buildReplay(games: readonly Game[], order: ReplayOrder): Uint8Array {
  const record = matchRecordSchema.parse(JSON.parse(order.match));
  const result = resultSchema.parse(JSON.parse(order.result));
  const game = games.find(({ id }) => id === record.choice.game);
  if (game?.rulesVersion !== record.rulesVersion) throw new Error('The rules have changed since the match.');
  const { endTick, endedAt } = order;
  const setup = setupOf(record);
  // The journal goes in as text and is not checked again: the rules are about to check every entry of it.
  const start = JSON.stringify(record.start?.checkpoint ?? null);
  const proof = `{"seed":${JSON.stringify(record.seed)},"start":${start},"journal":${order.journal}}`;
  const { outcome, recording, stride } = recordMatch(game, { setup, endTick }, JSON.parse(proof));
  const difference = disagreement(result, outcome);
  if (difference) throw new Error(`The result does not hold: ${difference}.`);
  const { rulesVersion, ticksPerSecond } = game;
  const header = {
    rulesVersion,
    ticksPerSecond,
    endedAt,
    endTick,
    stride,
    setup,
    result,
    layout: codecFor(game).layout,
  };
  return writeReplay({ header, proof: new TextEncoder().encode(proof), recording });
}
