import { playOut } from '@coinop/shared/engine/bots';
import { Match } from '@coinop/shared/engine/match';
import { setupFor } from '@coinop/shared/engine/options';
import { games } from '@coinop/shared/games/registry';
import { expect, it } from 'vitest';

/** What good bots play, until every achievement of the game has been met. */
const plays = {
  invaders: [{ mode: 'campaign' }, { mode: 'endless' }, { mode: 'onslaught' }],
  blocks: [{ mode: 'sprint' }, { mode: 'dig' }, { mode: 'blitz' }, { mode: 'marathon' }, { mode: 'versus' }],
  knight: [{ mode: 'quest' }, { mode: 'expedition', options: { difficulty: 5 } }],
  maker: [{ content: 'crates' }, { content: 'leap' }, { mode: 'versus', seats: 2, content: 'trails' }],
};

it.each(games.map((game) => [game.id, game]))(
  'good play earns every achievement of %s, and doing nothing earns none',
  (id, game) => {
    const metIn = (wish, levels, seed) => {
      const setup = setupFor(game, { ...wish, content: game.content?.stock[wish.content] });
      const match = new Match(game, setup, seed);
      playOut(match, levels.slice(0, setup.loadouts.length), 1800 * game.ticksPerSecond);
      const { state, outcome } = match;
      return game.achievements.filter(({ holds }) => outcome && holds({ state, setup, outcome, seat: 0 }));
    };
    const left = new Set(game.achievements);
    for (let seed = 0; seed < 30 && left.size > 0; seed++)
      for (const wish of plays[id]) for (const met of metIn(wish, ['hard', 'normal'], String(seed))) left.delete(met);
    expect([...left].map((each) => each.id)).toEqual([]);
    expect(plays[id].flatMap((wish) => metIn(wish, [null, 'normal'], 'idle'))).toEqual([]);
  },
  300_000,
);
