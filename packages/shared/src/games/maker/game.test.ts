import fc from 'fast-check';
import { createRng } from '../../engine/rng';
import { describeContract } from '../../testing/contract';
import { directions } from './file-1';
import { maker } from './game';
import { stock } from './stock/stock';

const sign = fc.constantFrom(-1, 0, 1);
const short = (game) => ({
  ...game,
  lives: 1,
  level: { ...game.level, last: 1, timeout: { enabled: true, seconds: 6, result: 'win' } },
});

describeContract(maker, {
  setups: [
    { seats: 2, content: short(stock.swarm) },
    {
      mode: 'versus',
      seats: 2,
      content: { ...stock.tanks, lives: 1, together: { ...stock.tanks.together, rounds: 1, roundSeconds: 6 } },
    },
  ],
  maxTicks: 35 * 180,
  intents: fc.record({ x: sign, y: sign, fire: fc.boolean(), aim: fc.constantFrom(null, ...directions) }),
  changeSecrets(state) {
    state.world.rng = createRng('another');
  },
});
