import { type Game, type Outcome, ticksPerSnapshot } from '../engine/game';
import type { Entry } from '../engine/journal';
import { eventsFor, Match } from '../engine/match';
import { policiesOf } from '../engine/policies';
import { Recording } from './recording';
import type { Proof, ReplayHeader } from './replay';

/** How much is played between two chances to do something else. */
const ticksPerStep = 32;

export interface Recorded {
  outcome: Outcome | null;
  /** As the match ended. */
  state: unknown;
  recording: Uint8Array;
  stride: number;
}

/**
 * Plays a journal again, once, and records what a spectator would have seen. It yields often, so that its caller can
 * share a thread among several matches. It throws if the rules refuse the journal.
 *
 * Without a `stride` it records at the snapshot rate, or as near to that as the size limit allows.
 */
export function* recordInSteps(
  game: Game,
  { setup, endTick, stride }: Pick<ReplayHeader, 'setup' | 'endTick'> & { stride?: number },
  proof: Proof,
): Generator<void, Recorded> {
  const match = new Match(game, setup, proof.seed, structuredClone(proof.start));
  const { streamsSnapshots } = policiesOf(game);
  let recording = new Recording(game, stride ?? ticksPerSnapshot(game));

  const record = (when: 'always' | 'if-eventful'): void => {
    const events = eventsFor(match.takeAnnouncements(), 'all');
    if (when === 'always' || events.length > 0) recording.add(match.tick, match.publicView(), events);
  };
  const onTick = (): void => {
    if (!streamsSnapshots) record('if-eventful');
    else if (match.tick % recording.stride === 0) record('always');
  };
  const playUntil = function* (tick: number): Generator<void> {
    while (match.tick < Math.min(tick, endTick)) {
      match.replay([], Math.min(tick, endTick, match.tick + ticksPerStep), onTick);
      while (recording.isOversized) {
        if (stride !== undefined || !streamsSnapshots) throw new Error('The match is too large to record.');
        recording = yield* recording.thinned();
      }
      yield;
    }
  };
  const apply = (entry: Entry): void => {
    if (entry.tick !== match.tick) throw new Error(`The journal is out of order at tick ${entry.tick}.`);
    match.replay([entry], entry.tick);
  };

  record('always');
  if (!streamsSnapshots) match.onEntry = () => record('if-eventful');
  for (const entry of proof.journal) {
    yield* playUntil(entry.tick);
    apply(entry);
  }
  yield* playUntil(endTick);
  if (match.tick > endTick) throw new Error(`The journal starts after its end, at tick ${match.tick}.`);
  record('always');
  return { outcome: match.outcome, state: match.state, recording: recording.bytes, stride: recording.stride };
}

/** Like `recordInSteps`, all at once. */
export function recordMatch(...parameters: Parameters<typeof recordInSteps>): Recorded {
  return finish(recordInSteps(...parameters));
}

export function finish<Value>(steps: Generator<void, Value>): Value {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
