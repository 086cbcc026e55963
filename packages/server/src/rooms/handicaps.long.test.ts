import { blocks } from '@coinop/shared/games/blocks/game';
import { maker } from '@coinop/shared/games/maker/game';
import { expect, it } from 'vitest';
import { playDuel } from './testing/handicap-duel';

it.each(['blocks', 'tanks', 'bombs'])(
  'under automatic handicaps the easy bot wins 30 to 50%% of the later rounds of %s against the hard one',
  (name) => {
    const rounds = playDuel(name === blocks.id ? blocks : maker, name, 'a long cup', 20);
    const later = rounds.slice(4);
    const share = later.reduce((sum, { easyWon }) => sum + easyWon, 0) / later.length;
    expect(rounds[0]).toEqual({ easyWon: 0, gap: 0 });
    expect(share).toBeGreaterThanOrEqual(0.3);
    expect(share).toBeLessThanOrEqual(0.5);
  },
  300_000,
);
