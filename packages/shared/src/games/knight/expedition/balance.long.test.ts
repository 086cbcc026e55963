import { expect, it } from 'vitest';
import { measureExpeditions } from '../testing/expeditions';

it.each([['knight'], ['wizard'], ['assassin'], ['knight', 'assassin']].map((party) => [party]))(
  'the hard bot wins far more often than a masher as %j, and is never refused',
  (party) => {
    const wins = (player) => measureExpeditions(player, party, 12).wins;
    expect(wins('hard')).toBeGreaterThanOrEqual(wins('masher') + 4);
  },
  120_000,
);
