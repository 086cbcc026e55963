import fc from 'fast-check';
import { describeContract } from '../../testing/contract';
import { blocks } from './game';
import { keys } from './schemas';

const act = fc.oneof(
  { arbitrary: fc.constantFrom(...keys, 'left-up', 'right-up', 'soft-up'), weight: 6 },
  fc.record({ fire: fc.nat(8) }),
  fc.record({ take: fc.nat(1) }),
);

const place = fc.record(
  { x: fc.nat(9), turn: fc.nat(3), y: fc.nat(4), hold: fc.boolean() },
  { requiredKeys: ['x', 'turn'] },
);

describeContract(blocks, {
  setups: [
    { mode: 'versus', seats: 3, options: { itemSet: 'both' } },
    { mode: 'marathon', options: { level: 12 } },
    { mode: 'sprint' },
    { mode: 'dig', options: { rows: 5 } },
    { mode: 'blitz' },
    { mode: 'practice' },
  ],
  maxTicks: 60 * 60 * 10,
  intents: fc.oneof(
    fc.record({ place }),
    fc.record({
      corrections: fc.nat(2),
      from: fc.oneof(fc.constant(1), fc.nat(300)),
      frames: fc.array(fc.array(act, { maxLength: 3 }), { minLength: 1, maxLength: 120, size: 'medium' }),
    }),
  ),
  changeSecrets(state, seat) {
    const player = state.players[seat];
    state.rng[0]++;
    player.dealer.rng[0]++;
    // The sixth piece is shown at the next lock, so every other twin keeps it, and has that lock's events compared.
    player.board.queue.push(...player.board.queue.splice(5 + (state.tick % 2)).reverse());
    player.lastVictim = state.players.length - 1;
  },
});
