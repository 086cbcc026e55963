import { playOut } from '../engine/bots';
import type { BotLevel, Game } from '../engine/game';
import { hashOf } from '../engine/hash';
import type { Entry } from '../engine/journal';
import { Match } from '../engine/match';
import { type SetupWish, setupFor } from '../engine/options';
import type { Result } from '../protocol/room';
import { recordMatch } from '../replay/recorder';
import type { Replay, ReplayHeader } from '../replay/replay';
import { writeReplay } from '../replay/writer';
import { codecFor } from '../snapshot/frames';

/** Lets bots play for up to `seconds`, and makes the replay as a server would. */
export async function botReplay(game: Game, wish: SetupWish, level: BotLevel, seconds: number, seed = 'replay') {
  const setup = setupFor(game, wish) as ReplayHeader['setup'];
  const match = new Match(game, setup, seed);
  const journal: Entry[] = [];
  match.onEntry = (entry) => journal.push(entry);
  const { outcome, tick: endTick } = playOut(
    match,
    setup.loadouts.map(() => level),
    seconds * game.ticksPerSecond,
  );
  const proof = { seed, start: null, journal };
  const { recording, stride } = recordMatch(game, { setup, endTick }, proof);
  const seats = setup.loadouts.map((_, seat) => ({
    name: `Bot ${seat + 1}`,
    bot: level,
    ...(outcome?.seats[seat] ?? { place: 1, score: 0, stats: [] }),
  }));
  const result: Result = {
    match: 'sample',
    game: game.id,
    mode: setup.mode,
    options: setup.options,
    content: null,
    result: outcome?.result ?? 'timeout',
    reason: outcome?.reason ?? 'The match has reached the time limit.',
    durationMs: Math.round((1000 * endTick) / game.ticksPerSecond),
    seats,
    record: null,
    unrated: 'A match with bots sets no record.',
  };
  const { rulesVersion, ticksPerSecond } = game;
  const header = {
    rulesVersion,
    ticksPerSecond,
    endedAt: 0,
    endTick,
    stride,
    setup,
    result,
    layout: codecFor(game).layout,
  };
  const replay: Replay = { header, proof: new TextEncoder().encode(JSON.stringify(proof)), recording };
  return { replay, file: writeReplay(replay), hash: hashOf(match.state), match };
}
