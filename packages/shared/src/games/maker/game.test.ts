import fc from 'fast-check';
import { createRng } from '../../engine/rng';
import { describeContract } from '../../testing/contract';
import { directions } from './file';
import { maker } from './game';
import { starters } from './starters';

const sign = fc.constantFrom(-1, 0, 1);
const short = (game) => ({ ...game, lives: 1, level: { ...game.level, last: 1 } });

describeContract(maker, {
  setups: [{ seats: 2, content: short(starters.swarm) }],
  maxTicks: 35 * 180,
  intents: fc.record({ x: sign, y: sign, fire: fc.boolean(), aim: fc.constantFrom(null, ...directions) }),
  changeSecrets(state) {
    state.rng = createRng('another');
  },
});
