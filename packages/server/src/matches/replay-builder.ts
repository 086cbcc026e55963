import type { Game } from '@coinop/shared/engine/game';
import type { Phrase } from '@coinop/shared/i18n/translate';
import { Refused } from '@coinop/shared/protocol/errors';
import { resultSchema } from '@coinop/shared/protocol/room';
import { readReplay } from '@coinop/shared/replay/file';
import { recordInSteps } from '@coinop/shared/replay/recorder';
import { disagreement } from '@coinop/shared/replay/verify';
import { writeReplay } from '@coinop/shared/replay/writer';
import { codecFor } from '@coinop/shared/snapshot/frames';
import type { Moment } from '../store/moment';
import { messageOf } from '../system/failure';
import { type Earned, judgeAchievements } from './achievements';
import { parseMatchRecord, setupOf } from './match-record';
import { findMoment, type TakeoverOrder } from './takeover-builder';
import { inTimeSlices } from './time-slices';

/** All is JSON as the database has it, so that the main thread need not parse it. */
export type ReplayOrder =
  | { make: 'new'; match: string; result: string; journal: string; endTick: number; endedAt: number }
  /** The same replay with the names that its result has now. */
  | { make: 'renamed'; file: Uint8Array; result: string }
  | TakeoverOrder;

/** A `fault` lies in the match itself, so no second try would go better. */
export type BuiltReplay =
  { file: Uint8Array; earned?: Earned } | { moment: Moment } | { fault: string; phrase?: Phrase };

export async function buildReplay(games: readonly Game[], order: ReplayOrder): Promise<BuiltReplay> {
  try {
    if (order.make === 'takeover') return { moment: await findMoment(games, order) };
    return order.make === 'new' ? await record(games, order) : { file: await rename(order) };
  } catch (error) {
    return { fault: messageOf(error), ...(error instanceof Refused && { phrase: error.problem.phrase }) };
  }
}

/** Plays the journal again to record it, which also proves the result. Throws if the two disagree. */
async function record(games: readonly Game[], order: Extract<ReplayOrder, { make: 'new' }>): Promise<BuiltReplay> {
  const match = parseMatchRecord(order.match);
  const result = resultSchema.parse(JSON.parse(order.result));
  const game = games.find(({ id }) => id === match.choice.game);
  if (game?.rulesVersion !== match.rulesVersion) throw new Error('The rules have changed since the match.');
  const { endTick, endedAt } = order;
  const setup = setupOf(match);
  // The journal goes in as text and is not checked again: the rules are about to check every entry of it.
  const start = JSON.stringify(match.start?.checkpoint ?? null);
  const proof = `{"seed":${JSON.stringify(match.seed)},"start":${start},"journal":${order.journal}}`;
  const parsed = JSON.parse(proof);
  const { outcome, state, recording, stride } = await inTimeSlices(recordInSteps(game, { setup, endTick }, parsed));
  const difference = disagreement(result, outcome);
  if (difference) throw new Error(`The result does not hold: ${difference}.`);
  const { rulesVersion, ticksPerSecond } = game;
  const { layout } = codecFor(game);
  const header = { rulesVersion, ticksPerSecond, endedAt, endTick, stride, setup, result, layout };
  return {
    file: writeReplay({ header, proof: new TextEncoder().encode(proof), recording }),
    earned: judgeAchievements(game, { state, setup, outcome, result, journal: parsed.journal }),
  };
}

async function rename({ file, result }: Extract<ReplayOrder, { make: 'renamed' }>): Promise<Uint8Array> {
  const replay = await readReplay(file);
  return writeReplay({ ...replay, header: { ...replay.header, result: resultSchema.parse(JSON.parse(result)) } });
}
