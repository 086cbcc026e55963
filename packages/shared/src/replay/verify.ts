import * as z from 'zod';
import type { Game, Outcome } from '../engine/game';
import { canonicalJson } from '../engine/hash';
import type { Entry } from '../engine/journal';
import { findMode, termsOf } from '../engine/options';
import { policiesOf } from '../engine/policies';
import { isWalkover, withForfeits } from '../protocol/credit';
import { describeIssues } from '../protocol/errors';
import { limits } from '../protocol/limits';
import type { Result } from '../protocol/room';
import { Reader } from '../snapshot/bytes';
import { conform } from '../snapshot/conform';
import { codecFor, FrameCodec, type Snapshot } from '../snapshot/frames';
import { readProof } from './proof';
import { finish, recordInSteps } from './recorder';
import type { Replay, ReplayHeader } from './replay';

export type Verdict = { kind: 'holds' } | { kind: 'fails' | 'other-rules'; reason: string };

/** A turn game has no time limit, but no real one has been open for a year. */
const maxTurnSeconds = limits.savedRunDays * 24 * 3600;

/** What differs between a stated result and the outcome that the rules give, or null if nothing does. */
export function disagreement(result: Result, outcome: Outcome | null): string | null {
  const isCutShort = result.result === 'timeout' || (result.result === 'finished' && isWalkover(result.seats));
  if (!outcome) return isCutShort && result.record === null ? null : 'the journal does not end the match';
  if (result.result !== outcome.result) return `it says "${result.result}" and the rules say "${outcome.result}"`;
  if (result.unrated === null && result.seats.some(({ forfeited }) => forfeited))
    return 'it is rated despite a forfeit';
  const credited = withForfeits(outcome.seats, (seat) => result.seats[seat]?.forfeited === true);
  const [stated, found] = [result.seats, credited].map((seats) =>
    seats.map(({ place, score }) => `#${place} ${score}`).join(', '),
  );
  if (stated !== found) return `its places and scores are ${stated} and the rules give ${found}`;
  const record = result.unrated === null ? outcome.record : null;
  return result.record === record ? null : `its record is ${result.record} and the rules give ${record}`;
}

/** Plays the journal again, and compares the result and the recording with what the replay says. */
export function verifyReplay(game: Game, replay: Replay): Verdict {
  return finish(verifyInSteps(game, replay));
}

export function* verifyInSteps(game: Game, { header, proof, recording }: Replay): Generator<void, Verdict> {
  if (header.rulesVersion !== game.rulesVersion) {
    const reason = `it was played under rules version ${header.rulesVersion}, and this release has ${game.rulesVersion}`;
    return { kind: 'other-rules', reason };
  }
  const fails = (reason: string): Verdict => ({ kind: 'fails', reason });
  const maxSeconds = policiesOf(game).hasTimeLimit ? limits.matchMinutes * 60 + 1 : maxTurnSeconds;
  if (header.endTick > maxSeconds * game.ticksPerSecond) return fails('it is longer than a match can be');
  try {
    const { seed, start, journal } = readProof(proof);
    if (start && header.result.unrated === null) return fails('a rated match must be played from its beginning');
    if (header.setup.handicaps && header.result.unrated === null) return fails('it is rated despite a handicap');
    const setup = checkedSetup(game, header.setup);
    const again = yield* recordInSteps(
      game,
      { ...header, setup },
      { seed, start, journal: checkedJournal(game, journal) },
    );
    const difference = disagreement(header.result, again.outcome);
    if (difference) return fails(difference);
    // A release may draw more than an older one did under the same rules; then what both draw is compared.
    const { layout } = codecFor(game);
    if (canonicalJson(header.layout) !== canonicalJson(layout)) {
      if (showsTheSame(framesOf(recording, header.layout), framesOf(again.recording, layout), header.layout))
        return { kind: 'holds' };
      return { kind: 'other-rules', reason: 'its result holds, but its recording has the views of another release' };
    }
    const same =
      again.recording.length === recording.length && again.recording.every((byte, at) => byte === recording[at]);
    return same ? { kind: 'holds' } : fails('its recording is not what the journal gives');
  } catch (error) {
    return fails(
      error instanceof z.ZodError ? describeIssues(error) : error instanceof Error ? error.message : String(error),
    );
  }
}

function* checkedJournal(game: Game, journal: Iterable<Entry>): Generator<Entry> {
  for (const entry of journal) {
    if ('intent' in entry) game.schemas.intent.parse(entry.intent);
    yield entry;
  }
}

export function checkedSetup(game: Game, setup: ReplayHeader['setup']): ReplayHeader['setup'] {
  const mode = findMode(game, setup.mode);
  const seats = setup.loadouts.length;
  if (!mode || seats < mode.minSeats || seats > mode.maxSeats)
    throw new Error('the game has no such mode for so many seats');
  return {
    mode: mode.id,
    options: mode.options.parse(setup.options),
    loadouts: setup.loadouts.map((loadout) => mode.loadout.parse(loadout)),
    content: game.content ? game.content.schema.parse(setup.content) : null,
    ...termsOf(setup),
  };
}

function* framesOf(recording: Uint8Array, layout: ReplayHeader['layout']): Generator<Snapshot> {
  const unpack = new FrameCodec(layout).createUnpacker();
  for (const input = new Reader(recording); !input.done; ) yield unpack(input.take(input.unsigned()));
}

/** Whether newer frames, cut down to an older layout, are the older frames. */
function showsTheSame(older: Iterable<Snapshot>, newer: Iterator<Snapshot>, layout: ReplayHeader['layout']): boolean {
  const shown = ({ tick, view, events }: Snapshot): string => {
    // An event of a newer type has become one of another.
    const cut = conform(events, layout.events) as unknown[];
    const known = cut.filter((event, index) => Object(event).type === Object(events[index]).type);
    return canonicalJson([tick, conform(view.public, layout.public), known]);
  };
  for (const frame of older) {
    const { done, value } = newer.next();
    if (done || shown(frame) !== shown(value)) return false;
  }
  return newer.next().done === true;
}
