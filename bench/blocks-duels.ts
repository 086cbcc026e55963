// Bundled and run by `bench/blocks.ts`, so that it is the code as a server runs it that is timed.
import { playOut } from '../packages/shared/src/engine/bots';
import type { Game } from '../packages/shared/src/engine/game';
import { Match } from '../packages/shared/src/engine/match';
import { setupFor } from '../packages/shared/src/engine/options';
import { blocks } from '../packages/shared/src/games/blocks/game';
import type { Blocks } from '../packages/shared/src/games/blocks/state';

export interface Duels {
  wins: number;
  thoughtsMs: number[];
  /** Of the expert, and of the hard bot. */
  pressesPerSecond: number[];
  attackPerMinute: number[];
}

export function playDuels(count: number): Duels {
  const thoughtsMs: number[] = [];
  const timed: Game<Blocks> = {
    ...blocks,
    createExpert(...given) {
      const expert = blocks.createExpert?.(...given);
      return {
        think(view, tick) {
          const startMs = performance.now();
          const intents = expert?.think(view, tick) ?? [];
          thoughtsMs.push(performance.now() - startMs);
          return intents;
        },
      };
    },
  };
  const matches = Array.from({ length: count }, (_, index) =>
    playOut(new Match(timed, setupFor(timed), String(index + 1)), ['expert', 'hard'], Infinity),
  );
  const seconds = matches.reduce((sum, { tick }) => sum + tick, 0) / blocks.ticksPerSecond;
  const perSecond = (name: 'keys' | 'attack'): number[] =>
    [0, 1].map(
      (seat) => matches.reduce((sum, { state }) => sum + (state.players[seat]?.board.tally[name] ?? 0), 0) / seconds,
    );
  return {
    wins: matches.filter(({ outcome }) => outcome?.seats[1]?.place === 2).length,
    thoughtsMs,
    pressesPerSecond: perSecond('keys'),
    attackPerMinute: perSecond('attack').map((rows) => 60 * rows),
  };
}
