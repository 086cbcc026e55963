import type { Game } from '@coinop/shared/engine/game';
import { policiesOf } from '@coinop/shared/engine/policies';
import { en, phrase } from '@coinop/shared/i18n/translate';
import { Refused } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import { readReplay } from '@coinop/shared/replay/file';
import { readProof } from '@coinop/shared/replay/proof';
import { tampered } from '@coinop/shared/replay/replay';
import { rewind } from '@coinop/shared/replay/rewind';
import { checkedSetup, verifyInSteps } from '@coinop/shared/replay/verify';
import type { Moment } from '../store/moment';
import { fingerprintOf } from '../store/takeovers';
import { inTimeSlices } from './time-slices';

/** Of this thread's time, for each pass over a journal. */
const maxWorkMs = 15_000;

/** A file that is not `isOwn` comes from anyone, and is verified first. */
export interface TakeoverOrder {
  make: 'takeover';
  file: Uint8Array;
  isOwn: boolean;
  tick: number;
}

function refuseSlow(spentMs: number): void {
  if (spentMs > maxWorkMs)
    throw new Error(en('This replay is too long: playing it again takes the server too much time.'));
}

/** Throws with a cause that is fit to show. */
export async function findMoment(games: readonly Game[], { file, isOwn, tick }: TakeoverOrder): Promise<Moment> {
  const replay = await readReplay(file);
  const { result, rulesVersion, endTick } = replay.header;
  const game = games.find(({ id }) => id === result.game);
  if (!game?.takeOver) throw new Error(en('This arcade cannot play on from a replay of that game.'));
  if (rulesVersion !== game.rulesVersion)
    throw new Error(en('The rules have changed since this match, so it can be watched but not played on.'));
  const playedTicks = isOwn ? Math.min(tick, endTick) : endTick;
  if (policiesOf(game).hasTimeLimit && playedTicks > limits.takeoverMinutes * 60 * game.ticksPerSecond)
    throw new Refused(
      'bad-request',
      phrase('This replay is too long: at most {minutes} minutes of a match are played again.', {
        minutes: limits.takeoverMinutes,
      }),
    );
  const proof = readProof(replay.proof);
  if (!isOwn) {
    // Nothing vouches for a state that the rules did not make here.
    if (proof.start) throw new Error(en('This file begins in the middle of a match. Only its link can be played on.'));
    const verdict = await inTimeSlices(verifyInSteps(game, replay), refuseSlow);
    if (verdict.kind !== 'holds') throw tampered(`${verdict.reason}.`);
  }
  const setup = checkedSetup(game, replay.header.setup);
  const checkpoint = await inTimeSlices(rewind(game, setup, proof, Math.min(tick, endTick)), refuseSlow);
  const { mode, options, loadouts, handicaps } = setup;
  const content = result.content && { hash: result.content.hash, fingerprint: fingerprintOf(setup.content) };
  return { game: game.id, mode, options, content, loadouts, handicaps, rulesVersion, checkpoint };
}
