import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createRng } from '../../engine/rng';
import { readReplay } from '../../replay/file';
import { verifyReplay } from '../../replay/verify';
import { describeContract } from '../../testing/contract';
import { goldenFolder } from '../../testing/golden';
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

it('a Quest recorded by the first release still plays out as it did', async () => {
  const replay = await readReplay(readFileSync(new URL('knight-quest-rules-1.coinop', goldenFolder)));
  expect(verifyReplay(knight, replay).kind).toBe('holds');
});
