import { type Game, type Outcome, ticksPerSnapshot } from '../engine/game';
import { eventsFor, Match } from '../engine/match';
import { limits } from '../protocol/limits';
import { Writer } from '../snapshot/bytes';
import { codecFor, type PublicPart } from '../snapshot/frames';
import { framesPerKeyframe } from './player';
import type { Proof, ReplayHeader } from './replay';

/** Leaves room in a replay for its journal, and for the most that compression can fail to save. */
const maxRecordingBytes = limits.replayBytes / 2;

export interface Rerun {
  outcome: Outcome | null;
  /** Null if it grew past the limit, in which case a longer stride will do. */
  recording: Uint8Array | null;
}

/** Plays a journal again and records what a spectator would have seen. Throws if the rules refuse the journal. */
export function rerun(game: Game, header: Pick<ReplayHeader, 'setup' | 'endTick' | 'stride'>, proof: Proof): Rerun {
  const match = new Match(game, header.setup, proof.seed, structuredClone(proof.start));
  const codec = codecFor(game);
  const [frame, recording] = [new Writer(), new Writer()];
  let [last, count]: [PublicPart | null, number] = [null, 0];

  const record = (when: 'always' | 'if-eventful'): void => {
    const events = eventsFor(match.takeAnnouncements(), 'all');
    if ((when === 'if-eventful' && events.length === 0) || recording.length > maxRecordingBytes) return;
    const shared: PublicPart = {
      epoch: 0,
      tick: match.tick,
      phase: 'playing',
      countdownMs: 0,
      view: match.publicView(),
    };
    codec.writePublic(count++ % framesPerKeyframe === 0 ? null : last, shared, events, frame);
    recording.unsigned(frame.length);
    recording.append(frame.peek());
    last = shared;
  };

  record('always');
  if (game.timing === 'turn') match.onEntry = () => record('if-eventful');
  match.replay(proof.journal, header.endTick, () => {
    if (game.timing === 'turn') record('if-eventful');
    else if (match.tick % header.stride === 0) record('always');
  });
  record('always');
  return { outcome: match.outcome, recording: recording.length > maxRecordingBytes ? null : recording.peek() };
}

/** Records at the snapshot rate, or as near to it as the size limit allows. */
export function recordMatch(
  game: Game,
  header: Pick<ReplayHeader, 'setup' | 'endTick'>,
  proof: Proof,
): { outcome: Outcome | null; recording: Uint8Array; stride: number } {
  for (let stride = ticksPerSnapshot(game); stride < 2 ** 12; stride *= 4) {
    const { outcome, recording } = rerun(game, { ...header, stride }, proof);
    if (recording) return { outcome, recording, stride };
  }
  throw new Error('The match is too large to record.');
}
