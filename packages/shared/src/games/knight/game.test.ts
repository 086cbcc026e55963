import fc from 'fast-check';
import { createRng } from '../../engine/rng';
import { describeContract } from '../../testing/contract';
import { knight } from './game';
import { intentSchema } from './schemas';

describeContract(knight, {
  setups: [
    { seats: 1 },
    { mode: 'expedition', seats: 2, options: { difficulty: 9 } },
    { seats: 3, options: { short: true }, loadouts: [{ hero: 'wizard' }, { hero: 'assassin' }] },
  ],
  maxTicks: 3600,
  intents: fc.record({
    turn: fc.nat(2),
    action: fc.constantFrom(...intentSchema.shape.action.options),
    target: fc.nat(8),
  }),
  changeSecrets(state) {
    state.rng = createRng('another');
  },
});
