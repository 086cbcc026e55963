import type { Game, Setup } from '../engine/game';
import type { Checkpoint } from '../engine/journal';
import { Match } from '../engine/match';
import { policiesOf } from '../engine/policies';
import type { Proof } from './replay';

/** Time to see the end coming, and to do something about it. */
const lastChanceSeconds = 3;
const ticksPerStep = 64;

/**
 * The state at `tick`, before that tick's entries. If nothing could change the result by then, it is the state a
 * little before the match was decided. It yields often, and throws if the rules refuse the journal.
 */
export function* rewind(game: Game, setup: Setup, proof: Proof, tick: number): Generator<void, Checkpoint> {
  const match = new Match(game, setup, proof.seed, structuredClone(proof.start));
  const firstTick = match.tick;
  const isDecided = (): boolean =>
    match.outcome !== null || setup.loadouts.every((_, seat) => game.isDecided?.(match.state, seat));
  function* playUntil(until: number): Generator<void> {
    while (match.tick < until && !isDecided()) {
      match.replay([], match.tick + 1);
      if (match.tick % ticksPerStep === 0) yield;
    }
  }
  for (const entry of proof.journal) {
    yield* playUntil(Math.min(tick, entry.tick));
    if (entry.tick >= tick || isDecided()) break;
    match.replay([entry], entry.tick);
  }
  yield* playUntil(tick);
  if (!isDecided() || tick <= firstTick) return { tick: match.tick, state: match.state };
  const lastChance = policiesOf(game).streamsSnapshots ? lastChanceSeconds * game.ticksPerSecond : 0;
  return yield* rewind(game, setup, proof, Math.min(tick - 1, match.tick - lastChance));
}
