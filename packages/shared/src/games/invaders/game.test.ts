import fc from 'fast-check';
import { createRng } from '../../engine/rng';
import { describeContract } from '../../testing/contract';
import { invaders } from './game';
import { wares } from './tuning';

describeContract(invaders, {
  setups: [
    { mode: 'campaign', seats: 2 },
    { mode: 'endless', seats: 1 },
    { mode: 'onslaught', seats: 3, loadouts: [{ ship: 'rocket' }, { ship: 'quick' }] },
  ],
  maxTicks: 60 * 60 * 15,
  intents: fc.oneof(
    { weight: 6, arbitrary: fc.record({ move: fc.constantFrom(-1, 0, 1), fire: fc.boolean() }) },
    fc.record({ buy: fc.constantFrom(...wares) }),
    fc.constant({ ready: true }),
  ),
  changeSecrets(state) {
    state.rng = createRng('another');
  },
});
